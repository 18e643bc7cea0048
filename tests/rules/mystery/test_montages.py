from fractions import Fraction

import pytest

from rules.core.refusal import Question
from tests.rules.mystery.play import refused


@pytest.fixture
def docks(table):
    table.start("montage")
    table.ann.propose_task(title="Ask at the docks", hope="who he is")
    table.bo.join_task()
    skills = ["Empathy", "Socialise", "Wisdom"]
    table.gm.offer_skills(skills=skills, Empathy=3, answer="He is called Corvin.")
    return table


def test_a_montage_from_the_choices_to_the_last_shot(docks):
    assert docks.spectator.view("prompts").waiting_for == "Ann and Bo"
    assert docks.ann.forecast("choose-shot", skill="Empathy").chance == Fraction(2, 3)
    docks.ann.choose_shot(skill="Empathy", why="they trust me")
    docks.bo.choose_shot(skill="moment", why="I walk a lost child home")
    with refused("nothing for show-shot"):
        docks.gm.show_shot()
    docks.dice(3)
    docks.gm.roll_montage()
    assert (docks.ann.last.rows[0].total, docks.ann.last.verdict) == ("3", "Success")
    assert docks.gm.board.tasks[0].members[0].result == "3: Success"
    assert "Success" not in docks.bo.knows
    assert "called Corvin" not in docks.ann.knows
    docks.gm.show_shot("Mira")
    docks.gm.show_shot("Isaude", narration="A docker nods.", points=2)
    assert [(f.name, f.verdict, f.learned) for f in docks.bo.board.frames] == [
        ("Mira", "A moment of character", ""),
        ("Isaude", "Success", "He is called Corvin."),
    ]
    assert [docks.has(name, "Action points") for name in ("Mira", "Isaude")] == [1, 2]
    assert "end-scene" in {form.offer.command for form in docks.gm.view("moves").forms}


def test_a_choice_needs_an_offered_skill_and_a_reason_and_is_fixed_by_the_roll(docks):
    with refused("does not pick out"):
        docks.ann.choose_shot(skill="Guile", why="why not")
    with refused("this is needed"):
        docks.ann.choose_shot(skill="Wisdom")
    docks.ann.choose_shot(skill="Empathy", why="first thoughts")
    docks.ann.choose_shot(skill="Wisdom", why="second thoughts")
    with pytest.raises(Question, match="Still choosing: Mira"):
        docks.gm.roll_montage()
    docks.dice(5)
    docks.gm.roll_montage(confirmed=True)
    assert not docks.ann.offers() & {"choose-shot", "propose-task"}
    assert docks.gm.defaults("show-shot")["learned"] == ""
    with refused("already being played"):
        docks.gm.remove_task()


def test_a_choice_lapses_with_its_skill_its_group_or_its_investigator(docks):
    docks.roll_by_hand()
    docks.ann.choose_shot(skill="Empathy", why="they trust me")
    docks.bo.choose_shot(skill="Wisdom", why="it may be dangerous")
    docks.gm.edit_task(skills=["Wisdom"])
    assert [m.doing for m in docks.ann.board.tasks[0].members] == ["choosing…", "Wisdom"]
    docks.gm.roll_montage(confirmed=True)
    docks.gm.change_cast(cast=["Isaude"])
    assert "roll-montage" not in docks.gm.offers()
    docks.gm.remove_task(confirmed=True)
    assert docks.ann.board.idle == ("Isaude",)


def test_tasks_can_be_prepared_unseen(table):
    table.gm.prepare_scene(title="Legwork", kind="montage")
    table.gm.add_task(title="Watch the mill", hope="who comes", members=["Mira"], skills=["Guile"])
    (scene,) = table.gm.view("agenda").others
    assert table.gm.panel("montage-prepare", scene.id).tasks[0].members[0].name == "Mira"
    assert "the mill" not in table.bo.knows
    table.gm.cut_to()
    assert "choose-shot" in table.bo.offers()
    assert "choose-shot" not in table.ann.offers()


def test_a_shot_is_shown_once_and_may_earn_nothing(docks):
    docks.ann.choose_shot(skill="moment", why="I stare at the river")
    again = docks.gm.submission("show-shot")
    docks.gm.show_shot(points=0)
    assert docks.has("Isaude", "Action points") == 0
    with refused("shown once"):
        docks.gm.send(again)


def test_a_task_can_be_withdrawn_until_the_gm_answers_it(table):
    table.start("montage")
    table.ann.propose_task(title="Ask at the docks", hope="who he is")
    table.bo.join_task()
    table.ann.withdraw_task()
    assert [member.name for member in table.gm.board.tasks[0].members] == ["Mira"]
    table.bo.withdraw_task()
    assert not table.gm.board.tasks
    table.ann.propose_task(title="Ask at the inn", hope="where he sleeps")
    table.gm.offer_skills(skills=["Empathy"])
    assert "withdraw-task" not in table.ann.offers()
