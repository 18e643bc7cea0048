from collections.abc import Iterable
from typing import ClassVar

from rules.engine.forms.fields import Field
from rules.engine.forms.offers import Forecast, Offer, Submission
from rules.engine.forms.tips import Tip
from rules.engine.parts import Part, Tagged
from rules.engine.play import Play
from rules.engine.seats import Audience, Role, Viewer
from rules.engine.world import World

GM: frozenset[Role] = frozenset({"gm"})
PLAYERS: frozenset[Role] = GM | {"player"}
ANYONE: frozenset[Role] = PLAYERS | {"spectator"}


class Command(Tagged, kw_only=True):
    """Something that a seat can do. Its arguments are the fields of its offer, once checked."""

    action: ClassVar[str]  # its name on a button, and in Undo
    roles: ClassVar[frozenset[Role]] = GM
    is_play: ClassVar[bool] = True  # play can be undone; chat and edits cannot
    # It is a safety tool, stops play or frees room, and so works at a paused or full table.
    essential: ClassVar[bool] = False
    anonymous: ClassVar[bool] = False  # its step is stored without its seat
    table_wide: ClassVar[bool] = False  # what it tells is in the log of every live scene
    minor: ClassVar[bool] = False  # drawn small, after a prompt's real answers
    folded: ClassVar[bool] = False  # its form is shut in the dock, and fetches its own forecast
    subject_kind: ClassVar[type[Part] | None] = None  # the kind of part that `about` names
    edited_by: ClassVar[str] = ""  # the command that edits what this one makes, by the same fields
    makes: ClassVar[type[Part] | None] = None  # the kind of part that it creates, which then opens
    in_series: ClassVar[bool] = False  # its form offers "Add another". It must say what it `makes`.

    about: str = ""

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        """Everything that it might be about now."""
        return [part.id for part in world.filed(cls.subject_kind)] if cls.subject_kind else [""]

    @classmethod
    def topics_for(cls, world: World, viewer: Viewer) -> Iterable[str]:
        """The topics to list for one seat. It may still send the command about the others."""
        return cls.topics(world)

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        """The choices open to this seat. Raises a `Refusal` that says why, if there are none."""
        raise NotImplementedError

    def apply(self, play: Play) -> None:
        raise NotImplementedError

    def counts_as_play(self, world: World, viewer: Viewer) -> bool:
        """For an edit that sometimes changes the scene, and must then be undoable."""
        return self.is_play

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        """Whom it would reach, if that can change while it is being written.

        `present` is the audience of the scene that its sender can see, or everyone.
        """
        return present if cls.is_play else None

    def is_essential(self, world: World) -> bool:
        return self.essential

    def forecast(self, world: World, viewer: Viewer) -> Forecast | None:
        """Shown beside the form, and refreshed as its choices change."""
        return None

    @classmethod
    def has_forecast(cls) -> bool:
        return cls.forecast is not Command.forecast

    @classmethod
    def offering(
        cls,
        about: str,
        *fields: Field,
        label: str = "",
        button: str = "",
        hint: str = "",
        due: bool = False,
        tips: tuple[Tip, ...] = (),
    ) -> Offer:
        return Offer(cls.tag(), about, label or cls.action, fields, button, hint, due, tips)


class Edit(Command):
    is_play = False


class SceneEdit(Edit):
    """It is no part of play, but those in the scene are told of it."""

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        return present
