import pytest

from rules.core.journal.handouts import Handout
from rules.core.views.pictures import sees_image
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal


@pytest.fixture
def letter(table):
    table.gm.write_handout(title="MARKER letter", text="MARKER text", image="marker")
    return table.world.filed(Handout)[0].id


def readers(table, handout):
    """Who can open it. All others have no trace of it, and no way to its picture."""
    names = []
    for person in (table.ann, table.bo, table.spectator):
        view = person.panel("handouts", handout)
        assert ("marker" in f"{person.knows} {view}".lower()) == bool(view.opened)
        assert sees_image(table.world, person.viewer, "marker") == bool(view.opened)
        names += [person.seat.name] if view.opened else []
    return names


def test_a_handout_is_the_gms_until_it_is_shown(table, letter):
    assert readers(table, letter) == []
    assert table.ann.panel("handouts", letter) == table.ann.panel("handouts", "never-written")
    assert not table.ann.panel("handouts", text="MARKER").page.items
    table.gm.show_handout()
    assert readers(table, letter) == ["Ann", "Bo", "Sam"]
    assert (table.ann.last.panel, table.ann.last.about) == ("handouts", letter)


def test_only_those_who_gain_it_are_told(table, letter):
    lines = len(table.spectator.lines)
    table.gm.show_handout(to="some", seats=["Ann"])
    assert readers(table, letter) == ["Ann"]
    table.gm.show_handout(seats=["Ann", "Bo"])
    assert readers(table, letter) == ["Ann", "Bo"]
    assert table.ann.log.count("shows a handout") == table.bo.log.count("shows a handout") == 1
    assert len(table.spectator.lines) == lines


def test_it_can_be_taken_from_some_and_then_from_all(table, letter):
    table.gm.show_handout()
    table.gm.show_handout(to="some", seats=["Bo"])
    assert readers(table, letter) == ["Bo"]
    assert "handout" not in table.ann.log
    assert table.bo.lines[-1].only == "GM and Bo only"
    table.gm.withdraw_handout()
    assert readers(table, letter) == []
    assert "MARKER" not in table.gm.log


def test_a_withdrawn_line_stays_away_when_the_handout_is_shown_again(table, letter):
    table.gm.show_handout()
    table.gm.show_handout(to="some", seats=["Bo"])
    table.gm.show_handout(seats=["Ann", "Bo"])
    assert table.ann.log.count("shows a handout") == 1


def test_an_edit_reaches_the_log(table, letter):
    table.gm.show_handout()
    table.gm.edit_handout(title="A receipt")
    assert table.ann.last.text == "The GM shows a handout: “A receipt”."


def test_deleting_withdraws_it_and_restoring_does_not_show_it(table, letter):
    table.gm.show_handout()
    table.gm.delete_handout()
    assert readers(table, letter) == []
    assert not table.gm.panel("handouts").page.items
    assert [cover.id for cover in table.gm.panel("handouts", "deleted").page.items] == [letter]
    assert "show-handout" not in table.gm.offers()
    table.gm.restore_handout()
    assert table.gm.panel("handouts").page.items[0].image == "marker"
    assert readers(table, letter) == []


def test_its_line_cannot_be_hidden_while_players_still_have_it(table, letter):
    table.gm.show_handout()
    with pytest.raises(Refusal, match="withdraw it instead"):
        table.gm.send(Submission("hide-line", table.gm.lines[-1].id))


def test_showing_it_to_nobody_is_refused(table, letter):
    with pytest.raises(Refusal, match="Choose who"):
        table.gm.show_handout(to="some")


def test_a_player_cannot_show_it_by_hand(table, letter):
    with pytest.raises(Refusal, match="Only the GM"):
        table.ann.send(Submission("show-handout", letter))
    assert readers(table, letter) == []
