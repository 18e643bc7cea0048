"""What each seat sees of a Free Scene."""

from msgspec.structs import asdict

from rules import api
from rules.sets.free.patterns import Pattern


class Board(api.CaseBoard):
    stakes: tuple[api.Card, ...]


class Preparation(api.Frozen):
    scene: str
    case: api.CaseBoard
    patterns: tuple[Pattern, ...]
    has_cast: bool


def board(world: api.World, viewer: api.Viewer, scene: api.Scene) -> Board:
    stakes = tuple(each.card for each in world.filed(Pattern, scene.id) if each.has_begun)
    return Board(**asdict(api.case_board(world, viewer, scene)), stakes=stakes)


def preparation(world: api.World, viewer: api.Viewer, query: api.Query) -> Preparation:
    scene = api.unfinished_scene(world, query.about)
    case = api.case_board(world, viewer, scene, with_hidden=True)
    return Preparation(scene.id, case, tuple(world.filed(Pattern, scene.id)), bool(scene.cast))
