import pytest
from msgspec.structs import replace

from rules.core.chat.mentions import completions
from rules.core.chat.messages import MESSAGE_LIMIT
from rules.engine.refusal import Refusal
from rules.engine.seats import Seat


def called(person):
    return " ".join(seat.removeprefix("seat-") for seat in person.last.mentions)


def offered(person, typed):
    return [each.name for each in completions(person.table.world, person.viewer, typed)]


def test_who_is_called(table):
    table.world.commit({"seat-Marie": Seat("Ann Marie", "player", id="seat-Marie")})
    table.gm.add_actor(name="Éloi de Brun (the elder)", played_by="Bo")
    expected = {
        "Well, @ann?": "Ann",
        "@ANN  MARIE, and **@Bo**": "Bo Marie",
        "@Ann Maries the duke": "Ann",
        "@Isaude's turn, says _@mira_": "Ann Bo",
        "@eloi de brun (the elder)": "Bo",
        "@Eloi": "Bo",
        "\N{FULLWIDTH COMMERCIAL AT}Annさん": "Ann",
        "/ooc @gm and @Sam": "GM",
        "@Annabel, @Bo-peep, @Corvin, @": "",
        "jo@ann.example, jo.@bo, @bo.example, https://example.org/@ann": "",
        "`@Ann` and \\@Bo": "",
    }
    found = {}
    for text in expected:
        table.spectator.say(text=text)
        found[text] = called(table.spectator)
    assert found == expected


def test_a_first_name_that_two_people_answer_to_calls_neither(table):
    table.gm.add_actor(name="Lady Grey", played_by="Ann")
    table.gm.add_actor(name="Lady Black", played_by="Bo")
    table.gm.say(text="@Lady, or rather @Lady Black")
    assert called(table.gm) == "Bo"


def test_a_rating_in_a_roll_calls_nobody(table):
    table.world.commit({"seat-Dee": Seat("Deceit", "player", id="seat-Dee")})
    table.sheet("Isaude", "Kingsmark", Deceit=3)
    table.dice(7)
    table.ann.say(text="@Bo, I bluff for [[@deceit+1d12]]")
    assert (table.ann.last.text, called(table.ann)) == ("@Bo, I bluff for 10", "Bo")


def test_only_those_who_can_read_a_line_are_called(table):
    table.ann.say(text="/w Bo @GM and @Sam must not know, @Bo")
    assert called(table.ann) == "Bo"
    table.start("travel", cast=["Isaude"], private=True)
    table.gm.say(text="@Isaude, where is @Mira?")
    assert called(table.gm) == "Ann"
    table.gm.edit_line("where is", text="@Bo and @Sam are away")
    assert called(table.gm) == ""
    table.gm.edit_line("are away", text="@Ann is not")
    assert called(table.gm) == "Ann"


def test_a_player_in_another_live_scene_is_called_only_out_of_character(table):
    table.start("travel")
    table.gm.split_party(who=["Mira"], kind="travel", title="Cellar", unaware=False)
    table.ann.say(text="@Mira! @GM, @Sam")
    assert called(table.ann) == "GM Sam"
    table.ann.say(text="/ooc @Mira!")
    assert called(table.ann) == "Bo"


def test_a_hidden_actor_is_neither_called_nor_offered(table):
    table.gm.add_actor(name="Masque", played_by="Bo")
    masque = table.actor("Masque")
    for secret in ({"hidden": True}, {"pc": False}, {"retired": True}):
        table.world.commit({masque.id: replace(masque, **secret)})
        table.ann.say(text="@Masque")
        assert (called(table.ann), offered(table.ann, "ma")) == ("", [])


def test_completion_offers_other_people_and_their_characters(table):
    table.gm.add_actor(name="Old Mirabel", played_by="Bo")
    assert offered(table.ann, "") == ["GM", "Bo", "Sam", "Mira", "Old Mirabel"]
    assert offered(table.ann, "MIR") == ["Mira", "Old Mirabel"]
    assert offered(table.ann, "old m") == ["Old Mirabel"]


def test_a_long_post_arrives_whole_and_a_longer_one_is_refused(table):
    post = ("It rains.\n\n" * 1000)[: MESSAGE_LIMIT - 4] + " @Bo"
    table.ann.say(text=post)
    assert (len(table.bo.last.text), called(table.bo)) == (10_000, "Bo")
    with pytest.raises(Refusal, match="10,000 characters"):
        table.ann.say(text=post + "!")
