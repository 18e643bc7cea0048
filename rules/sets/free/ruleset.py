from rules import api
from rules.sets.free import board, pattern_commands, patterns, tips, tries
from rules.sets.free.sheet import editors
from rules.sets.free.sheet.definition import Definition
from rules.sets.free.sheet.values import FormerNames, FreeSheet


class FreeScene(api.Kind):
    key = "free"
    name = "Free Scene"
    summary = tips.SUMMARY
    tips = tips.RUNNING
    keeps_record = True
    prepares_evidence = True
    moves = (tries.Try, api.MakeStatement)
    other_moves = (pattern_commands.AddChallenge, pattern_commands.AddNegotiation)
    last_resorts = (api.MakeStatement,)
    stock_answers = api.StockAnswers(text=("Find another way", "Lend a hand", "Press the point"))
    line_tools = (api.RecordLine,)

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> board.Board:
        return board.board(world, viewer, scene)

    def gm_column(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> api.Frozen:
        return board.preparation(world, viewer, api.Query(scene.id))


FREE = api.RuleSet(
    key="free",
    position=6,
    name="Any game",
    tagline="Every other game, with your own sheet and dice.",
    for_any_game=True,
    kinds=(FreeScene(),),
    commands=(*tries.COMMANDS, *pattern_commands.COMMANDS, *editors.COMMANDS),
    parts=(tries.Attempt, patterns.Pattern, Definition, FormerNames),
    sheet=FreeSheet,
    first_step=editors.ChoosePreset,
    panels=(
        api.Panel("free-prepare", "Prepare a Free Scene", board.preparation, listed=False),
        editors.PANEL,
    ),
    after_command=patterns.announce_endings,
    styles=("free-scene.css", "free-sheet.css"),
    glossary=lambda world, scene: tips.TERMS,
)
