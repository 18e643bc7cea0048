from rules import api
from rules.sets.debate import glossary, professions, state
from rules.sets.debate.bots import stances
from rules.sets.debate.bots.policy import advice, automatic_move, playing_themselves
from rules.sets.debate.cards import answers, exchange, plays
from rules.sets.debate.course import blocking, corrections, endings, turns
from rules.sets.debate.course.movement import Move
from rules.sets.debate.course.setup import TITLE, UseScenario, convene
from rules.sets.debate.debate import Debate
from rules.sets.debate.editors import cards, scenarios, stages
from rules.sets.debate.editors.items import DeleteItem
from rules.sets.debate.editors.terms import EditTerms
from rules.sets.debate.house import DebateHouse
from rules.sets.debate.sheet import DebateSheet
from rules.sets.debate.tips import SUMMARY, TIPS
from rules.sets.debate.upgrades import UPGRADES
from rules.sets.debate.views.board import Controls, DebateBoard, badge, board, controls
from rules.sets.debate.views.hand import HandView, Undealt, hand
from rules.sets.debate.views.panels import PANELS, SHELVES


class DebateScene(api.Kind):
    key = "debate"
    name = TITLE
    backdrops = ("court", "hall")
    summary = SUMMARY
    tips = TIPS
    moves = (plays.PlayCard, plays.DrawAgain, plays.SwapGear, Move, plays.FinishTurn)
    board_ignores_role = True

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> DebateBoard:
        return board(Debate(world, scene.id))

    def gm_column(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Controls:
        return controls(Debate(world, scene.id))

    def hand(
        self, world: api.World, viewer: api.Viewer, scene: api.Scene
    ) -> HandView | Undealt | None:
        return hand(Debate(world, scene.id), viewer)

    def places(self, world: api.World, scene: api.Scene) -> tuple[api.Option, ...]:
        return api.place_options(Debate(world, scene.id).stage)

    def begin(self, play: api.Play, scene: api.Scene) -> None:
        convene(Debate(play, scene.id))

    def cast_changed(
        self, play: api.Play, scene: api.Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        self.begin(play, scene)

    def wins_ties(self, world: api.World, scene: api.Scene, actor: str) -> bool:
        return Debate(world, scene.id).kit(actor).party

    def initiative_edited(self, play: api.Play, scene: api.Scene) -> None:
        turns.carry_on(Debate(play, scene.id))

    def whose_turn(self, world: api.World, scene: api.Scene) -> tuple[str, ...]:
        stands_still = self.is_over(world, scene) or self.missing_side(world, scene)
        return () if stands_still else api.Initiative.of(world, scene.id).whose_turn

    def missing_side(self, world: api.World, scene: api.Scene) -> str:
        return Debate(world, scene.id).missing_side()

    def is_over(self, world: api.World, scene: api.Scene) -> bool:
        return Debate(world, scene.id).score.ending is not None

    def automatic_move(self, world: api.World, scene: api.Scene) -> api.Submission | None:
        return automatic_move(Debate(world, scene.id))

    def playing_themselves(self, world: api.World, scene: api.Scene) -> tuple[str, ...]:
        return playing_themselves(Debate(world, scene.id))

    def advice(self, world: api.World, scene: api.Scene, actor: str) -> api.Submission | None:
        return advice(Debate(world, scene.id), actor)

    def lineup(self, world: api.World, scene: api.Scene) -> tuple[api.Actor, ...]:
        return api.in_turn_order(world, scene)

    def badges(
        self, world: api.World, viewer: api.Viewer, scene: api.Scene, actor: api.Actor
    ) -> tuple[api.Badge, ...]:
        return (badge(Debate(world, scene.id), actor.id),)


TRIPTYCHO = api.RuleSet(
    key="debate",
    position=3,
    styles=("debate-cards.css", "debate-turn.css", "debate.css"),
    scripts=("debate.js",),
    name="Triptycho",
    tagline="Debates, played out with cards.",
    kinds=(DebateScene(),),
    sheet=DebateSheet,
    house=DebateHouse,
    glossary=glossary.terms,
    panels=PANELS,
    upgrades=UPGRADES,
    commands=(
        *DebateScene.moves,
        answers.React,
        answers.TurnOnAlly,
        blocking.Block,
        blocking.ChooseBlocker,
        turns.Discard,
        endings.SettleDeadHeat,
        professions.ChooseProfession,
        stances.SetStance,
        stances.DelegateOpponents,
        corrections.PlaceToken,
        corrections.SetCounter,
        corrections.JudgeCondition,
        corrections.AdjustDebater,
        corrections.DealAgain,
        UseScenario,
        EditTerms,
        stages.ReshapeStage,
        cards.EditCard,
        cards.EditDeck,
        cards.EditGear,
        cards.EditProfession,
        cards.EditOpponent,
        stages.EditStage,
        scenarios.EditScenario,
        DeleteItem,
    ),
    parts=(
        *SHELVES.values(),
        state.Setting,
        state.Score,
        state.Positions,
        state.Turn,
        state.Kit,
        state.Footing,
        state.Piles,
        state.Stance,
        turns.OpeningRoll,
        turns.HandCut,
        exchange.Challenge,
        exchange.ArgueRoll,
        exchange.DamageRoll,
        exchange.Compulsion,
        blocking.Passing,
        blocking.CharismaRoll,
        endings.DeadHeat,
    ),
)
