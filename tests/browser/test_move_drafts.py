"""A move's form is as it was left, whatever the table does meanwhile."""

import time

import pytest
from playwright.sync_api import expect

from rules.registry import RULEBOOK
from tests.browser.moves import form_for, make
from tests.browser.mystery import start_scene
from tests.browser.playing import button, choose, dock, log, playing, press, wait_until_live
from tests.browser.test_maneuvers import rate

pytestmark = pytest.mark.slow

FILL_IN = """() => {
    document.querySelector("#moves [name=move]")?.click();
    for (const form of document.querySelectorAll(".dock .form")) {
        [...form.querySelectorAll(".chips :enabled")].at(-1)?.click();
        for (const box of form.querySelectorAll("textarea, input:not([type])")) {
            box.value = `Half of ${box.name}`;
            box.dispatchEvent(new Event("input", { bubbles: true }));
        }
    }
}"""
AS_LEFT = """() => [
    document.querySelector("[name=move]:checked")?.value,
    ...[...document.querySelectorAll(".dock .form")].map((form) => [...new FormData(form)]),
]"""
DROP_SUBJECTS = """() => {
    const keys = Object.keys(localStorage).filter((key) => key.includes(":move:"));
    for (const key of keys) {
        localStorage.setItem(key.replace(/ [^ ]+$/, ""), localStorage.getItem(key));
        localStorage.removeItem(key);
    }
    return keys.length;
}"""


def test_interrogate_is_as_she_left_it_when_an_npcs_interrupt_has_failed(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    # The dice are real, so these leave them no say: she is dull, but he cannot talk over her.
    rate(gm, "Corvin", Grit=10)
    rate(gm, "Isaude", Etiquette=20)
    button(gm, "Change or end scene").click()
    gm.get_by_role("radio", name="Social Scene").check()
    gm.get_by_role("button", name="Change", exact=True).click()
    press(ann, "Try it")
    press(ann, "Roll")

    words, mira = dock(ann).get_by_label("Say"), dock(ann).get_by_role("checkbox", name="Mira")
    dock(ann).get_by_text("Question", exact=True).click()
    mira.check()
    ann.clock.set_fixed_time(time.time())  # She types without a pause, on any machine.
    words.fill("Who paid?")
    words.press("ArrowLeft")
    choose(gm, "Interrupt")
    press(gm, "Interrupt")
    expect(button(dock(ann), "Roll")).to_be_visible()
    expect(words).to_have_count(0)
    ann.keyboard.type(" you, Corvin")  # She has not looked up. C is also a shortcut.
    dock(gm).locator("summary", has_text="for").first.click()
    button(dock(gm), "Roll").click()
    expect(log(ann)).to_contain_text("Talked over")

    expect(words).to_be_focused()
    ann.keyboard.type(", and when")
    for _ in ("as it came back", "after a reload"):
        expect(words).to_have_value("Who paid you, Corvin, and when?")
        expect(dock(ann).get_by_role("radio", name="Interrogate").first).to_be_checked()
        expect(mira).to_be_checked()
        expect(dock(ann).locator(".forecast")).to_contain_text("Deceit")
        ann.reload()

    press(ann, "Try it")
    expect(words).to_have_count(0)
    expect(button(gm, "Undo")).to_contain_text("(Ann)")
    button(gm, "Undo").click()
    expect(words).to_have_value("")


def test_every_kinds_forms_come_back_as_they_were_left(people, subtests):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    for kind in RULEBOOK.kinds.values():
        with subtests.test(kind.name):
            start_scene(gm, kind.name, "Corvin")
            expect(ann.get_by_role("heading", level=1)).to_have_text(kind.name)
            for page in (gm, ann):
                page.evaluate(FILL_IN)
            left = [page.evaluate(AS_LEFT) for page in (gm, ann)]
            other = "Dialog Scene" if kind.name == "Montage" else "Montage"
            start_scene(gm, other)
            expect(ann.get_by_role("heading", level=1)).to_have_text(other)
            button(gm, "Undo").click()
            for page in (gm, ann):
                expect(page.get_by_role("heading", level=1)).to_have_text(kind.name)
            assert [page.evaluate(AS_LEFT) for page in (gm, ann)] == left


def test_a_default_choice_that_goes_and_comes_back_is_ticked_again(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    doubter = form_for(gm, "detect-lie").locator("label:has([name=actor]:checked)")
    expect(doubter).to_contain_text("Isaude")
    make(ann, "make-statement")
    expect(doubter).to_contain_text("Corvin")
    button(gm, "Undo").click()
    expect(doubter).to_contain_text("Isaude")


def propose(player, task):
    make(player, "propose-task", title=task)


def test_two_forms_of_one_command_each_keep_their_own_draft(people):
    gm, ann, bo = people.gm(), playing(people, "Ann", "Isaude"), playing(people, "Bo", "Mira")
    start_scene(gm, "Montage")
    propose(ann, "Ask around")
    choose(gm, "Offer skills: Ask around")
    answers = dock(gm).get_by_label("Success learns")
    answers.fill("The ferry was out.")
    propose(bo, "Read the deeds")
    expect(answers).to_have_count(2)
    for _ in ("after the push", "after a reload"):
        expect(dock(gm).get_by_role("radio", name="Offer skills: Ask around")).to_be_checked()
        expect(answers.first).to_have_value("The ferry was out.")
        expect(answers.last).to_have_value("")
        gm.reload()
        wait_until_live(gm)


def test_a_draft_that_was_stored_without_its_subject_still_opens(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    start_scene(gm, "Montage")
    propose(ann, "Ask around")
    answer = dock(gm).get_by_label("Success learns")
    answer.fill("The ferry was out.")
    assert gm.evaluate(DROP_SUBJECTS) == 1
    for _ in range(2):
        gm.reload()
        expect(answer).to_have_value("The ferry was out.")
