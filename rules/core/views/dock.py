"""What a seat can do now, and who the table is waiting for."""

from collections.abc import Iterable
from operator import attrgetter

from rules.core.bots.automatic_moves import ResumeBots
from rules.core.bots.hold import are_stopped
from rules.core.casebook.statements import Statement
from rules.core.cast.actor_commands import Claim, MakeCharacter
from rules.core.cast.actors import PARTY, Actor
from rules.core.cast.loans import EndLoan
from rules.core.kinds.lookup import awaited_side, kind_of, whose_turn
from rules.core.rulebook import Rulebook
from rules.core.scenes.commands import EndScene
from rules.core.scenes.scene import Scene, Spotlight, live_scenes, scene_seen
from rules.core.scenes.waits import Wait, is_left_over, open_waits
from rules.engine.commands import Command
from rules.engine.decide import forecast, offers
from rules.engine.forms.fields import Option, Pick
from rules.engine.forms.offers import Forecast, Offer
from rules.engine.parts import Frozen
from rules.engine.seats import ONLOOKER, Audience, Seat, Viewer, has_notices
from rules.engine.text.wording import listed
from rules.engine.world import World, summary

Awaited = Seat | Actor | None  # a player, an actor that is playing itself, or the GM


class DockForm(Frozen):
    offer: Offer
    forecast: Forecast | None

    @property
    def is_one_click(self) -> bool:
        return all(field.is_settled for field in self.offer.fields)

    @property
    def settled(self) -> dict[str, Option]:
        """What one click would choose, by field."""
        picks = (field for field in self.offer.fields if isinstance(field, Pick))
        return {pick.name: pick.preselected for pick in picks if pick.is_settled}


class Prompt(Frozen):
    id: str
    text: str
    waiting_for: str  # empty if it waits for this viewer
    only: str  # who knows of it, if it is secret
    answers: tuple[DockForm, ...]
    minor: tuple[Offer, ...]
    folded: bool
    optional: bool
    put_off: bool
    to_nudge: tuple[str, ...] = ()  # seats

    @property
    def is_pressing(self) -> bool:
        return not (self.waiting_for or self.folded or self.put_off)


class Prompts(Frozen):
    prompts: tuple[Prompt, ...]
    my_turn: bool
    waiting_for: str
    to_nudge: tuple[str, ...] = ()

    @property
    def needs_me(self) -> bool:
        return self.my_turn or any(p.is_pressing and not p.optional for p in self.prompts)


def prompts(world: World, viewer: Viewer) -> Prompts:
    """For the GM, this is the one queue of pending decisions."""
    waits, scene = open_waits(world, viewer), scene_seen(world, viewer)
    own = sorted(
        [wait for wait in waits if wait.concerns(world, viewer)], key=attrgetter("can_keep")
    )
    found = [prompt for wait in own if (prompt := _prompt(world, viewer, wait))]
    found.sort(key=lambda prompt: (prompt.put_off, bool(prompt.waiting_for)))
    if not viewer.is_gm and any(prompt.is_pressing for prompt in found):
        # Who else is awaited is shown only once this seat has answered.
        return Prompts(tuple(found), False, "")
    answerable = {prompt.id for prompt in found}
    pressing = [wait for wait in waits if not wait.is_put_off(world)]
    others = [wait.id for wait in pressing if wait.id not in answerable]
    awaited = [who for wait in others for who in _to_answer(world, wait)]
    my_turn = False
    if scene and not any(wait.scene == scene.id for wait in pressing):
        acting = _to_act(world, scene)
        my_turn = _is_mine(viewer, acting)
        awaited += () if my_turn else acting
    names = _names(awaited)
    if scene and (side := _awaited_side(world, scene)):
        names.append(f"{side} to join the scene")
    return Prompts(tuple(found), my_turn, listed(names), _to_nudge(world, viewer, awaited))


@summary
def awaited_seats(world: World, scene: str) -> tuple[str, ...]:
    """The seats that a live scene needs now, whichever scene they are watching.

    Given `CAMPAIGN`, it is those needed by prompts that belong to no scene.
    """
    waits = {wait.id for wait in world.filed(Wait, scene)}
    pin = scene if Spotlight.of(world).beside else ""

    def is_needed(viewer: Viewer) -> bool:
        seen, dock = scene_seen(world, viewer), prompts(world, viewer)
        own = tuple(prompt for prompt in dock.prompts if prompt.id in waits)
        return Prompts(own, dock.my_turn and bool(seen and seen.id == scene), "").needs_me

    seats = (seat for seat in world.filed(Seat) if seat.role != "spectator")
    return tuple(seat.id for seat in seats if is_needed(Viewer(seat, scene=pin)))


@summary
def openly_awaited_seats(world: World, scene: str) -> tuple[str, ...]:
    """As `awaited_seats`, but only as far as a spectator's dock shows it."""
    viewer = Viewer(ONLOOKER, scene=scene)
    waits = [w for w in open_waits(world, viewer) if w.scene == scene and not w.is_put_off(world)]
    can_keep = bool(Spotlight.of(world).scene)
    pressing = (w for w in waits if not (w.optional or (w.can_keep and can_keep)))
    awaited = [who for wait in pressing for who in _to_answer(world, wait.id)]
    if (seen := scene_seen(world, viewer)) and seen.id == scene and not waits:
        awaited += _to_act(world, seen)
    return tuple(seat.id for seat in world.filed(Seat) if _is_mine(Viewer(seat), awaited))


