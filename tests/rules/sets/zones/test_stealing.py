import pytest

from rules.core.views.dock import moves
from rules.engine.forms.offers import Submission
from rules.engine.play import Chance
from rules.engine.refusal import Question
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from rules.replay.table import MemoryTable
from rules.sets.zones.sheet import ZoneSheet
from rules.testing.secrecy import with_new_ids_in_order
from rules.testing.table import counting_ids
from tables.live.pages.screens import Screens, Viewpoint
from tests.rules.sets.zones.looking import has, in_sight, kit, left, money, refused, shown


def steal(table, haul, face=1, **choices):
    table.dice(face)
    table.ann.steal(haul=haul, **choices)


def test_a_roll_equal_to_the_score_steals_unnoticed_and_offers_a_silent_move(rounds):
    rounds.ann.walk(zone="Yard")
    rounds.gm.place_in_zone(actor="Corvin", zone="Yard")
    steal(rounds, "Key", 12)
    assert "Key" in has(rounds, "Isaude")
    assert "Key" not in has(rounds, "Corvin")
    assert left(rounds.ann) == "0 round actions, 2 quick actions, 0 moves, 1 silent move"
    assert rounds.ann.offer("walk").label == "Move silently"
    rounds.ann.walk(zone="Gate")
    assert rounds.ann.last.text == "Isaude moves to Gate without a sound."
    assert rounds.bo.last.text == "Isaude moves to Gate."
    with refused("no move left"):
        rounds.ann.walk()


def test_a_failed_roll_still_gets_it_but_is_noticed_and_ends_the_movement(rounds):
    steal(rounds, "Key", 13)
    assert "Key" in has(rounds, "Isaude")
    assert "Isaude steals from Corvin: Noticed" in rounds.bo.log
    assert "Isaude gets Key, but is seen, and cannot move again this turn." in rounds.bo.log
    assert left(rounds.ann) == "0 round actions, 2 quick actions, 0 moves"
    with refused("cannot move again this turn"):
        rounds.ann.walk()
    assert not [f for f in rounds.ann.board.zones[0].figures if f.unaware]


def test_in_free_play_a_caught_thief_stays_put_until_doing_something_else(hall):
    steal(hall, "Key", 20)
    assert "cannot move until their next action" in hall.bo.log
    assert "walk" not in hall.ann.offers()
    hall.ann.drop_items(items=["Key"])
    assert "walk" in hall.ann.offers()


def test_a_caught_thiefs_dock_does_not_lead_with_dropping_the_haul(hall):
    steal(hall, "Key", 20)
    commands = [form.offer.command for form in moves(hall.world, hall.ann.viewer).forms]
    assert commands.index("talk") < commands.index("drop-items")


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"haul": "Corvin: money", "amount": 33}, "from 1 to 32"),
        ({"haul": "Sword"}, "Sword is held"),
        ({"haul": "Cloak"}, "Cloak is worn"),
        ({"haul": "Crate"}, "too bulky"),
        ({"haul": "Locket"}, "Mira is alert"),
    ],
)
def test_a_theft_that_is_not_allowed_is_refused_and_not_spent(rounds, choices, reason):
    rounds.gm.toggle_awareness(actor="Mira")
    with refused(reason):
        rounds.ann.steal(**choices)
    assert left(rounds.ann).startswith("1 round action")


def test_the_victim_must_be_nearby(hall):
    hall.ann.walk(zone="Yard")
    with refused("Nobody is near Isaude"):
        hall.ann.steal()


def test_a_thief_is_offered_only_what_is_in_sight(hall):
    assert "Key" in hall.ann.knows
    assert "Ledger" not in hall.ann.knows
    assert "Letter" not in hall.ann.knows


def test_a_short_purse_gives_what_it_has(hall):
    steal(hall, "Corvin: money", amount=32)
    assert (money(hall, "Isaude"), money(hall, "Corvin")) == (30, 0)
    steal(hall, "Corvin: money")
    assert "Isaude gets nothing" in hall.ann.last.lines[0]


