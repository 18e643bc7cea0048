"""A statement is a line on the record. What its speaker meant by it is a secret."""

from collections.abc import Callable
from typing import Literal, Self

from msgspec.structs import replace

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link, contradictions
from rules.core.cast.actors import Actor, ActorId
from rules.core.scenes.scene import Exhibit, Scene, SceneId
from rules.engine.annotations import FreeText
from rules.engine.seats import GMS, Audience, Viewer
from rules.engine.text.plain_text import plain_text
from rules.engine.text.wording import gist, quoted
from rules.engine.world import World

Intent = Literal["true", "mistake", "lie", "half-truth"]
INTENTS: dict[Intent, str] = {
    "true": "True",
    "mistake": "Honest mistake",
    "lie": "Lie",
    "half-truth": "Half-truth",
}
Expression = Literal["words", "identity", "behaviour"]
UNSPOKEN: dict[Expression, str] = {"identity": "Claimed identity", "behaviour": "Behaviour"}
Mark = Literal["exposed", "tell", "unshaken", "consistent"]
MARKS: dict[Mark, str] = {
    "exposed": "Deception exposed",
    "tell": "The tell",
    "unshaken": "No reliable sign",
    "consistent": "Nothing conflicts",
}


class Statement(Exhibit, tag="statement"):
    in_adventure = True

    speaker: ActorId
    text: FreeText
    intent: Intent
    tell: str = ""  # where the story is weakest
    truth: str = ""
    rehearsed: bool = False
    scenes: tuple[SceneId, ...] = ()
    heard_by: Audience | None = None  # None while it is only prepared
    # The results of tests of it, each with the seats that saw that result.
    marks: dict[Mark, Audience] = {}  # noqa: RUF012 - msgspec copies an empty default
    marked_in: tuple[tuple[Mark, str], ...] = ()  # the scenes in which each was found
    form: Expression = "words"
    line: str = ""  # the entry of the log that it was taken from
    awaits_intent: bool = False  # someone doubted it, and its speaker has yet to say
    claimed_at: int | None = None  # the time that it speaks of, on the story clock

    def filed_under(self) -> tuple[str, ...]:
        return tuple(filter(None, (*self.scenes, self.speaker, self.line)))

    @property
    def is_deception(self) -> bool:
        return self.intent in ("lie", "half-truth")

    @property
    def quote(self) -> str:
        words = plain_text(self.text)
        return quoted(words) if self.form == "words" else f"{UNSPOKEN[self.form]}: {words}"

    def is_exposed_in(self, scene: str) -> bool:
        finders = self.marks.get("exposed")
        return finders is not None and (finders.everyone or ("exposed", scene) in self.marked_in)

    def marked(self, mark: Mark, scene: str, finders: Audience) -> "Statement":
        return replace(
            self,
            marks=self.marks | {mark: self.marks.get(mark, finders) | finders},
            marked_in=tuple(dict.fromkeys((*self.marked_in, (mark, scene)))),
        )

    def shown_to(self, scene: str, audience: Audience) -> Self:
        if not self.heard_by:
            return self
        marks = {
            mark: finders | audience if (mark, scene) in self.marked_in else finders
            for mark, finders in self.marks.items()
        }
        return replace(self, heard_by=self.heard_by | audience, marks=marks)

    @property
    def known_to(self) -> Audience:
        return self.heard_by or GMS

    def against(self, world: World) -> "tuple[Evidence | Statement, ...]":
        """All that contradicts it in the plot, found or not."""
        return self._against(world, lambda link, other: True)

    def held_against(self, world: World, scene: str) -> "tuple[Evidence | Statement, ...]":
        """What everyone in this scene knows to contradict it."""
        audience = world.need(Scene, scene).audience(world)

        def is_held(link: Link, other: Evidence | Statement) -> bool:
            is_made = link.known_to != GMS or scene in link.made_in
            return is_made and (link.known_to & other.known_to).covers(audience)

        return self._against(world, is_held)

    def known_against(self, world: World, viewer: Viewer) -> "tuple[Evidence | Statement, ...]":
        """What this seat knows to contradict it, from any scene."""

        def is_known(link: Link, other: Evidence | Statement) -> bool:
            return all(
                each != GMS and viewer.hears(each) for each in (link.known_to, other.known_to)
            )

        return self._against(world, is_known)

    def _against(
        self, world: World, counts: "Callable[[Link, Evidence | Statement], bool]"
    ) -> "tuple[Evidence | Statement, ...]":
        found = {
            other.id: other
            for link in contradictions(world, self.id)
            if isinstance(other := world.part(link.other_end(self.id)), Evidence | Statement)
            if counts(link, other)
        }
        return tuple(found.values())

    def cited(self, world: World) -> str:
        return f"{world.need(Actor, self.speaker).name}: {self.quote}"

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        def now(audience: Audience) -> Audience:
            return audience.handed_over(old_seat, new_seat)

        return replace(
            self,
            heard_by=self.heard_by and now(self.heard_by),
            marks={mark: now(finders) for mark, finders in self.marks.items()},
        )

    def as_prepared(self) -> Self:
        return replace(self, heard_by=None, marks={}, marked_in=(), line="", awaits_intent=False)


def on_record(world: World, scene: str) -> tuple[Statement, ...]:
    return tuple(statement for statement in world.filed(Statement, scene) if statement.heard_by)


def unsaid(world: World, scene: Scene) -> tuple[Statement, ...]:
    """Those prepared for the scene, then those of its cast that were prepared for none."""
    anywhere = (s for id in scene.cast for s in world.filed(Statement, id) if not s.scenes)
    return tuple(s for s in (*world.filed(Statement, scene.id), *anywhere) if not s.heard_by)


def already_recorded(world: World, scene: str, draft: Statement) -> Statement | None:
    """Two lines with the same words, such as two denials, are not the same statement."""
    source = (draft.speaker, draft.line, gist(draft.text))
    candidates = world.filed(Statement, draft.line) if draft.line else on_record(world, scene)
    return next((s for s in candidates if (s.speaker, s.line, gist(s.text)) == source), None)
