"""An image may be seen by whoever may see what it is a picture of, or read a text that shows it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import msgpack

from rules.core.casebook.pages.notes import loose_notes
from rules.core.casebook.pages.subject_page import subject_page
from rules.core.casebook.subjects import knows, subject_ids
from rules.core.cast.actors import Actor
from rules.core.journal.episodes import Episode
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.pictures import Picture, pictures_with
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene
from rules.core.text_pictures import MARK, described_pictures, picture_keys
from rules.core.views.profiles import actor_seen
from rules.core.views.recap import recalls
from rules.core.views.regions import REGIONS
from rules.engine.parts import Part, name_of, words
from rules.engine.seats import Viewer
from rules.engine.text.inline_notes import source_of
from rules.engine.text.nested_text import stored_form
from rules.engine.world import World, in_order, summary

_PACKED = msgpack.Encoder(enc_hook=stored_form)


def sees_image(world: World, viewer: Viewer, image: str) -> bool:
    """As far as the world says. The log, which it does not hold, may show others."""
    if any(_sees(world, viewer, picture.owner) for picture in pictures_with(world, image)):
        return True
    holders = [part for by_key in _holders(world) for part in by_key.get(image, ())]
    return bool(holders) and any(key == image for key, _ in _read(world, viewer, holders))


def images_seen(world: World, viewer: Viewer) -> dict[str, str]:
    """What each is called, by its key. They are in order of name: that of preparing is a secret."""
    holders = {p.id: p for by_key in _holders(world) for parts in by_key.values() for p in parts}
    names = dict(_read(world, viewer, sorted(holders.values(), key=in_order)))
    for picture in reversed(world.filed(Picture)):
        if picture.image and _sees(world, viewer, picture.owner):
            names[picture.image] = str(name_of(world.part(picture.owner)))
    return dict(sorted(names.items(), key=lambda item: (item[1].casefold(), item[0])))


def images_held(part: Part) -> set[str]:
    """Whoever may see them."""
    if isinstance(part, Picture):
        return {part.image}
    if MARK.encode() not in _PACKED.encode(part):  # many times faster than a walk through it
        return set()
    return {key for text in words(part) for key in picture_keys(text)}


def _sees(world: World, viewer: Viewer, owner: str) -> bool:
    if viewer.is_gm or actor_seen(world, viewer, owner) or knows(world, viewer, owner):
        return True
    if handout := world.find(Handout, owner):
        return viewer.hears(handout.audience)
    scene = world.find(Scene, owner)
    return scene is not None and recalls(world, viewer, scene)


def _holders(world: World) -> Iterator[Mapping[str, Sequence[Part]]]:
    kinds = (kind for kind in Rulebook.of(world).parts if kind is not Picture)
    return (_holders_of_kind(world, kind) for kind in kinds)


@summary
def _holders_of_kind(world: World, kind: type[Part]) -> Mapping[str, Sequence[Part]]:
    """The parts whose texts show each image. A move outdates only the few kinds that it changes."""
    found = defaultdict(list)
    for part in world.filed(kind):
        for key in images_held(part):
            found[key].append(part)
    return dict(found)


def _read(world: World, viewer: Viewer, holders: Iterable[Part]) -> Iterator[tuple[str, str]]:
    """The pictures in what this seat reads of these parts."""
    if viewer.is_gm:
        texts: Iterable[str] = map(source_of, words([p.for_gm(viewer.seat) for p in holders]))
    else:
        texts = (text for view in _views(world, viewer, holders) for text in words(view))
    return (picture for text in texts if MARK in text for picture in described_pictures(text))


def _views(world: World, viewer: Viewer, holders: Iterable[Part]) -> Iterator[object]:
    """The quick answers come first, since one is enough to serve a picture."""
    for part in holders:
        match part:
            case Handout() | JournalNote() if viewer.hears(part.audience):
                yield part.text
            case Episode():
                yield part.summary
            case Actor() if actor_seen(world, viewer, part.id) and part.obeys(viewer):
                yield part.bio
        if knows(world, viewer, part.id):
            yield subject_page(world, viewer, part.id)
    # A rule set may put any of its parts' texts on the table, or on a page of the casebook.
    yield from (region(world, viewer) for region in REGIONS.values())
    yield from (notes.text for notes in loose_notes(world, viewer))
    known = (id for id in subject_ids(world) if knows(world, viewer, id))
    yield from (subject_page(world, viewer, id) for id in known)
