import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.playing import behind_the_screen, button, composer, log, say
from tests.browser.test_casebook_story import open_casebook, submit
from tests.browser.test_pictures import send_file
from tests.browser.test_recap import start_an_episode
from tests.pictures import upload

pytestmark = pytest.mark.slow

SPILL = "box => box.scrollWidth - box.clientWidth"
WIDE_TABLE = f"{'|Harbourmaster' * 5}|\n{'|-' * 5}|"
LETTER = """\
# To the harbourmaster
> [!warning] Burn this
> [[Zebulon Crake|A friend]] knows of [[the tide table]].

- [x] Put out the lamp
- [ ] Write to https://example.com/harbour

| Who | Owes |
|---|--:|
| [[Zebulon Crake|The tall man]] | 40<br>crowns |

Ask """


def write_handout(gm, title):
    button(gm, "Handouts").first.click()
    button(gm, "New handout").click()
    gm.get_by_label("Title").fill(title)
    return gm.get_by_label("Text", exact=True)


def show(gm, title):
    button(gm, f"Show {title}").click()
    gm.get_by_role("button", name="Show", exact=True).click()


def test_names_are_completed_and_become_links_for_those_who_know_them(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    write_handout(gm, "The tide table").fill("High water at nine.")
    gm.get_by_role("button", name="Save", exact=True).click()
    expect(gm.locator(".handout")).to_contain_text("High water")
    text = write_handout(gm, "A letter")
    text.fill(LETTER)
    text.press_sequentially("[[tide")
    expect(gm.get_by_role("option", name="The tide table")).to_be_visible()
    text.press("Escape")
    expect(gm.get_by_role("listbox")).to_have_count(0)
    text.press_sequentially(" t")
    expect(gm.get_by_role("option", name="The tide table")).to_be_visible()
    text.press("Enter")
    expect(text).to_have_value(f"{LETTER}[[The tide table]]")
    gm.get_by_role("button", name="Save", exact=True).click()
    show(gm, "A letter")

    letter = ann.get_by_role("region", name="A handout")
    expect(letter.get_by_role("cell")).to_have_text(["The tall man", "40 crowns"])
    expect(letter.get_by_role("link")).to_have_text(["https://example.com/harbour"])
    assert "Zebulon" not in ann.content()
    letter.get_by_role("button", name="Close").click()
    ann.get_by_role("radio", name="Log").check()
    say(gm, "Have you read *[[the tide table]]*?\n- one\n- two")
    expect(log(ann).locator("em")).to_have_text("the tide table")
    expect(log(ann).get_by_role("link")).to_have_count(0)

    gm.locator(".handout").get_by_role("link", name="The tide table", exact=True).click()
    show(gm, "The tide table")
    letter.get_by_role("button", name="Close").click()
    ann.get_by_role("radio", name="Log").check()
    expect(log(ann).get_by_role("link")).to_have_text("the tide table")

    composer(ann).press_sequentially("I lose [[2d6]] to [[tid")
    expect(ann.get_by_role("option")).to_have_count(1)
    ann.get_by_role("option", name="The tide table").tap()
    expect(composer(ann)).to_have_value("I lose [[2d6]] to [[The tide table]]")
    composer(ann).press("Enter")
    expect(log(gm).locator(".entry").last.locator(".die")).to_have_count(2)
    log(ann).get_by_role("link", name="The tide table", exact=True).tap()
    expect(ann.locator("#panel")).to_contain_text("High water at nine.")


def test_a_clues_table_and_picture_fit_its_moment_and_the_recap_on_a_phone(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    form = gm.locator("#dialog")
    button(gm, "Dashboard").click()
    start_an_episode(gm)
    expect(form).to_be_hidden()
    open_casebook(gm, "Plot")
    button(gm, "Add a clue").click()
    form.get_by_label("Evidence").fill("A ledger")
    form.get_by_label("What players learn").fill(f"{WIDE_TABLE}\n\n")
    send_file(
        form.get_by_label("What players learn"),
        "paste",
        upload(Image.new("RGB", (600, 600))).read(),
    )
    expect(form.locator(".previews img")).to_be_visible()
    form.get_by_role("radio", name="The ferryman's story").check()
    submit(gm)
    behind_the_screen(gm, "This scene")
    button(gm, "Reveal A ledger").click()
    moment = ann.locator(".moment", has_text="A ledger")
    assert moment.evaluate(SPILL) == 0
    picture = moment.locator(".in-text")
    picture.evaluate("picture => picture.decode()")
    assert picture.bounding_box()["height"] < ann.locator("#moment").bounding_box()["height"] / 2

    button(gm, "Dashboard").click()
    button(gm.locator("#panel"), "End the episode").click()
    with ann.expect_popup() as opened:
        ann.locator("#previously").get_by_role("link").click()
    assert opened.value.locator(".turning-point", has_text="A ledger").evaluate(SPILL) == 0


def test_the_library_fits_a_wide_table_and_has_a_pictures_description(people):
    ann = people.player("Ann", phone=True)
    ann.goto("/characters/new/")
    ann.get_by_label("Name").fill("Isaude")
    ann.get_by_label("Free text").fill(f"{WIDE_TABLE}\n\n![Her seal](picture:78d170e81706e991)")
    button(ann, "Save").click()
    expect(ann.locator(".bio")).to_contain_text("Her seal")
    assert ann.locator(".profile").evaluate(SPILL) == 0
    assert ann.get_by_role("table").bounding_box()["width"] > 250


def test_a_wide_table_in_a_passage_fits_a_phone(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    gm.locator("#notes").get_by_role("button", name="Prepare").first.click()
    button(gm, "Add a passage").click()
    gm.locator("#dialog textarea").fill(WIDE_TABLE)
    submit(gm)
    button(gm.locator("#notes"), "Read aloud").last.click()
    assert ann.locator(".moment", has_text="Harbourmaster").evaluate(SPILL) == 0
