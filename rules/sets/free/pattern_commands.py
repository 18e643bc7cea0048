"""The GM sets up a challenge or a negotiation, begins it, and puts it away."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec.structs import asdict, replace

from rules import api
from rules.sets.free.patterns import LONGEST, MOST_MOTIVES, Motive, Pattern

MOST_PATTERNS = 20
ONLY_GM = "GM only"


def _fields(world: api.World, old: Pattern, *, negotiation: bool) -> Iterable[api.Field]:
    """Once it has begun, its gauges are edited like any others."""
    example = "Passage across the river" if negotiation else "Reach the ferry before dawn"
    yield api.Text("name", "What is at stake", old.name, api.NAME_LIMIT, example=example)
    if not old.has_begun:
        up, down = ("Interest", "Patience") if negotiation else ("Successes", "Failures")
        if negotiation:
            scene = api.unfinished_scene(world, old.owner)
            npcs = [a for a in scene.actors(world) if not a.pc or a.id == old.npc]
            if not npcs:
                raise api.Refusal("A negotiation needs an NPC in the scene.")
            chosen = old.npc if any(npc.id == old.npc for npc in npcs) else None
            yield api.Pick("npc", "With", api.actor_options(npcs), chosen)
        yield api.Number("successes", f"{up} to win", old.successes, 1, LONGEST)
        yield api.Number("failures", f"{down} to lose", old.failures, 1, LONGEST)
        yield api.Flag("secret", f"Keep the {down.lower()} secret", old.secret)
    if negotiation:
        typed = ", ".join(f"{motive.name} {motive.value:+}" for motive in old.motives)
        hint = "Each modifies a try that touches it."
        example = "his debts +2, his pride -2"
        yield api.Modifiers("motives", "Motives", typed, example=example, hint=hint, only=ONLY_GM)
    for name, text in (("won", old.if_won), ("lost", old.if_lost)):
        label, limit = f"Read out if it is {name}", api.PROSE_LIMIT
        yield api.Text(f"if_{name}", label, text, limit, required=False, long=True, extra=True)


class PatternForm(api.Edit, kw_only=True):
    """An argument is None if its form has no such field."""

    name: str
    if_won: str
    if_lost: str
    npc: str | None = None
    successes: int | None = None
    failures: int | None = None
    secret: bool | None = None
    motives: tuple[api.Bonus, ...] | None = None

    def saved(self, play: api.Play, old: Pattern) -> Pattern:
        given = asdict(self).items()
        values: dict[str, Any] = {k: v for k, v in given if v is not None and k != "about"}
        if len(motives := {each.name: each.value for each in self.motives or ()}) > MOST_MOTIVES:
            raise api.Refusal(f"An NPC has up to {MOST_MOTIVES} motives.", "motives")
        known = {motive.name for motive in old.motives if motive.revealed}
        values["motives"] = tuple(Motive(*each, each[0] in known) for each in motives.items())
        return play.change(old, **values)


class PrepareChallenge(PatternForm, tag="prepare-challenge"):
    action = "Prepare a challenge"
    subject_kind = api.Scene
    negotiation: ClassVar[bool] = False

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        scene = api.unfinished_scene(world, about)
        if scene.kind != "free" or (cls.is_play and api.scene_seen(world, viewer) != scene):
            raise api.Refusal("That is for a Free Scene, and begins only while it is on.")
        if len(world.filed(Pattern, about)) >= MOST_PATTERNS:
            raise api.Refusal(f"A scene holds up to {MOST_PATTERNS} challenges and negotiations.")
        blank = Pattern("", 4 if cls.negotiation else 5, owner=about, id="")
        fields = _fields(world, blank, negotiation=cls.negotiation)
        return cls.offering(about, *fields, button="Begin" if cls.is_play else "Save")

    def apply(self, play: api.Play) -> None:
        pattern = self.saved(play, Pattern("", owner=self.about, id=play.new_id()))
        if self.is_play:
            pattern.begin(play)


class PrepareNegotiation(PrepareChallenge, tag="prepare-negotiation"):
    action = "Prepare a negotiation"
    negotiation = True


class StartChallenge(PrepareChallenge, tag="start-challenge"):
    action = "Start a challenge"
    is_play = True


class StartNegotiation(PrepareNegotiation, tag="start-negotiation"):
    action = "Start a negotiation"
    is_play = True


class EditPattern(PatternForm, tag="edit-pattern"):
    action = "Edit"
    subject_kind = Pattern

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        old = world.need(Pattern, about)
        fields = _fields(world, old, negotiation=bool(old.npc))
        return cls.offering(about, *fields, label=f"Edit {api.quoted(old.name)}", button="Save")

    def apply(self, play: api.Play) -> None:
        self.saved(play, play.need(Pattern, self.about))


class PatternMove(api.SceneMove):
    scene_kind = "free"

    @classmethod
    def topics_in(cls, world: api.World, scene: api.Scene) -> Iterable[str]:
        return [pattern.id for pattern in world.filed(Pattern, scene.id)]

    @classmethod
    def pattern(cls, world: api.World, viewer: api.Viewer, about: str) -> Pattern:
        pattern = world.need(Pattern, about)
        cls.scene(world, viewer, pattern.owner)
        return pattern


class BeginPattern(PatternMove, tag="begin-pattern"):
    action = "Begin"

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        pattern = cls.pattern(world, viewer, about)
        if pattern.has_begun:
            raise api.Refusal("That has already begun.")
        if pattern.npc and pattern.npc not in cls.scene(world, viewer).cast:
            raise api.Refusal(f"{world.need(api.Actor, pattern.npc).name} is not in the scene.")
        return cls.offering(about)

    def apply(self, play: api.Play) -> None:
        play.need(Pattern, self.about).begin(play)


class RevealMotive(PatternMove, tag="reveal-motive"):
    action = "Reveal a motive"

    motive: str

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        pattern = cls.pattern(world, viewer, about)
        hidden = [motive.name for motive in pattern.motives if not motive.revealed]
        if not (pattern.has_begun and hidden):
            raise api.Refusal("There is no motive to reveal.")
        return cls.offering(about, api.Pick("motive", "Motive", api.named(hidden)))

    def apply(self, play: api.Play) -> None:
        pattern = play.need(Pattern, self.about)
        told = next(motive for motive in pattern.motives if motive.name == self.motive)
        motives = (replace(m, revealed=True) if m is told else m for m in pattern.motives)
        play.change(pattern, motives=tuple(motives))
        title = f"What moves {play.need(api.Actor, pattern.npc).name}"
        words = f"{told.name} ({api.signed(told.value)})"
        pattern.tell(play, api.Card(title, "Motive", lines=(words,), occasion="outcome"))


class RemovePattern(api.Edit, tag="remove-pattern"):
    action = "Put away"
    subject_kind = Pattern

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        return cls.offering(world.need(Pattern, about).id)

    def counts_as_play(self, world: api.World, viewer: api.Viewer) -> bool:
        return world.need(Pattern, self.about).has_begun

    def apply(self, play: api.Play) -> None:
        pattern = play.need(Pattern, self.about)
        if not pattern.has_begun:
            play.ask(f"Delete {api.quoted(pattern.name)}? This cannot be undone.")
        elif not pattern.outcome:
            pattern.tell(play, f"{pattern.name}: it is called off.")
        play.remove(pattern, *filter(None, (play.find(api.Gauge, id) for id in pattern.gauges)))


COMMANDS = (
    PrepareChallenge,
    PrepareNegotiation,
    StartChallenge,
    StartNegotiation,
    EditPattern,
    BeginPattern,
    RevealMotive,
    RemovePattern,
)
