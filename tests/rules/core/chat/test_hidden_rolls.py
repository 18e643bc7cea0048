import pytest

from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal


def reveal(person, id):
    person.send(Submission("reveal-roll", id))


def readers(table, words="= 77"):
    return " ".join(person.seat.name for person in table.people if words in person.log)


def roll(table, person, command):
    table.dice(77)
    person.say(text=f"{command} 1d100")
    return table.log[-1]


@pytest.mark.parametrize(("who", "command"), [("gm", "/gmr"), ("ann", "/gmr"), ("ann", "/br")])
def test_the_gm_makes_a_hidden_roll_public_once(table, who, command):
    id = roll(table, getattr(table, who), command)
    assert table.gm.lines[-1].concealed
    with pytest.raises(Refusal, match="Only the GM"):
        reveal(table.ann, id)
    reveal(table.gm, id)
    assert readers(table) == "GM Ann Bo Sam"
    assert table.bo.last.title.startswith("Made public: ")
    assert not any(line.concealed for line in table.gm.lines)
    with pytest.raises(Refusal, match="public already"):
        reveal(table.gm, id)


def test_what_a_player_hid_from_the_gm_stays_hidden(table):
    id = roll(table, table.ann, "/selfroll")
    with pytest.raises(Refusal, match="no longer there"):
        reveal(table.gm, id)
    assert readers(table) == "Ann"


def test_an_open_roll_and_a_whisper_are_no_hidden_rolls(table):
    table.dice(77)
    table.ann.say(text="/w gm I take [[1d100]] coins")
    for id in (table.log[-1], roll(table, table.ann, "/r")):
        with pytest.raises(Refusal, match="not a hidden roll"):
            reveal(table.gm, id)


def test_it_goes_to_those_who_were_in_its_scene_whatever_is_on_now(table):
    table.start("travel", cast=["Isaude"], private=True)
    id = roll(table, table.gm, "/gmr")
    table.gm.set_aside()
    table.start("travel", title="The road")
    assert table.gm.offer("reveal-roll", id).label == "Show this roll to GM and Ann only"
    reveal(table.gm, id)
    assert readers(table) == "GM Ann"


def test_a_roll_from_one_half_of_a_split_party_stays_with_that_half(table):
    table.start("travel")
    table.gm.split_party(who=["Mira"], kind="travel", title="Cellar")
    reveal(table.gm, roll(table, table.ann, "/br"))
    assert readers(table) == "GM Ann"


def test_a_roll_from_a_scene_that_no_player_saw_has_nobody_to_go_to(table):
    table.start("travel", cast=["Corvin"], private=True)
    id = roll(table, table.gm, "/gmr")
    table.gm.set_aside()
    with pytest.raises(Refusal, match="not a hidden roll"):
        reveal(table.gm, id)


def test_secret_rows_are_shown_unless_the_roll_was_undone(table):
    table.start("dialog")
    table.gm.make_statement(text="I never left", intent="lie")
    table.ann.detect_lie(statement="never left")
    table.dice(7, 8)
    table.gm.rule_detection()
    table.ann.roll()
    (whole,) = (line for line in table.gm.lines if line.concealed)
    assert any(row.only for row in whole.body.rows)
    assert not any(line.concealed for line in table.ann.lines)
    table.gm.undo()
    with pytest.raises(Refusal, match="undone"):
        reveal(table.gm, whole.id)
    table.gm.redo()
    reveal(table.gm, whole.id)
    shown, told = table.spectator.last.rows, table.spectator.last.words()
    assert [row.words() for row in shown] == [row.words() for row in whole.body.rows]
    assert not any(row.only for row in shown)
    table.gm.undo()
    assert [line.struck for line in table.spectator.lines if line.body.words() == told] == [True]
    table.gm.redo()
    assert [line.struck for line in table.spectator.lines if line.body.words() == told] == [False]
