"""A stored campaign in which every example has been played, and ways to compare campaigns."""

import re
from io import BytesIO
from itertools import count

from django.db import DEFAULT_DB_ALIAS
from msgspec.structs import replace

from characters.images import reencoded
from rules.codec import ENTRIES, PARTS, encode
from rules.core.scenes.scene import Scene
from rules.engine.decide import Outcome
from rules.engine.entries import Entry
from rules.engine.history.steps import History, Step
from rules.engine.seats import Seat, SitePart
from rules.registry import RULEBOOK
from rules.replay.script import GM, read_script, replay
from rules.replay.table import MemoryTable
from tables.models import Bookmark, Campaign, ImageRecord, User
from tables.storage.chance import REAL_CHANCE
from tables.storage.writing import NewStep, store
from tables.transfer.adventures import write_adventure
from tables.transfer.exports.writer import pack
from tables.transfer.imports import import_as_new
from tables.transfer.progress import unwatched
from tables.transfer.snapshots import Snapshot
from tests.pictures import upload
from tests.server import CHECKOUT

NAME = "Соль / 炎 <b>🔥"
SECRET = "KEPT-FROM-THE-GM"


def sample_campaign(owner):
    campaign = Campaign.objects.create(name=NAME, owner=owner, ask_first=True)
    seats = {GM: campaign.seats.create(user=owner, name="Gwen", role="gm")}
    scripts = sorted((CHECKOUT / "examples").glob("*.toml"))
    tables = [replay(RULEBOOK, read_script(path.read_text(encoding="utf-8"))) for path in scripts]
    for seat in (seat for table in tables for seat in table.world.filed(Seat)):
        if seat.name not in seats:
            guest = User.objects.create_guest()
            seats[seat.name] = campaign.seats.create(user=guest, name=seat.name, role=seat.role)
    people = {key: Seat(seat.name, seat.role, id=seat.id) for key, seat in seats.items()}
    whole = MemoryTable(RULEBOOK, people.values(), REAL_CHANCE)
    for table in tables:
        whole.commit(_with_real_ids(table, people, whole.world.last_rank))
    _use_the_rest(whole, people[GM], people["Ann"])
    store_table(campaign, whole)
    ImageRecord.objects.create(campaign=campaign, key="seal", webp=reencoded(upload(), 512))
    Bookmark.objects.create(seat=seats["Ann"], entry=whole.log[-1])
    return campaign


def campaign_of(table, owner):
    """A table in memory, stored."""
    campaign, people = Campaign.objects.create(name=NAME, owner=owner), {}
    for seat in table.world.filed(Seat):
        user = owner if seat.role == "gm" else None
        row = campaign.seats.create(user=user, name=seat.name, role=seat.role)
        people[seat.name] = replace(seat, id=row.id)
    store([NewStep(campaign.id, 1, None, "", _with_real_ids(table, people, 0))])
    return campaign


def stored_parts(world):
    return [part for part in world if not isinstance(part, Entry | Step | SitePart)]


def store_table(campaign, table):
    parts = {part.id: part for part in stored_parts(table.world)}
    log = tuple(table.world.part(id) for id in table.log)
    store([NewStep(campaign.id, 1, None, "", Outcome(parts, log))])


def _with_real_ids(table, people, last_rank):
    ids = {f"seat-{name}": seat.id for name, seat in people.items()}
    pattern = re.compile(rf"\b(id\d+x?|{'|'.join(ids)})\b")

    def real(record, decoder):
        text = pattern.sub(lambda id: ids.setdefault(id[0], REAL_CHANCE.new_id()), encode(record))
        return decoder.decode(text)

    parts = [real(replace(p, rank=p.rank + last_rank), PARTS) for p in stored_parts(table.world)]
    log = tuple(real(table.world.part(id), ENTRIES) for id in table.log)
    return Outcome({part.id: part for part in parts if not isinstance(part, History)}, log)


def _use_the_rest(table, gm, ann):
    def do(seat, command, about="", **values):
        table.do(seat, command, about, values)

    for kind in RULEBOOK.kinds:
        if kind not in {scene.kind for scene in table.world.filed(Scene)}:
            do(gm, "improvise", kind=kind, cast=[], newcomers="A guard")
    do(gm, "write-handout", title="A letter", text="Burn **this**.\n\nAt once.", image="seal")
    do(gm, "show-handout", "A letter", to="some", seats=["Ann"])
    do(gm, "prepare-scene", title="Traitor's lair", cast=[], newcomers="Сила", notes="@corvin")
    do(gm, "add-gauge", "Traitor's lair", name="Alarm", secret=True, at_high="Bells ring.")
    do(gm, "add-gauge", name="Mood", low="Hostile", high="Friendly")
    do(gm, "tick-gauge", "Mood", by=-3)
    do(ann, "add-limit", topic="Spiders")
    do(ann, "add-note", title="Mine", text=SECRET)
    do(gm, "add-note", title="The GM's", text="Corvin did it.")
    do(ann, "say", text=f"/w Bo {SECRET}")
    do(ann, "say", text="/w gm I pocket the key")


def exported(campaign, gm_seat="", database=DEFAULT_DB_ALIAS):
    with Snapshot.of(campaign.id, database) as snapshot:
        pack(snapshot, file := BytesIO(), unwatched, gm_seat)
    return file.getvalue()


def adventure_of(campaign, *, party):
    with Snapshot.of(campaign.id) as snapshot:
        write_adventure(snapshot, file := BytesIO(), unwatched, party=party)
    return file.getvalue()


def imported(data, owner):
    return import_as_new(BytesIO(data), owner, unwatched).campaign


def contents(campaign):
    """All that an export must carry, read without its help. Seats go by their place."""
    seats = list(campaign.seats.all())
    places = dict(zip((seat.id for seat in seats), count(), strict=False))
    seat_ids = re.compile("|".join(places))

    def rows(records):
        return [[seat_ids.sub(lambda id: f"seat{places[id[0]]}", v) for v in r] for r in records]

    parts = campaign.partrecord_set.exclude(key=":history").values_list("key", "data")
    log = campaign.entryrecord_set.order_by("id").values_list("key", "readers", "search", "data")
    images = campaign.imagerecord_set.values_list("key", "webp")
    return {
        "campaign": (campaign.name, campaign.archived, campaign.ask_first),
        "seats": [(s.name, s.role, str(getattr(s, "bookmark", ""))) for s in seats],
        "parts": sorted(rows(parts)),
        "log": rows(log),
        "images": {key: bytes(webp) for key, webp in images},
    }
