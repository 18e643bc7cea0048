from collections import defaultdict

from rules import api
from rules.sets.dialog import comparisons, glossary, relationships, tips
from rules.sets.dialog.checks import (
    appeals,
    attempts,
    claims,
    confrontations,
    doubts,
    findings,
    influence,
    intents,
    lie_detection,
    retries,
)
from rules.sets.dialog.gm_column import Column, column
from rules.sets.dialog.house import DialogHouse
from rules.sets.dialog.modifiers import RELATIONSHIPS
from rules.sets.dialog.panels import PANELS
from rules.sets.dialog.sheet import DialogSheet
from rules.sets.dialog.upgrades import UPGRADES


class DialogScene(api.Kind):
    key = "dialog"
    backdrops = ("study", "tavern", "street")
    keeps_record = True
    prepares_evidence = True
    name = "Dialog Scene"
    summary = tips.SUMMARY
    tips = tips.RUNNING
    moves = (influence.Influence, lie_detection.DetectLie, claims.CheckClaim, api.MakeStatement)
    other_moves = (doubts.Doubt, comparisons.CompareStatements)
    last_resorts = (api.MakeStatement,)
    stock_answers = api.StockAnswers(
        goal=("tell us the rest", "help us", "give us a name"),
        approach=("a kind word", "plain speaking", "a long silence"),
    )
    line_tools = (api.RecordLine,)
    listener_tools = (doubts.DoubtLine,)

    def cast_changed(
        self, play: api.Play, scene: api.Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        doubts.note_departures(play, scene, left)

    def confronted(self, play: api.Play, scene: api.Scene, challenge: api.Challenge) -> bool:
        confrontations.ask_to_confront(play, scene, challenge)
        return True

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> api.CaseBoard:
        return api.case_board(world, viewer, scene)

    def gm_column(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Column:
        return column(world, viewer, scene)

    def badges(
        self, world: api.World, viewer: api.Viewer, scene: api.Scene, actor: api.Actor
    ) -> tuple[api.Badge, ...]:
        """How an NPC regards the player characters here."""
        if actor.pc or not viewer.is_gm:
            return ()
        party = [other for other in scene.actors(world) if other.pc]
        regarded = defaultdict(list)
        for other in party:
            regarded[relationships.regard(world, actor.id, other.id)].append(other.name)
        return tuple(
            api.Badge(
                RELATIONSHIPS[level].name + (f": {api.listed(names)}" if len(regarded) > 1 else ""),
                api.GMS.label(world),
            )
            for level, names in regarded.items()
            if level != relationships.STRANGER
        )


KINGSMARK = api.RuleSet(
    key="dialog",
    position=1,
    styles=("dialog.css",),
    name="Kingsmark",
    tagline="Interrogations and bargains, talked out and tested.",
    kinds=(DialogScene(),),
    sheet=DialogSheet,
    house=DialogHouse,
    upgrades=UPGRADES,
    glossary=glossary.terms,
    panels=PANELS,
    ties=relationships.ties,
    action_points=lambda world, scene: DialogHouse.of(world, scene.id).action_points,
    commands=(
        influence.Influence,
        lie_detection.DetectLie,
        claims.CheckClaim,
        *DialogScene.other_moves,
        doubts.DoubtLine,
        intents.SetIntent,
        influence.RuleInfluence,
        appeals.AnswerAppeal,
        lie_detection.RuleDetection,
        claims.RuleCheck,
        confrontations.RuleChallenge,
        findings.Release,
        retries.AllowRetry,
        relationships.SetRelationship,
        relationships.SettleDealings,
    ),
    parts=(
        doubts.FormerCast,
        intents.IntentWanted,
        attempts.Attempt,
        influence.InfluenceRequest,
        influence.InfluenceRoll,
        appeals.Appeal,
        lie_detection.DetectionRequest,
        lie_detection.DetectionRoll,
        lie_detection.Composure,
        lie_detection.Surroundings,
        claims.CheckRequest,
        claims.CheckRoll,
        confrontations.ChallengeRequest,
        confrontations.ChallengeRoll,
        findings.Finding,
        relationships.Regard,
        relationships.Dealings,
    ),
)