def test_onlookers_are_not_told_how_much_a_clumsy_thief_got(hall):
    steal(hall, "Corvin: money", 20)
    assert "Isaude gets 20ʂ" in hall.ann.log
    assert "20ʂ" not in hall.bo.log


def frames(table, moves):
    """Everything that the victim and a spectator are sent, on a copy of the table."""
    copy = MemoryTable(RULEBOOK, table.world, Chance(lambda sides: 1, counting_ids(10**9), int))
    world = StoredWorld(RULEBOOK, table.world)
    screens, viewpoints = (
        Screens(world),
        [Viewpoint(table.bo.seat), Viewpoint(table.spectator.seat)],
    )
    sent = {viewpoint: [] for viewpoint in viewpoints}
    for viewpoint in viewpoints:
        screens.regions(viewpoint)
    for command, choices in moves:
        outcome = copy.do(table.ann.seat, command, "", choices)
        pushed = screens.update(world.commit(outcome.changes), outcome.written, outcome.revised)
        for viewpoint, frame in pushed.items():
            sent[viewpoint].append(frame)
    return [with_new_ids_in_order("\0".join(each)) for each in sent.values()]


@pytest.mark.parametrize("haul", ["Locket", "Mira: money", "Key"])
def test_others_get_the_same_bytes_as_for_the_visible_moves_alone(rounds, haul):
    rounds.ann.set_habits(auto_roll=False)
    theft = [("steal", {"haul": haul}), ("roll", {})]
    visible = [("drop-items", {"items": ["Dagger"]}), ("walk", {}), ("end-zone-turn", {})]
    assert frames(rounds, theft) == ["", ""]
    innocent = frames(rounds, visible)
    assert all("moves to Yard" in sent for sent in innocent)
    assert frames(rounds, theft + visible) == innocent


def test_nothing_that_the_victim_can_open_or_export_changes(hall):
    sheet = ZoneSheet.of(hall.world, hall.actor("Mira").id)
    before = hall.bo.knows, sheet.fields(hall.world), hall.spectator.knows
    steal(hall, "Locket")
    steal(hall, "Mira: money")
    hall.gm.undo()
    hall.gm.redo()
    sheet = ZoneSheet.of(hall.world, sheet.owner)
    assert (hall.bo.knows, sheet.fields(hall.world), hall.spectator.knows) == before
    assert (has(hall, "Mira"), money(hall, "Mira")) == (["Letter"], 18)
    assert (kit(hall.bo).bulk, kit(hall.bo).money) == (2, 50)
    assert kit(hall.gm, "Mira").shortfall == 32
    assert "Locket" not in in_sight(hall.ann).get("Mira", {})


def test_a_stolen_item_is_not_known_again_by_its_id(hall):
    steal(hall, "Locket")
    hall.ann.drop_items(items=["Locket"])
    assert hall.bo.board.zones[0].things[0].id not in repr(kit(hall.bo))


@pytest.mark.parametrize(
    "reach",
    [
        lambda t: t.bo.drop_items(items=["Locket", "Letter"]),
        lambda t: t.bo.change_gear(change="Hold Locket"),
        lambda t: t.bo.propose_deal(partner="Corvin", give=["Locket"]),
        lambda t: t.bo.edit_sheet("Mira: Zones", gear="Gold locket\nLetter"),
        lambda t: t.gm.reveal_loss("Locket"),
    ],
    ids=["dropping", "holding", "offering", "editing", "revealed"],
)
def test_the_victim_finds_a_loss_by_reaching_for_it_and_is_not_told_by_whom(rounds, reach):
    steal(rounds, "Locket")
    rounds.ann.end_zone_turn()
    seen = rounds.spectator.log
    reach(rounds)
    assert "Mira finds something missing: Gone\nLocket" in rounds.bo.log
    assert "steals" not in rounds.bo.log
    assert shown(rounds.bo) == {"Letter": "carried"}
    assert left(rounds.bo) == "1 round action, 2 quick actions, 1 move"
    assert rounds.spectator.log == seen


