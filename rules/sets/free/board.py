"""What each seat sees of a Free Scene."""

from rules import api
from rules.sets.free.patterns import Motive, Pattern


class Stake(api.Frozen):
    """A pattern that has begun, as anyone in the scene knows it."""

    id: str
    name: str
    noun: str
    outcome: str
    verdict: str
    motives: tuple[Motive, ...]


class Board(api.CaseBoard):
    stakes: tuple[Stake, ...]


class Preparation(api.Frozen):
    scene: str
    case: api.CaseBoard
    patterns: tuple[Pattern, ...]
    has_cast: bool
    has_npc: bool


def board(world: api.World, viewer: api.Viewer, scene: api.Scene) -> Board:
    case = api.case_board(world, viewer, scene)
    stakes = tuple(
        Stake(p.id, p.name, p.noun, p.outcome, p.verdict, tuple(m for m in p.motives if m.revealed))
        for p in world.filed(Pattern, scene.id)
        if p.has_begun
    )
    return Board(
        case.statements, case.evidence, case.can_bring_statements, case.can_bring_evidence, stakes
    )


def preparation(world: api.World, viewer: api.Viewer, query: api.Query) -> Preparation:
    scene = api.unfinished_scene(world, id := query.about)
    case = api.case_board(world, viewer, scene, with_hidden=True)
    has_npc = any(not actor.pc for actor in scene.actors(world))
    return Preparation(id, case, tuple(world.filed(Pattern, id)), bool(scene.cast), has_npc)
