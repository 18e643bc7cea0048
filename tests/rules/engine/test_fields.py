from fractions import Fraction
from typing import Annotated

import pytest
from msgspec import Meta

from rules.core.rolls.roll_commands import Faces
from rules.core.time.clock import TimeOfDay
from rules.engine.forms.fields import Flag, Number, Option, Pick, Picks, Text
from rules.engine.forms.modifiers import Bonus, Modifiers
from rules.engine.forms.name_lists import Names
from rules.engine.forms.offers import Conflict, Forecast, Offer, Submission, cleaned
from rules.engine.forms.struct_fields import fields_of
from rules.engine.parts import Frozen
from rules.engine.refusal import Refusal

OPTIONS = (Option("a", "A", barred="Not yet."), Option("b", "B"), Option("c", "C"))
LINE, PROSE = Text("x", "X", limit=12), Text("x", "X", long=True)
NUMBER, FLAG = Number("x", "X", 0, -5, 10), Flag("x", "X")
PICK, PICKS = Pick("x", "X", OPTIONS), Picks("x", "X", OPTIONS, required=True)
MODIFIERS, NAMES = Modifiers("x", "X"), Names("x", "X")
TIME, FACES = TimeOfDay("x", "X"), Faces("x", "X")


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        (LINE, "  炎 \n Сила ", "炎 Сила"),
        (NAMES, "Ada, Punch and Judy, and Andy", ("Ada", "Punch and Judy", "Andy")),
        (LINE, "a\x00b\u202ec", "abc"),
        (PROSE, "one\n\ntwo", "one\n\ntwo"),
        (NUMBER, " −5", -5),
        (NUMBER, "＋１０", 10),
        (NUMBER, 3, 3),
        (FLAG, True, True),
        (PICK, "c", "c"),
        (PICKS, ["c", "b", "c"], ("b", "c")),
        (MODIFIERS, "floor 2 −1; +2 old debt,", (Bonus("floor 2", -1), Bonus("old debt", 2))),
        (MODIFIERS, "", ()),
        (NAMES, "Ada,  Bram\nAda,", ("Ada", "Bram")),
        (TIME, "9.05", 9 * 3600 + 300),
        (FACES, "3, １２", (3, 12)),
    ],
)
def test_what_people_type_is_understood(field, typed, meant):
    assert field.clean(typed) == meant


@pytest.mark.parametrize(
    ("field", "typed", "why"),
    [
        (LINE, 7, "must be text"),
        (LINE, " ", "is needed"),
        (LINE, "x" * 13, "12 characters"),
        *((NUMBER, typed, "from -5 to 10") for typed in (11, -6, "1.5", "", True, "9" * 5000)),
        (FLAG, "yes", "yes or no"),
        (PICK, "a", "Not yet"),
        (PICK, ["b"], "not one of the choices"),
        (PICKS, "b", "must be a list"),
        (PICKS, [], "at least one"),
        *((MODIFIERS, typed, "signed number") for typed in ("luck 2", "+2", "a +1 b +2")),
        (NAMES, ",".join(map(str, range(31))), "up to 30 names"),
        *((TIME, typed, "24-hour clock") for typed in ("24:00", "9:05 pm")),
        (FACES, "six", "number on each die"),
    ],
)
def test_a_refusal_names_its_field_and_the_fault(field, typed, why):
    with pytest.raises(Refusal, match=why) as refusal:
        field.clean(typed)
    assert refusal.value.field == "x"


def test_the_first_open_option_is_preselected():
    assert PICK.default == "b"


def test_what_is_left_out_takes_its_default_and_groups_are_gathered():
    offer = Offer("", "", "", (Number("n.a", "A", 1, 0, 9), Number("n.b", "B", 2, 0, 9), FLAG))
    assert cleaned(offer, Submission("", values={"n.b": "5"})) == {
        "n": {"a": 1, "b": 5},
        "x": False,
    }


def test_a_field_that_changed_under_its_editor_conflicts_unless_both_agree():
    offer = Offer("", "", "", (Number("x", "X", 4, 0, 9),))
    assert cleaned(offer, Submission("", values={"x": 4}, was={"x": 1})) == {"x": 4}
    with pytest.raises(Conflict, match="changed this to “4”"):
        cleaned(offer, Submission("", values={"x": 5}, was={"x": 1}))


@pytest.mark.parametrize(("chance", "percent"), [(0, 0), ("1/999", 1), ("998/999", 99), (1, 100)])
def test_odds_are_never_rounded_to_a_certainty(chance, percent):
    assert Forecast("", Fraction(chance)).percent == percent


def test_a_form_is_derived_from_a_structs_titled_fields():
    class Boat(Frozen):
        secret: int = 0
        afloat: Annotated[bool, Meta(title="Afloat")] = True
        oars: Annotated[int, Meta(title="Oars", ge=0, le=8)] = 2
        name: Annotated[str, Meta(title="Name", max_length=9)] = "Wren"
        crew: Annotated[tuple[str, ...], Meta(title="Crew")] = ("Ada", "Bram")
        berth: Annotated[Annotated[int, Meta(ge=0, le=8)] | None, Meta(title="Berth")] = None

    class Raft(Frozen):
        draught: Annotated[float, Meta(title="Draught")] = 0.5

    derived = [(type(field), field.default) for field in fields_of(Boat())]
    assert derived[:4] == [(Flag, True), (Number, 2), (Text, "Wren"), (Names, "Ada, Bram")]
    berth = fields_of(Boat())[4]
    assert (berth.default, berth.clean(""), berth.clean("0")) == ("", None, 0)
    with pytest.raises(Refusal, match="Berth: give a whole number from 0 to 8"):
        berth.clean("9")
    with pytest.raises(TypeError, match="draught"):
        fields_of(Raft())