def _prompt(world: World, viewer: Viewer, wait: Wait) -> Prompt | None:
    answers, minor = viewer.recall(world, _answers, wait.id)
    if not (answers or minor):
        return None
    awaited = _to_answer(world, wait.id)
    return Prompt(
        wait.id,
        wait.prompt(world, viewer),
        "" if _is_mine(viewer, awaited) else listed(_names(awaited)),
        wait.confidants(world).label(world) if wait.secret else "",
        answers,
        minor,
        (wait.can_keep or is_left_over(world, wait)) and bool(Spotlight.of(world).scene),
        wait.optional,
        wait.is_put_off(world),
        () if wait.optional or wait.can_keep else _to_nudge(world, viewer, awaited),
    )


def _to_nudge(world: World, viewer: Viewer, awaited: Iterable[Awaited]) -> tuple[str, ...]:
    if not (viewer.is_gm and has_notices(world)):
        return ()
    people = (who.id for who in awaited if who and world.find(Seat, who.id))
    return tuple(seat for seat in dict.fromkeys(people) if not viewer.is_seat(seat))


def _answers(
    world: World, viewer: Viewer, wait: str
) -> tuple[tuple[DockForm, ...], tuple[Offer, ...]]:
    commands = Rulebook.of(world).answers[type(world.need(Wait, wait))]
    open_ = list(offers(world, viewer, commands, wait))
    minor = tuple(offer for offer in open_ if Rulebook.of(world).commands[offer.command].minor)
    return _forms(world, viewer, (offer for offer in open_ if offer not in minor)), minor


def _is_mine(viewer: Viewer, awaited: Iterable[Awaited]) -> bool:
    for who in awaited:
        if who is None and viewer.is_gm:
            return True
        if isinstance(who, Seat) and viewer.is_seat(who.id):
            return True
    return False


def _names(awaited: Iterable[Awaited]) -> list[str]:
    return list({who.name if who else "the GM": None for who in awaited})


@summary
def _to_answer(world: World, wait: str) -> tuple[Awaited, ...]:
    return _awaited(world, world.need(Wait, wait).deciders(world))


@summary
def _to_act(world: World, scene: Scene) -> tuple[Awaited, ...]:
    if _awaited_side(world, scene):
        return ()
    turn = [world.need(Actor, id) for id in whose_turn(world, scene)]
    is_due = turn or kind_of(world, scene).awaits_gm(world, scene)
    return _awaited(world, turn) if is_due else ()


_awaited_side = summary(awaited_side)


def _awaited(world: World, deciders: Iterable[Actor]) -> tuple[Awaited, ...]:
    playing = _playing_themselves(world)
    return tuple([a if a.id in playing else a.player(world) for a in deciders]) or (None,)


@summary
def _playing_themselves(world: World) -> tuple[str, ...]:
    return tuple(
        id
        for scene in live_scenes(world)
        for id in kind_of(world, scene).playing_themselves(world, scene)
        if not are_stopped(world, scene)
    )


def _forms(world: World, viewer: Viewer, found: Iterable[Offer]) -> tuple[DockForm, ...]:
    commands = Rulebook.of(world).commands
    return tuple(
        DockForm(offer, None if commands[offer.command].folded else forecast(world, viewer, offer))
        for offer in found
    )


class Moves(Frozen):
    kind: str
    forms: tuple[DockForm, ...]
    choosing: bool = False  # the viewer has yet to choose a character
    can_confront: bool = False


@summary
def _choosing(world: World) -> tuple[str, ...]:
    return tuple(
        s.id for s in world.filed(Seat) if s.role == "player" and not world.filed(Actor, s.id)
    )


@summary
def _commands(world: World, scene: Scene) -> tuple[type[Command], ...]:
    kind = kind_of(world, scene)
    held_back = [ResumeBots] if are_stopped(world, scene) else []
    return (*kind.moves, *held_back, *([EndScene] if kind.is_over(world, scene) else []))


def moves(world: World, viewer: Viewer) -> Moves:
    # This asks the viewer about no other seat, so seats with nothing to do can share a view.
    if any(map(viewer.is_seat, _choosing(world))):
        lent = [actor.id for actor in world.filed(Actor, PARTY) if viewer.is_seat(actor.lender)]
        ways_in = [offer for id in lent for offer in offers(world, viewer, [EndLoan], id)]
        ways_in += offers(world, viewer, (Claim, MakeCharacter))
        return Moves("", _forms(world, viewer, ways_in), choosing=True)
    scene = scene_seen(world, viewer)
    if not scene:
        return Moves("", ())
    forms = _forms(world, viewer, offers(world, viewer, _commands(world, scene)))
    can_confront = kind_of(world, scene).keeps_record and viewer.hears(_heard_a_statement(world))
    return Moves(scene.kind, forms, can_confront=can_confront)


@summary
def _heard_a_statement(world: World) -> Audience:
    heard = Audience()
    for statement in world.filed(Statement):
        if heard.everyone:
            break
        heard |= statement.heard_by or heard
    return heard
