import pytest

from rules.core.names.former_names import FormerNames
from rules.core.names.link_targets import suggestions, targets


def leads_to(person, name):
    target = targets(person.table.world, person.viewer, [name]).get(name)
    return target and target.panel


def offered(person, typed):
    return [each.name for each in suggestions(person.table.world, person.viewer, typed)]


def test_a_link_leads_only_to_what_the_seat_knows(table):
    table.gm.add_actor(name="Odile Quill")
    table.gm.write_handout(title="Quill's letter")
    table.gm.add_note(title="Quill's plan", text="Flee", seen_by="everyone")
    table.ann.add_note(title="Quill's diary")
    assert leads_to(table.gm, " odîle  QUILL") == "actor"
    assert offered(table.gm, "qui") == ["Quill's letter", "Quill's plan", "Odile Quill"]
    assert not leads_to(table.ann, "Odile Quill")
    assert offered(table.ann, "qui") == []

    table.gm.make_known("Odile Quill")
    table.gm.show_handout(to="some", seats=["Ann"])
    assert leads_to(table.ann, "Odile Quill") == "casebook-subject"
    assert offered(table.ann, "qui") == ["Quill's letter", "Odile Quill"]
    assert offered(table.bo, "qui") == ["Odile Quill"]


def test_a_scene_is_a_gms_to_link_to(table):
    table.gm.improvise(title="The quay")
    assert (leads_to(table.gm, "the quay"), leads_to(table.ann, "the quay")) == ("scene", None)


def test_a_link_outlasts_a_renaming_but_a_secret_name_stays_secret(table):
    table.gm.add_actor(name="The murderer")
    table.gm.edit_actor("The murderer", name="Odile Quil")
    table.gm.write_handout(title="A letter", text="Ask [[odile quil]].")
    table.gm.edit_actor("Odile Quil", name="Odile Quill")
    table.gm.make_known("Odile Quill")
    table.gm.edit_actor("Odile Quill", name="Lady Odile")
    names = ("The murderer", "Odile Quil", "Odile Quill", "Lady Odile")
    assert all(leads_to(table.gm, name) for name in names)
    assert [bool(leads_to(table.ann, name)) for name in names] == [False, True, True, True]
    assert offered(table.ann, "odile") == ["Lady Odile"]


def test_former_names_go_with_their_owner(table):
    table.gm.add_note(title="Plan")
    table.gm.edit_note("Plan", title="Scheme")
    assert leads_to(table.gm, "Plan") == "journal"
    table.gm.edit_note("Scheme", deleted=True)
    assert not table.world.filed(FormerNames)


@pytest.mark.parametrize("name", ["Odile", "221B Baker Street", "3 Keys", "D'Arcy", "Room D4"])
def test_in_chat_a_name_is_a_link_and_dice_still_roll(table, name):
    table.dice(3, 4)
    table.ann.say(text=f"[[{name}]] owes [[2d6]], says [[Bram|he]]")
    assert table.bo.last.text == f"[[{name}]] owes 7, says [[Bram|he]]"
