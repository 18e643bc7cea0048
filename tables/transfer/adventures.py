"""Adventure files: writing one from a campaign, and adding one to a campaign."""

import base64
import re
from collections import Counter
from functools import partial
from io import BytesIO, TextIOWrapper
from typing import IO, NamedTuple

from rules.core.add_adventure import AddAdventure, CheckedAdventure
from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.pictures import Picture
from rules.core.rule_choices import turned_on
from rules.core.scenes.scene import Scene
from rules.core.text_pictures import without_pictures
from rules.engine.forms.offers import Submission
from rules.engine.parts import Part
from rules.engine.refusal import Refusal
from rules.engine.text.blank_text import is_blank
from rules.engine.text.nested_text import map_text
from rules.engine.text.wording import counted, listed
from rules.engine.world import StoredWorld
from rules.files import adventures
from rules.files.adventure_checks import checked_parts
from rules.files.contents import prepared
from rules.files.faults import BadFile, Faults
from rules.files.toml_text import LONG_OUTLINE, MOST_OUTLINE, outline, read_toml
from rules.registry import RULEBOOK
from tables.campaigns.names import tidy
from tables.live.access import look, perform
from tables.live.pages.frames import region_html
from tables.models import Seat
from tables.models.campaigns import CAMPAIGN_NAME_LENGTH, new_id
from tables.storage.images import delete_unused_images, store_images
from tables.transfer.images import decoding
from tables.transfer.progress import Report, tracked
from tables.transfer.snapshots import Snapshot

SUFFIX = ".toml"
READING = "Reading the adventure"
MOST_MEGABYTES = 50
EXPORT_IT_ALL = "Export the whole campaign."
BASE64 = re.compile(r"image *= *'''([A-Za-z0-9+/=\s]{500,}+)'''")


class Ready(NamedTuple):
    """An adventure that has passed every check."""

    title: str
    parts: list[Part]
    images: dict[str, bytes]

    @property
    def summary(self) -> str:
        numbers = Counter(map(type, self.parts))
        return listed([counted(numbers[kind], kind.tag()) for kind in (Scene, Actor, Handout)])


def write_adventure(snapshot: Snapshot, file: IO[bytes], report: Report, *, party: bool) -> None:
    parts = [
        map_text(part, partial(without_pictures, keep=snapshot.images))
        for part in prepared(StoredWorld(RULEBOOK, snapshot.parts(report)), party=party)
        if not isinstance(part, Picture) or part.image in snapshot.images
    ]
    pieces = adventures.written(
        snapshot.campaign.name,
        parts,
        RULEBOOK,
        lambda key: base64.encodebytes(snapshot.image(key)).decode(),
    )
    room = MOST_OUTLINE
    for piece in tracked(pieces, len(parts) + 1, "Writing the adventure", report):
        file.write(piece.encode())
        if file.tell() > MOST_MEGABYTES * 2**20:
            raise BadFile(f"It would be larger than {MOST_MEGABYTES} MB. {EXPORT_IT_ALL}")
        if (room := room - len(outline(piece))) < 0:
            raise BadFile(f"{LONG_OUTLINE} This would have more. {EXPORT_IT_ALL}")


def read_adventure(
    file: IO[bytes], report: Report, gm: Seat | None = None, *, with_trial: bool = True
) -> Ready:
    """Checked against the house values of this GM's campaign, or else the defaults."""
    text, set_aside = _without_images(_text(file), report)
    adventure = adventures.read(read_toml(text), RULEBOOK, new_id, lambda: report(READING, 1))
    if gm:
        houses = look(gm, lambda world, _: adventure.houses_in(world))
    else:
        houses = adventure.houses_in(StoredWorld(RULEBOOK))
    draw = region_html if with_trial else None
    parts = checked_parts(adventure, RULEBOOK, houses, draw, partial(report, "Trying it out"))
    faults, images = Faults(), {}
    found = adventure.images.items()
    with decoding() as as_stored:
        for key, image in tracked(found, len(found), "Checking the pictures", report):
            with faults.at(image.place):
                images[key] = as_stored(_decoded(set_aside.get(image.base64, image.base64)))
    faults.raise_any()
    title = tidy(adventure.title)[:CAMPAIGN_NAME_LENGTH]
    parts += adventure.houses.values()
    return Ready("An adventure" if is_blank(title) else title, parts, images)


def add_adventure(gm: Seat, ready: Ready) -> str:
    """Says which rule sets that turned on, if any.

    Images come first, and nobody is served one until the step that names it is stored.
    """
    before = look(gm, lambda world, _: RULEBOOK.in_use(world))
    sent = Submission(
        AddAdventure.tag(), values={"adventure": CheckedAdventure.of(ready.title, ready.parts)}
    )
    try:
        store_images(gm.campaign_id, ready.images.items())
        if refusal := perform(gm, new_id(), sent).refusal:
            raise BadFile(refusal)
    except BaseException:
        delete_unused_images(gm.campaign_id, at_once=ready.images)
        raise
    return look(gm, lambda world, _: turned_on(before, RULEBOOK.in_use(world)))


def _text(file: IO[bytes]) -> str:
    data = file.read(MOST_MEGABYTES * 2**20 + 1)
    if len(data) > MOST_MEGABYTES * 2**20:
        raise BadFile(f"An adventure file is at most {MOST_MEGABYTES} MB.")
    try:
        return TextIOWrapper(BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise BadFile("That file is neither an export nor UTF-8 text. Save it as UTF-8.") from error


def _without_images(text: str, report: Report) -> tuple[str, dict[str, str]]:
    """Swaps base64 pictures for blank lines, which parse quickly and keep the line numbers."""
    images = {}

    def stand_in(match: re.Match[str]) -> str:
        images[key := new_id()] = match[1]
        report(READING, match.end() / len(text))
        return f"image = '{key}'" + "\n" * match[1].count("\n")

    return BASE64.sub(stand_in, text), images


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError as error:
        raise Refusal("its image must be base64, and is cut short or damaged.") from error
