from rules import api
from rules.sets.maneuvers import glossary, tips
from rules.sets.maneuvers.advice import advice
from rules.sets.maneuvers.attempts import accounts, resolution, rulings
from rules.sets.maneuvers.attempts.declaration import MakeManeuver
from rules.sets.maneuvers.board import ManeuversBoard, board
from rules.sets.maneuvers.dice.banked_dice import Brace
from rules.sets.maneuvers.encounter import disguises, setting, turns
from rules.sets.maneuvers.encounter.bearing import Bearing
from rules.sets.maneuvers.encounter.corrections import EditBearing
from rules.sets.maneuvers.encounter.floor import KIND, Floor, hand_over, speaker_in
from rules.sets.maneuvers.house import ManeuversHouse
from rules.sets.maneuvers.panels import PANELS
from rules.sets.maneuvers.people import revealed, secrets, threats, upkeep
from rules.sets.maneuvers.people.relationships import Rapport, ties
from rules.sets.maneuvers.responses import choices, punch, response_rolls, waits
from rules.sets.maneuvers.screen import Screen, screen
from rules.sets.maneuvers.sheet import BLEND, FATIGUE, GRIT, WILLPOWER, ManeuversSheet
from rules.sets.maneuvers.upgrades import UPGRADES

ASIDES = (Brace, upkeep.Invest, disguises.TakeGuise, waits.KeepListening)


class Asides(api.Frozen):
    """What can be done whoever holds the floor, and so is not redrawn as the talk goes on."""

    offers: tuple[api.Offer, ...]
    old_threats: tuple[api.Offer, ...]


class SocialScene(api.Kind):
    key = KIND
    name = "Social Scene"
    backdrops = ("hall", "tavern")
    summary = tips.SUMMARY
    tips = tips.RUNNING
    moves = (
        MakeManeuver,
        choices.Interrupt,
        choices.WalkAway,
        choices.Insult,
        punch.Punch,
        turns.YieldFloor,
        turns.Rejoin,
    )
    last_resorts = (turns.YieldFloor, choices.WalkAway, choices.Insult, punch.Punch)
    stock_answers = api.StockAnswers(
        maneuver=("converse", "influence", "impress"), to=(turns.NOBODY.value,)
    )

    def hand(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Asides | None:
        found = tuple(api.offers(world, viewer, ASIDES, scene.id))
        old_threats = tuple(api.offers(world, viewer, [threats.RecallThreat]))
        return Asides(found, old_threats) if found or old_threats else None

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> ManeuversBoard:
        return board(world, viewer, scene)

    def gm_column(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Screen:
        return screen(world, viewer, scene)

    def begin(self, play: api.Play, scene: api.Scene) -> None:
        hand_over(play, scene.id)

    def cast_changed(
        self, play: api.Play, scene: api.Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        turns.leave_floor(play, scene.id, left)

    def whose_turn(self, world: api.World, scene: api.Scene) -> tuple[str, ...]:
        speaker = speaker_in(world, scene.id)
        return (speaker.id,) if speaker else ()

    def advice(self, world: api.World, scene: api.Scene, actor: str) -> api.Submission | None:
        return advice(world, scene.id, actor)

    def badges(
        self, world: api.World, viewer: api.Viewer, scene: api.Scene, actor: api.Actor
    ) -> tuple[api.Badge, ...]:
        if not (actor.is_open or viewer.is_gm):
            return ()
        sheet, house = ManeuversSheet.of(world, actor.id), ManeuversHouse.of(world, scene.id)
        left, most = sheet.willpower_left(house), sheet.rating(house, WILLPOWER)
        tired = sheet.rating(house, FATIGUE)
        pools = f"Willpower {left}/{most}" + (f" · Fatigue {tired}" if tired else "")
        if actor.pc:
            return (api.Badge(pools, gauge=(left, most)),)
        grit, blend = sheet.rating(house, GRIT), sheet.rating(house, BLEND)
        only = "" if actor.is_open else api.GMS.label(world)
        return (api.Badge(f"Grit {grit} · Blend {blend} · {pools}", only),)


SOCIAL_MANEUVERS = api.RuleSet(
    key=KIND,
    position=2,
    styles=("maneuvers-dock.css", "maneuvers.css"),
    scripts=("maneuvers.js",),
    name="Social maneuvers",
    tagline="Conversations in which one speaker holds the floor.",
    kinds=(SocialScene(),),
    sheet=ManeuversSheet,
    house=ManeuversHouse,
    glossary=glossary.terms,
    panels=PANELS,
    ties=ties,
    revealed=revealed.facts,
    upgrades=UPGRADES,
    commands=(
        *SocialScene.moves,
        *ASIDES,
        rulings.RuleManeuver,
        rulings.RewardRoleplay,
        accounts.GiveAccount,
        waits.Listen,
        waits.TakeIt,
        punch.StrikeFirst,
        threats.RecallThreat,
        turns.EditFloor,
        EditBearing,
        setting.EditSetting,
        secrets.AddSecret,
        secrets.EditSecret,
        upkeep.SetDisposition,
        upkeep.EditRelationship,
        upkeep.Rest,
    ),
    parts=(
        Floor,
        Bearing,
        Rapport,
        setting.Setting,
        secrets.Secret,
        revealed.Impression,
        rulings.Declared,
        resolution.BackgroundRoll,
        resolution.ManeuverRoll,
        accounts.Account,
        waits.Pause,
        waits.Appeal,
        response_rolls.Leaving,
        response_rolls.SupportRoll,
        response_rolls.ContestRoll,
        punch.FirstBlow,
        punch.BlowRoll,
        disguises.GuiseRoll,
    ),
)
