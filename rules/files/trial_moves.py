"""Imported parts are drawn, and played a little, at a table of their own.

The rules trust their parts, so only trying shows how a made-up one will trip them.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from msgspec.structs import replace

from rules.core.bots.automatic_moves import next_bot_move
from rules.core.bots.chooser import Chooser, StockAnswers, seeded_random
from rules.core.cast.actors import Actor
from rules.core.panels import Query
from rules.core.rulebook import Rulebook
from rules.core.scenes.commands import CutTo
from rules.core.scenes.scene import Scene, Spotlight, scene_seen
from rules.core.scenes.split_party import WatchScene
from rules.core.scenes.waits import Wait, open_waits
from rules.core.views.regions import REGIONS
from rules.engine.commands import Command
from rules.engine.decide import Pause, decide, forecast, offers
from rules.engine.forms.fields import Buttons
from rules.engine.forms.offers import Offer, Submission
from rules.engine.parts import Part
from rules.engine.play import Chance
from rules.engine.refusal import Refusal
from rules.engine.seats import Seat, Viewer
from rules.engine.world import Draft, World

Draw = Callable[[str, object], object]  # given a region's name and its view
Attempt = Callable[[World], object]  # It changes nothing, and raises whatever the rules do.

GM = Seat("GM", "gm", id="gm")
SCENE_REGIONS = REGIONS.keys() - {
    "agenda",
    "bar",
    "finish",
    "pause",
    "sheets",
    "takebacks",
    "voices",
}
STOCK = StockAnswers(bonuses=("luck +1",))
MOST_ANSWERS = 8  # to the prompts that one move leads to


def attempts_on_table(world: World, draw: Draw) -> Iterator[Attempt]:
    """All that is about no one actor or scene."""
    yield partial(_show, REGIONS, draw)
    yield from (partial(_open, tab.key, "") for tab in Rulebook.of(world).tabs(world, Viewer(GM)))
    yield _answer_each


def attempts_on(part: Part, rulebook: Rulebook, draw: Draw) -> Iterator[Attempt]:
    if isinstance(part, Actor):
        yield partial(_open, "actor", part.id)
    elif isinstance(part, Scene) and part.status in ("prepared", "running"):
        yield partial(_open, "scene", part.id)
        yield partial(_in_scene, part, partial(_show, SCENE_REGIONS, draw))
        if part.status == "running":
            kind = rulebook.kinds[part.kind]
            yield partial(_in_scene, part, _answer_each)
            for move in (*kind.moves, *kind.other_moves):
                yield partial(_in_scene, part, partial(_make, move))


def _in_scene(scene: Scene, attempt: Attempt, world: World) -> None:
    """A scene that refuses to start is no fault in the file: the GM is told why in play."""
    is_one_of_several = scene.is_on(world) and Spotlight.of(world).beside
    way_in = WatchScene if is_one_of_several else CutTo
    attempt(
        _after(
            world, Submission(way_in.tag(), scene.id, confirmed=bool(Spotlight.of(world).beside))
        )
        or world
    )


def _show(regions: Iterable[str], draw: Draw, world: World) -> None:
    scene = scene_seen(world, Viewer(GM))
    players = (actor.player(world) for actor in scene.actors(world)) if scene else ()
    for seat in {GM, *filter(None, players)}:
        for name in regions:
            draw(name, REGIONS[name](world, Viewer(seat)))
    next_bot_move(world)


def _open(panel: str, about: str, world: World) -> None:
    with suppress(Refusal):
        Rulebook.of(world).panels[panel].view(world, Viewer(GM), Query(about))


def _answer_each(world: World) -> None:
    for offer in _answers(world, open_waits(world, Viewer(GM))):
        for narrowed in _each_button(offer):
            _play_out(world, narrowed)


def _each_button(offer: Offer) -> list[Offer]:
    """The offer once for each of its buttons, with that as the only one."""
    alone = (
        (field, replace(field, options=(option,), value=option.value))
        for field in offer.fields
        if isinstance(field, Buttons)
        for option in field.options
    )
    return [
        replace(offer, fields=tuple(new if each is old else each for each in offer.fields))
        for old, new in alone
    ] or [offer]


def _make(move: type[Command], world: World) -> None:
    if offer := next(offers(world, Viewer(GM), [move]), None):
        _play_out(world, offer)


def _answers(world: World, waits: Iterable[Wait]) -> Iterator[Offer]:
    for wait in waits:
        yield from offers(world, Viewer(GM), wait.answers(world), wait.id)


def _play_out(world: World, first: Offer) -> None:
    """Sends it, and then answers whatever that leaves open."""
    chooser, offer = Chooser(seeded_random(first.command), STOCK, ratings={}, npcs=()), first
    for _ in range(MOST_ANSWERS):
        sent = Submission(offer.command, offer.about, chooser.values(offer), confirmed=True)
        forecast(world, Viewer(GM), offer, sent)
        if not (after := _after(world, sent)):
            return
        REGIONS["prompts"](after, Viewer(GM))
        opened = (wait for wait in open_waits(after, Viewer(GM)) if wait.id in after.changes)
        if not (answer := next(_answers(after, opened), None)):
            return
        world, offer = after, answer


def _after(world: World, sent: Submission) -> Draft | None:
    """The world once the GM has sent this, unless it is refused."""
    after, numbers = Draft(world, [replace(Pause.of(world), on=False)]), count(world.last_rank)
    luck = seeded_random(sent.command)
    chance = Chance(partial(luck.randint, 1), lambda: f"trial{next(numbers)}", int)
    try:
        after.changes |= decide(after, GM, sent, chance).changes
    except Refusal:
        return None
    after.last_rank = next(numbers)
    return after
