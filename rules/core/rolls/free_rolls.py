"""Rolls that no rule called for: typed, saved, or made from a sheet."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rules.core.cast.actors import Actor
from rules.core.cast.sheet_commands import sheets_of
from rules.core.rolls.asked.methods import Band
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import live_scenes, scene_with
from rules.dice.errors import DiceError
from rules.dice.results import FreeRoll
from rules.dice.typed_rolls import roll_repeatedly
from rules.engine.entries import Card, Die, Row
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.world import World


@contextmanager
def refusing_bad_dice(field: str = "") -> Iterator[None]:
    try:
        yield
    except DiceError as error:
        raise Refusal(str(error), field) from error


def ratings_of(world: World, actor: Actor | None) -> dict[str, int]:
    """An actor's ratings by name. In a clash, a filled sheet wins, then the scene's rules."""
    if not actor:
        return {}
    public = (scene for scene in live_scenes(world) if not scene.private)
    scene = scene_with(world, actor.id) or next(public, None)
    playing = [s.sheet for s in Rulebook.of(world).sets if scene and s.key == scene.system]
    sheets = sorted(sheets_of(world, actor), key=lambda s: (not s.rank, type(s) not in playing))
    return {name: value for sheet in sheets[::-1] for name, value in sheet.ratings(world).items()}


def rolled(
    play: Play,
    title: str,
    expression: str,
    ratings: dict[str, int],
    judge: Callable[[int], Band | None] | None = None,
) -> Card:
    """`judge` names the result of a total, in a game that has bands."""
    results = roll_repeatedly(expression, play.draw, ratings)
    comment = results[0].comment
    band = (judge and judge(results[0].total)) or Band("")
    lines = (comment,) if comment else ()
    return Card(title, band.name, band.tone, tuple(map(row, results)), lines)


def row(result: FreeRoll) -> Row:
    total = str(result.total)
    if result.counts_successes:
        total += " success" if result.total == 1 else " successes"
    return Row(tuple(Die(d.sides, d.shown, d.note) for d in result.dice), result.reading, total)
