"""The GM sets up a challenge or a negotiation, begins it, and puts it away."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec.structs import replace

from rules import api
from rules.sets.free.patterns import LONGEST, MOST_MOTIVES, Motive, Pattern

MOST_PATTERNS = 20


def _fields(world: api.World, old: Pattern) -> Iterable[api.Field]:
    """Once it has begun, its gauges are edited like any others."""
    yield api.Text("new.name", "What is at stake", old.name, api.NAME_LIMIT)
    if not old.has_begun:
        if old.npc:
            npcs = (world.need(api.Actor, old.npc), *_npcs(world, old.owner))
            yield api.Pick("new.npc", "With", api.actor_options(dict.fromkeys(npcs)), old.npc)
        up, down = old.gauge_names
        yield api.Number("new.successes", f"{up} to win", old.successes, 1, LONGEST)
        yield api.Number("new.failures", f"{down} to lose", old.failures, 1, LONGEST)
        yield api.Flag("new.secret", f"Keep the {down.lower()} secret", old.secret)
    if old.npc:
        typed = ", ".join(f"{motive.name} {motive.value:+}" for motive in old.motives)
        example = "his debts +2, his pride -2"
        yield api.Modifiers("new.motives", "Motives", typed, example=example, only="GM only")
    for end, text in (("won", old.if_won), ("lost", old.if_lost)):
        label, limit = f"Read out if it is {end}", api.PROSE_LIMIT
        yield api.Text(f"new.if_{end}", label, text, limit, required=False, long=True, extra=True)


def _npcs(world: api.World, scene: str) -> list[api.Actor]:
    return [actor for actor in api.unfinished_scene(world, scene).actors(world) if not actor.pc]


def _save(play: api.Play, old: Pattern, new: dict[str, Any]) -> Pattern:
    known = {motive.name for motive in old.motives if motive.revealed}
    motives = {m.name: Motive(m.name, m.value, m.name in known) for m in new.get("motives", ())}
    if len(motives) > MOST_MOTIVES:
        raise api.Refusal(f"An NPC has up to {MOST_MOTIVES} motives.", "new.motives")
    return play.change(old, **new | {"motives": tuple(motives.values())})


class AddChallenge(api.Command, tag="add-challenge"):
    action = "Add a challenge"
    subject_kind = api.Scene
    needs_npc: ClassVar[bool] = False

    new: dict[str, Any]
    start: str = "later"

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        npcs = _npcs(world, about)
        if world.need(api.Scene, about).kind != "free" or (cls.needs_npc and not npcs):
            raise api.Refusal("That is for a Free Scene, and a negotiation needs an NPC in it.")
        if len(world.filed(Pattern, about)) >= MOST_PATTERNS:
            raise api.Refusal(f"A scene holds up to {MOST_PATTERNS} challenges and negotiations.")
        blank = Pattern("", npc=npcs[0].id if cls.needs_npc else "", owner=about, id="")
        start = api.Buttons("start", "Begin it", api.labelled({"now": "Begin", "later": "Save"}))
        is_on = (seen := api.scene_seen(world, viewer)) and seen.id == about
        return cls.offering(about, *_fields(world, blank), *[start] * bool(is_on), button="Save")

    def counts_as_play(self, world: api.World, viewer: api.Viewer) -> bool:
        return self.start == "now"

    def apply(self, play: api.Play) -> None:
        pattern = _save(play, Pattern("", owner=self.about, id=play.new_id()), self.new)
        if self.start == "now":
            pattern.begin(play)


class AddNegotiation(AddChallenge, tag="add-negotiation"):
    action = "Add a negotiation"
    needs_npc = True


class EditPattern(api.Edit, tag="edit-pattern"):
    action = "Edit what is at stake"
    subject_kind = Pattern

    new: dict[str, Any]

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        return cls.offering(about, *_fields(world, world.need(Pattern, about)), button="Save")

    def apply(self, play: api.Play) -> None:
        _save(play, play.need(Pattern, self.about), self.new)


class BeginPattern(api.SceneMove, tag="begin-pattern"):
    action = "Begin"
    scene_kind = "free"
    subject_kind = Pattern

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        pattern = world.need(Pattern, about)
        if pattern.has_begun:
            raise api.Refusal("That has already begun.")
        if pattern.npc not in ("", *cls.scene(world, viewer, pattern.owner).cast):
            raise api.Refusal(f"{world.need(api.Actor, pattern.npc).name} is not in the scene.")
        return cls.offering(about)

    def apply(self, play: api.Play) -> None:
        play.need(Pattern, self.about).begin(play)


class RevealMotive(api.SceneMove, tag="reveal-motive"):
    action = "Reveal a motive"
    subject_kind = Pattern

    motive: str

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        pattern = world.need(Pattern, about)
        hidden = [motive.name for motive in pattern.motives if not motive.revealed]
        if not (cls.scene(world, viewer, pattern.owner) and pattern.has_begun and hidden):
            raise api.Refusal("There is no motive to reveal.")
        return cls.offering(about, api.Pick("motive", "Motive", api.named(hidden)))

    def apply(self, play: api.Play) -> None:
        pattern = play.need(Pattern, self.about)
        told = next(motive for motive in pattern.motives if motive.name == self.motive)
        motives = (replace(m, revealed=True) if m is told else m for m in pattern.motives)
        play.change(pattern, motives=tuple(motives))
        title = f"What moves {play.need(api.Actor, pattern.npc).name}"
        pattern.tell(play, api.Card(title, "Motive", lines=(str(told),), occasion="outcome"))


class RemovePattern(api.Command, tag="remove-pattern"):
    action = "Put away"
    subject_kind = Pattern

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        return cls.offering(world.need(Pattern, about).id)

    def apply(self, play: api.Play) -> None:
        pattern = play.need(Pattern, self.about)
        if pattern.is_running:
            pattern.tell(play, f"{pattern.name}: it is called off.")
        play.remove(pattern, *filter(None, (play.find(api.Gauge, id) for id in pattern.gauges)))


COMMANDS = (AddChallenge, AddNegotiation, EditPattern, BeginPattern, RevealMotive, RemovePattern)
