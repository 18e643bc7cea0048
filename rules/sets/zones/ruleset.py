from rules import api
from rules.sets.zones import glossary
from rules.sets.zones.advice import advice
from rules.sets.zones.area import ground, objects, pace, turns
from rules.sets.zones.area.movement import Walk
from rules.sets.zones.belongings import gifts, item_editors, item_moves
from rules.sets.zones.belongings.items import Item
from rules.sets.zones.belongings.kits import belongings_panel
from rules.sets.zones.belongings.tray import Tray, tray
from rules.sets.zones.board import Inventory, ZoneBoard, board, inventory, preparation
from rules.sets.zones.house import ZoneHouse
from rules.sets.zones.sheet import ZoneSheet
from rules.sets.zones.talk import attitudes, conversation, deals, debts, exchanges
from rules.sets.zones.theft import pockets, rob, steal
from rules.sets.zones.theft.losses import Shortfall
from rules.sets.zones.tips import GUIDE, SUMMARY
from rules.sets.zones.upgrades import UPGRADES


class ZoneScene(api.Kind):
    key = "zones"
    name = "Zone Scene"
    backdrops = ("market", "tavern")
    summary = SUMMARY
    tips = GUIDE
    most_places = api.MOST_PLACES
    moves = (
        pace.ActAs,
        pace.EndZoneTurn,
        Walk,
        objects.UseObject,
        item_moves.PickUp,
        conversation.Talk,
        item_moves.Drop,
        item_moves.ChangeGear,
        ground.PlaceActor,
    )
    # Their forms list everyone's belongings, which is too much for each push.
    other_moves = (deals.ProposeDeal, gifts.Give, steal.Steal, rob.Rob)
    last_resorts = (pace.EndZoneTurn, Walk, item_moves.Drop, item_moves.ChangeGear)
    stock_answers = api.StockAnswers(
        aim=("ask", "persuade"), words=("Tell me more.", "What do you make of all this?")
    )

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> ZoneBoard:
        return board(world, viewer, scene)

    def sideboard(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Tray:
        return tray(world, viewer, scene)

    def gm_column(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Inventory:
        return inventory(world, viewer, scene)

    def places(self, world: api.World, scene: api.Scene) -> tuple[api.Option, ...]:
        return api.place_options(ground.Ground.of(world, scene.id).board)

    def name_places(self, play: api.Play, scene: api.Scene, names: tuple[str, ...]) -> None:
        now = ground.Ground.of(play, scene.id)
        play.change(now, board=now.board.with_places(names, play.new_id))

    def begin(self, play: api.Play, scene: api.Scene) -> None:
        """It starts in free play, unless it follows a kind that was counting rounds."""
        if turns.rounds_are_counted(play, scene.id):
            api.roll_initiative(play, scene)

    def cast_changed(
        self, play: api.Play, scene: api.Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        self.begin(play, scene)

    def whose_turn(self, world: api.World, scene: api.Scene) -> tuple[str, ...]:
        return api.Initiative.of(world, scene.id).whose_turn

    def advice(self, world: api.World, scene: api.Scene, actor: str) -> api.Submission | None:
        return advice(world, scene, actor)

    def lineup(self, world: api.World, scene: api.Scene) -> tuple[api.Actor, ...]:
        return api.in_turn_order(world, scene)


ZONES = api.RuleSet(
    key="zones",
    position=4,
    styles=("zones-dock.css", "zones.css"),
    name="Zones",
    tagline="Moving about a place to talk, trade and steal.",
    kinds=(ZoneScene(),),
    sheet=ZoneSheet,
    house=ZoneHouse,
    glossary=glossary.terms,
    badges=attitudes.badges,
    ties=debts.ties,
    revealed=debts.facts,
    upgrades=UPGRADES,
    panels=(
        api.Panel("belongings", "Belongings", belongings_panel, api.PLAYERS),
        api.Panel("zones-prepare", "Prepare the zones", preparation, listed=False),
    ),
    commands=(
        *ZoneScene.moves,
        *ZoneScene.other_moves,
        pace.CountRounds,
        pace.PlayFreely,
        pace.EditTurn,
        ground.EditZones,
        ground.ToggleAwareness,
        objects.AddObject,
        objects.EditObject,
        item_editors.AddItem,
        item_editors.EditItem,
        item_editors.RevealLoss,
        rob.ResistRobbery,
        pockets.AnswerPocket,
        exchanges.Reply,
        conversation.RuleAppeal,
        deals.AnswerDeal,
        debts.RecordDebt,
        debts.SettleDebt,
        attitudes.SetAttitude,
        attitudes.AnswerShift,
    ),
    parts=(
        Item,
        Shortfall,
        ground.Ground,
        turns.ActionsLeft,
        turns.Casting,
        objects.Fixture,
        objects.ObjectCheck,
        steal.Theft,
        rob.Robbery,
        rob.Resistance,
        pockets.Pocket,
        exchanges.Remark,
        conversation.Appeal,
        conversation.SwayCheck,
        deals.Deal,
        debts.Debt,
        attitudes.Attitude,
        attitudes.AttitudeRoll,
        attitudes.Shift,
    ),
)
