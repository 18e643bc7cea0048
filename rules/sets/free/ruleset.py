from rules import api
from rules.sets.free import tips


class FreeScene(api.Kind):
    key = "free"
    name = "Free Scene"
    summary = tips.SUMMARY
    tips = tips.RUNNING
    keeps_record = True
    prepares_evidence = True
    moves = (api.MakeStatement,)
    last_resorts = (api.MakeStatement,)
    line_tools = (api.RecordLine,)

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> api.CaseBoard:
        return api.case_board(world, viewer, scene)


FREE = api.RuleSet(
    key="free",
    position=6,
    name="Any game",
    tagline="For every other game: your own sheet and dice, challenges and negotiations.",
    for_any_game=True,
    kinds=(FreeScene(),),
    commands=(),
    parts=(),
    glossary=lambda world, scene: tips.TERMS,
)