@pytest.mark.parametrize(
    ("reach", "remains"),
    [
        (lambda t: t.bo.propose_deal(partner="Corvin", **{"Give ʂ": 40}), 18),
        (lambda t: t.bo.edit_sheet("Mira: Zones", money=55), 23),
        (lambda t: t.gm.reveal_loss(t.actor("Mira").id), 18),
    ],
)
def test_missing_money_is_found_in_the_same_ways(hall, reach, remains):
    steal(hall, "Mira: money")
    reach(hall)
    assert "Mira finds something missing: Gone\n32ʂ" in hall.bo.log
    assert kit(hall.bo).money == money(hall, "Mira") == remains
    assert "answer-deal" not in hall.gm.offers()
    assert "reveal-loss" not in hall.gm.offers()


def test_editing_something_else_finds_nothing(hall):
    steal(hall, "Locket")
    steal(hall, "Mira: money")
    hall.bo.edit_sheet("Mira: Zones", WIT=14, gear="Locket\nLetter\nQuill")
    hall.sheet("Mira", "Zones", money=30)
    assert "missing" not in hall.bo.log
    assert (has(hall, "Mira"), money(hall, "Mira")) == (["Letter", "Quill"], 0)


def test_a_second_thief_is_not_refused_and_gets_nothing(hall):
    steal(hall, "Key")
    hall.dice(1)
    hall.bo.steal(haul="Key")
    assert "Mira gets nothing" in hall.bo.last.lines[0]
    assert "Key" not in has(hall, "Mira")


def test_only_the_thief_waits_for_the_roll(hall):
    hall.ann.set_habits(auto_roll=False)
    hall.ann.steal(haul="Locket")
    (prompt,) = hall.ann.view("prompts").prompts
    assert prompt.only == "GM and Ann only"
    assert "AGI roll: 12 or under" in prompt.text
    with refused("must wait for the roll"):
        hall.ann.walk()
    hall.bo.change_gear(change="Hold Locket")
    hall.dice(1)
    hall.ann.roll()
    assert "out of reach" in hall.ann.last.lines[0]
    assert shown(hall.bo)["Locket"] == "held"


def test_the_gm_can_steal_for_an_npc_without_marking_anyone(hall):
    with pytest.raises(Question, match="not marked as unaware"):
        hall.gm.steal(haul="Ring")
    before = hall.ann.knows
    hall.dice(1)
    hall.gm.steal(haul="Ring", confirmed=True)
    assert "Ring" in has(hall, "Corvin")
    assert hall.ann.knows == before


def test_the_gm_cannot_move_a_loss_and_so_double_it(hall):
    (locket, _) = kit(hall.bo).things
    steal(hall, "Locket")
    with refused("has been stolen"):
        hall.gm.send(Submission("edit-item", locket.id))


def test_a_modifier_changes_the_score_and_the_gm_can_overrule(hall):
    assert "60% to go unnoticed" in hall.ann.offer("steal").hint
    steal(hall, "Key", 14)
    hall.gm.override(bonuses="crowd +2")
    assert hall.ann.last.rows[0].words() == "[14] 14 or under: Isaude's AGI 12, +2 crowd = 14"
    assert hall.ann.last.verdict == "Unnoticed"
    hall.gm.undo()
    hall.gm.override(outcome="success")
    assert hall.ann.last.verdict == "Unnoticed, as the GM rules"
    assert has(hall, "Isaude").count("Key") == 1


def test_a_thiefs_first_coins_do_not_show_on_their_profile(table):
    table.start("zones")
    table.sheet("Corvin", "Zones", money=5)
    table.gm.toggle_awareness(actor="Corvin")
    thief = table.actor("Isaude").id
    before = table.bo.panel("actor", thief)
    table.ann.steal(haul="Corvin: money")
    table.dice(1)
    table.ann.roll()
    assert money(table, "Isaude") == 5
    assert table.bo.panel("actor", thief) == before
