"""The commands and kinds of part that a world is played with."""

from collections.abc import Iterable, Iterator
from typing import Self, cast

from rules.engine.commands import Command
from rules.engine.entries import Entry
from rules.engine.history.steps import Step
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Audience, Viewer
from rules.engine.world import World


class CommandBook:
    """All that the engine knows of the rules. The core's `Rulebook` extends it."""

    def __init__(self, commands: Iterable[type[Command]], parts: Iterable[type[Part]]) -> None:
        self.commands = {command.tag(): command for command in commands}
        self.parts = tuple(parts)
        self.answers = {part: tuple(self._about(part)) for part in self.parts}

    @classmethod
    def of(cls, world: World) -> Self:
        return cast("Self", world.rules)

    def command(self, tag: str) -> type[Command]:
        if tag not in self.commands:
            raise Refusal("There is no such command.")
        return self.commands[tag]

    def present_audience(self, world: World, viewer: Viewer) -> Audience:
        """Who would see this seat make a move now."""
        raise NotImplementedError

    def thread(self, world: World, viewer: Viewer) -> str:
        """Which of several strands of play this seat is in. It is empty while there is only one."""
        raise NotImplementedError

    def threads(self, world: World) -> tuple[str, ...]:
        """Those that are being played now."""
        raise NotImplementedError

    def thread_name(self, world: World, thread: str) -> str:
        raise NotImplementedError

    def disturbed(self, play: Play) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The threads that this command took anyone into or out of, and whom."""
        raise NotImplementedError

    def in_threads(self, play: Play, command: Command) -> Iterable[Entry]:
        """What the command wrote, each entry marked with its thread."""
        raise NotImplementedError

    def after_command(self, play: Play) -> None:
        raise NotImplementedError

    def after_undo(self, play: Play, step: Step[Part]) -> None:
        raise NotImplementedError

    def _about(self, part: type[Part]) -> Iterator[type[Command]]:
        commands = self.commands.values()
        return (c for c in commands if c.subject_kind and issubclass(part, c.subject_kind))
