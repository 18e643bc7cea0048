import pytest
from django.template.loader import render_to_string
from msgspec.structs import replace

from rules.core.panels import Query
from rules.core.scenes.scene import Scene
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Question, Refusal
from rules.registry import RULEBOOK
from rules.sets.debate.library.items import Deck, Gear, Opponent, Profession, Scenario
from rules.sets.debate.library.shelves import cards_named, shelf
from rules.sets.debate.library.text import effects_text, face
from rules.sets.debate.sheet import DebateSheet
from rules.sets.debate.starter import STARTER
from rules.sets.debate.starter.shorthand import bonus, counter, give, only, other, own
from rules.sets.debate.views.panels import SHELVES


def found(table, shelf, text):
    return [item for _, item in table.gm.panel("debate-library", shelf, text=text).page.items]


def test_the_starter_set_is_all_there(table):
    sizes = [len(shelf(table.world, kind)) for kind in (Profession, Gear, Opponent, Scenario)]
    decks = [cards_named(table.world, deck.cards) for deck in shelf(table.world, Deck)]
    assert sizes == [4, 8, 8, 3]
    assert [len(deck) for deck in decks] == [20] * 4
    assert len({face(card).dice + face(card).text for deck in decks for card in deck}) >= 48
    assert len({deck[0].trait for deck in decks}) == 4
    assert all(id in STARTER for each in shelf(table.world, Opponent) for id in each.cards)


def test_every_starter_item_survives_its_own_editor(table):
    for item in STARTER.values():
        table.gm.do(f"edit-{item.noun.lower()}", item.id)
        saved = table.world.part(item.id)
        for name in set(item.__struct_fields__) - {"rank"}:
            was, now = getattr(item, name), getattr(saved, name)
            assert was == now or (name in ("cards", "gear") and sorted(was) == sorted(now))


def test_a_cards_text_is_made_from_what_the_gm_chose(table):
    effect = {"1 what": "counter", "1 amount": -2, "1 moment": "fails"}
    table.gm.edit_card(name="Bluster", trait="Comical", skill="D8 + 2d4", range=1, **effect)
    (card,) = found(table, "Cards", "bluster")
    assert (card.dice, card.text) == ("Argue 1d8+2d4", "Range 1. If rebutted, 2 toward defeat.")


@pytest.mark.parametrize(
    ("effects", "carrier", "text"),
    [
        (
            (own("heal", 2, "lands"), own("draw", 1, "lands")),
            "hostile",
            "If it lands, regain 2 WP and draw 1 card.",
        ),
        (
            (only("not-against", "Charming", bonus("Rebuttal", 2)),),
            "reaction",
            "Against any but Charming, +2 Rebuttal.",
        ),
        ((other("damage", 3, "rebuts"),), "reaction", "If you rebut, the attacker loses 3 WP."),
        ((give("Argue", "1d6"),), "strategy", "+1d6 to the target's next Argue."),
        (
            (only("with", "Aggressive", counter(1)),),
            "passive",
            "When you play an Action and your card is Aggressive, 1 toward victory.",
        ),
    ],
)
def test_effects_read_as_sentences(effects, carrier, text):
    assert effects_text(effects, carrier) == text


@pytest.mark.parametrize(
    ("command", "choices", "reason"),
    [
        ("edit-card", {"kind": "reaction", "1 what": "force"}, "could loop"),
        ("edit-gear", {"1 what": "force"}, "could loop"),
        ("edit-card", {"1 what": "heal", "1 moment": "rebuts"}, "never happens"),
        ("edit-card", {"kind": "strategy", "1 what": "draw", "1 condition": "with"}, "no test"),
        ("edit-card", {"1 what": "counter", "1 amount": 0}, "do nothing"),
        ("edit-card", {"1 what": "draw", "1 amount": -1}, "1 or more"),
        ("edit-card", {"kind": "strategy"}, "needs an effect"),
        ("edit-card", {"skill": "", "impact": ""}, "needs an effect"),
        ("edit-card", {"skill": "lots"}, "write dice as in"),
        ("edit-card", {"skill": "9d6"}, "up to 6 dice"),
        ("edit-deck", {}, "from 1 to 60 cards"),
        ("edit-opponent", {}, "at least one"),
        ("edit-stage", {"The gallery connects to": []}, "no way from The gallery"),
        ("edit-scenario", {"reach": 3, "start": 3}, "between the ends"),
        ("edit-scenario", {"wins": [], "rounds": 0}, "some way to win"),
        ("edit-scenario", {"Outcome 1": "Victory"}, "say what happens"),
    ],
)
def test_the_editors_refuse_what_could_not_be_played(table, command, choices, reason):
    with pytest.raises(Refusal, match=reason):
        table.gm.do(command, name="Mine", **choices)


def test_a_copy_leaves_the_original(table):
    table.gm.edit_card("card-jeer", name="Jeer louder", copy=True)
    assert [card.name for card in found(table, "Cards", "jeer")] == ["Jeer louder", "Jeer"]


