import pytest

from rules.engine.refusal import Question, Refusal


def test_anyone_pauses_play_but_not_chat_and_the_gm_resumes_it(table):
    table.start("travel")
    table.spectator.pause()
    assert [p.view("pause").may_resume for p in table.people] == [True, False, False, False]
    with pytest.raises(Refusal, match="paused"):
        table.gm.add_leg(to="The mill")
    with pytest.raises(Refusal, match="already paused"):
        table.ann.pause()
    table.ann.say(text="/ooc thanks")
    table.gm.resume()
    table.gm.add_leg(to="The mill")
    assert table.ann.view("pause") is None
    assert "resume" not in table.gm.offers()


@pytest.mark.parametrize(("command", "choices"), [("pause", {}), ("add_limit", {"topic": "Rats"})])
def test_nothing_that_a_safety_tool_stores_names_its_user(table, command, choices):
    outcome = table.bo.do(command, **choices)
    assert outcome.written
    assert "Bo" not in repr(outcome).replace("Bots", "")


def test_lines_and_veils_are_seen_by_all_and_removed_only_on_purpose(table):
    table.ann.add_limit(topic="Drowning", sort="veil")
    (limit,) = table.spectator.panel("lines-and-veils").limits
    assert (limit.sort, limit.topic) == ("veil", "Drowning")
    with pytest.raises(Question):
        table.gm.remove_limit()
    table.gm.remove_limit(confirmed=True)
    assert table.ann.last.text == "The GM has removed a veil: Drowning"