def test_a_copy_gets_a_name_of_its_own(table):
    for _ in range(2):
        table.gm.edit_card("card-jeer", copy=True)
    names = {card.name for card in found(table, "Cards", "jeer")}
    assert names == {"Jeer", "Jeer (copy)", "Jeer (copy 2)"}


def test_harm_is_aimed_at_the_target_and_help_at_yourself(table):
    table.gm.edit_card(name="Barb", **{"1 what": "damage", "2 what": "heal"})
    (card,) = found(table, "Cards", "barb")
    assert card.text.lower() == "the target loses 1 wp and regain 1 wp."


@pytest.mark.parametrize(
    ("item", "users"),
    [
        ("Jester's deck", "used by Mira and the profession Jester, who will keep it"),
        ("Heckler", "used by the scenario After curfew"),
        ("scenario-gate", "Nothing uses it"),
    ],
)
def test_deleting_says_who_uses_it(table, item, users):
    table.sheet("Mira", "Triptycho", profession="Jester")
    with pytest.raises(Question, match=users):
        table.gm.delete_debate_item(item)


def test_editing_or_deleting_a_card_leaves_a_running_debate_alone(table):
    table.arm("Corvin", STARTER["card-jeer"])
    table.open()
    table.gm.edit_card("card-jab", name="Feeble", impact="")
    with pytest.raises(Question):
        table.gm.delete_debate_item("card-jab")
    table.gm.delete_debate_item("card-jab", confirmed=True)
    table.exchange("Jab", "Corvin", dice=(6,))
    assert table.will("Corvin") == 8
    table.gm.deal_again("Mira")
    assert "Jab" not in table.hand("Mira")
    with pytest.raises(Refusal, match="no longer there"):
        table.gm.send(Submission("edit-card", "card-jab"))


def test_the_last_card_of_a_deck_cannot_be_deleted(table):
    table.gm.edit_deck(name="Thin", **{"Plain Speaking": 3})
    with pytest.raises(Refusal, match="leave Thin with no cards"):
        table.gm.delete_debate_item("card-plain-speaking", confirmed=True)


def test_a_scenario_of_the_gms_own_sets_up_a_prepared_scene(table):
    table.gm.edit_stage(name="Bridge", added="The far bank")
    lineup = {"Opponent 1": "Heckler", "1 position": 4, "Opponent 2": "Heckler"}
    table.gm.edit_scenario(name="Toll", stage="Bridge", party_position=2, rounds=2, **lineup)
    table.gm.prepare_scene(kind="debate")
    table.gm.use_scenario(scenario="After curfew")
    table.gm.use_scenario(scenario="Toll")
    assert "Heckler" not in table.ann.knows
    table.gm.cut_to()
    board = table.ann.board
    placed = {
        token.name: spot.name
        for spot, tokens in zip(board.stage.spots, board.tokens, strict=True)
        for token in tokens
    }
    assert placed == {
        "Isaude": "The floor",
        "Mira": "The floor",
        "Heckler": "The far bank",
        "Heckler 2": "The gallery",
    }
    assert table.ann.board.score.round == "Round 1 of 2"


def test_a_position_that_a_file_puts_off_the_stage_is_read_as_one_on_it(table):
    table.start("debate")
    positions = table.debate.positions
    table.world.commit({positions.id: replace(positions, at=dict.fromkeys(positions.at, ""))})
    assert table.debate.positions == positions


def test_a_scenario_starts_a_running_debate_again(table):
    table.open()
    table.gm.set_counter(counter=4)
    table.gm.use_scenario(scenario="voice in the well")
    assert (table.counter, table.ending, table.will("Hollow Oracle")) == (-2, None, 27)


def test_a_sheet_follows_its_profession_until_it_is_changed(table):
    table.sheet("Mira", "Triptycho", **DebateSheet.ready_made["Jester"])
    table.gm.edit_house("debate.house", starting_will=12)
    table.sheet("Isaude", "Triptycho", will=20, deck="Jester's deck", gear=["Silver Flask"])
    table.start("debate")
    mira, isaude = (table.debate.kit(table.actor(name).id) for name in ("Mira", "Isaude"))
    assert "Jester. If you rebut" in repr(table.bo.view("sheets"))
    assert (mira.full_will, mira.gear[0].name) == (12, "Belled Cap")
    assert (isaude.full_will, isaude.cards, len(isaude.gear)) == (20, mira.cards, 1)
    assert DebateSheet.of(table.world, table.actor("Corvin").id).ratings(table.world) == {
        "Will Points": 14,
        "Speed": 1,
    }


def test_every_shelf_and_panel_can_be_drawn(table):
    with pytest.raises(Refusal, match="No debate"):
        table.ann.panel("debate-dossiers")
    table.gm.prepare_scene(kind="debate", newcomers="Rook")
    (scene,) = table.world.filed(Scene, "prepared")
    table.start("debate")
    shown = [("debate-library", name, kind.noun) for name, kind in SHELVES.items()]
    shown += [("debate-prepare", scene.id, "Sceptic"), ("debate-dossiers", "", "Flat Objection")]
    for key, about, words in shown:
        context = {"view": table.gm.panel(key, about), "query": Query(about)}
        assert words in render_to_string(RULEBOOK.panel_template(key), context)
