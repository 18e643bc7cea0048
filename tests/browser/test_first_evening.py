"""The adventure from the first link to the recap: a GM, a player on a phone, bots and a spectator.

Each scene is played until the rules give it an outcome, whichever that is.
"""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tables.demo.adventure import ADVENTURE
from tests.browser.moves import edit, form_for, make, play_until, send
from tests.browser.playing import behind_the_screen, button, log, press, wait_until_live

pytestmark = [pytest.mark.whole_demo, pytest.mark.slow]

STORY = tomllib.loads(ADVENTURE.read_text(encoding="utf-8"))
BOTS = ("Isaude", "Mira", "Wren")


def any_of(*texts):
    return re.compile("|".join(map(re.escape, texts)))


def entry(page, words):
    return log(page).locator(".entry", has_text=words)


def read_aloud(gm, text):
    passage = gm.locator("#notes .passage", has_text=text)
    send(form_for(passage, "read-aloud"))
    return text


# Each of these plays one scene, and returns words that its outcome leaves in the log.


def ferryman(gm, ann, sam):
    statements = STORY["statement"]
    make(ann, "check-claim", statements["at-ten"]["text"][:20])
    tally = STORY["evidence"]["tally"]["name"]
    play_until(ann.locator(".statement", has_text=tally), {gm: [], ann: []})
    make(ann, "influence", goal="name his passengers")
    play_until(entry(sam, re.compile("(Success|Failure) by")), {gm: [], ann: []})
    mill = statements["towpath"]["text"]
    send(form_for(gm.locator(".statement", has_text=mill), "say-statement"))
    return mill


def road(gm, ann, sam):
    before = ann.locator(".clock").inner_text()
    make(gm, "add-leg", to="The reed beds")
    expect(ann.locator(".clock")).not_to_have_text(before)
    return "The reed beds"


def reeds(gm, ann, sam):
    """Ansgar gets away after his second turn."""
    third_round = sam.locator("#heading", has_text="round 3")
    play_until(third_round, {ann: ["end-turn"], gm: ["end-turn"]})
    return "Brother Ansgar"


def mill(gm, ann, sam):
    verdict = sam.locator("#board .verdict")
    make(ann, "search", STORY["mystery"]["lead"]["find-vat"]["place"], "Guile")
    play_until(verdict, {ann: [("search", "the floor", "Deduction")], gm: ["give-verdict"]})
    expect(sam.locator("#board")).to_contain_text(STORY["evidence"]["vat"]["name"])
    return verdict.inner_text().rstrip(".")


def morning(gm, ann, sam):
    make(ann, "join-task", STORY["mystery"]["task"]["cart"]["title"])
    story = "I know every carter in town."
    make(ann, "choose-shot", why=story)
    play_until(sam.locator(".dock", has_not_text=any_of(*BOTS)), {gm: []})
    shots = sam.locator("#board .film .shot")
    play_until(shots.nth(len(BOTS)), {ann: [], gm: ["show-shot", "roll-montage"]})
    return story


def market(gm, ann, sam):
    receipt = STORY["zones"]["item"]["receipt"]["name"]
    button(ann.get_by_role("group", name="The candle stall"), "Move here").click()
    edit(ann, "steal", receipt)
    pockets = ann.get_by_role("region", name="Tam's belongings").filter(has_text=receipt)
    play_until(pockets, {ann: [], gm: []})
    return "The candle stall"


def reception(gm, ann, sam):
    secrets = any_of(*(secret["text"] for secret in STORY["maneuvers"]["secret"].values()))
    moves = {ann: [("maneuver", "Question", "Pell"), "interrupt"], gm: ["yield-floor"]}
    tries = entry(ann, "Deceit")
    while not entry(ann, secrets).count():
        assert tries.count() < 20
        play_until(tries.nth(tries.count()), moves)
        send(form_for(gm, "yield-floor"))  # Or a bad carry would sink the next try too.
    return secrets.search(log(ann).text_content())[0]


def hearing(gm, ann, sam):
    make(gm, "delegate-opponents")
    finale = sam.locator("#board .finale")
    play_until(finale, {ann: ["draw-again", "play-card", "finish-turn"], gm: ["settle-dead-heat"]})
    branches = STORY["debate"]["setting"]["hearing"]["terms"]["branches"]
    return any_of(*(branch["text"] for branch in branches)).search(finale.text_content())[0]


def roofs(gm, ann, sam):
    outcome = ann.locator(".chase-outcome")
    must_pick = ann.locator(".dock:has(.mine) [data-command=pick-move]")
    make(gm, "start-chase")
    while not outcome.count():
        play_until(outcome.or_(must_pick), {ann: [], gm: []})
        if must_pick.count():
            make(ann, "pick-move")
    ending = "caught" if "Caught" in outcome.inner_text() else "escaped"
    return read_aloud(gm, STORY["passage"][ending]["text"])


SCENES = (ferryman, road, reeds, mill, morning, market, reception, hearing, roofs)


def arrive(people):
    gm, ann, sam = people.page(), people.page(phone=True), people.page()
    gm.goto(people.server.gm_link)
    for page, name in ((ann, "Ann"), (sam, "Sam")):
        page.goto(people.server.player_link)
        page.get_by_label("Your name").fill(name)
    sam.get_by_role("checkbox", name="watch").check()
    for page in (gm, ann, sam):
        page.get_by_role("button").first.click()
        wait_until_live(page)
    return gm, ann, sam


def begin(gm, key):
    """Starts a scene from the queue, and reads its opening."""
    title = STORY["scene"][key]["title"]
    behind_the_screen(gm, "Up next")
    gm.locator("#agenda").get_by_role("button", name=f"Start: {title}").click()
    behind_the_screen(gm, "This scene")
    read_aloud(gm, next(p["text"] for p in STORY["passage"].values() if p["scene"] == f"@{key}"))


def finish(gm):
    gm.locator("#finish [hx-get^='tools/']").click()
    button(gm.locator("#dialog"), "End the scene").click()
    expect(gm.locator("#heading [data-scene]")).to_have_count(0)


def test_the_adventure_from_the_first_link_to_the_recap(people):
    assert [scene.__name__ for scene in SCENES] == list(STORY["scene"])
    gm, ann, sam = arrive(people)
    press(ann, "Play Tam")

    outcomes = []
    for scene in SCENES:
        if scene is not ferryman:
            begin(gm, scene.__name__)
        for page in (ann, sam):
            expect(page.locator("#heading")).to_contain_text(
                STORY["scene"][scene.__name__]["title"]
            )
        outcomes.append(scene(gm, ann, sam))
        expect(log(ann)).to_contain_text(outcomes[-1])
        expect(sam.locator(".dock form")).to_have_count(0)
        for page in (ann, sam):
            assert "forty silver" not in page.content()
        finish(gm)
        if scene is road:
            behind_the_screen(gm, "Cast")
            edit(gm, "set-bots", *BOTS)

    button(gm, "Dashboard").click()
    send(form_for(gm.locator("#panel"), "end-episode"))
    play_until(entry(sam, "The end"), {gm: []})
    button(ann, "Journal").click()
    ann.get_by_role("link", name="Episode 1").click()
    recap = ann.get_by_role("main")
    expect(recap.locator("h2")).to_have_text([scene["title"] for scene in STORY["scene"].values()])
    endings = [STORY["passage"][key]["text"] for key in ("caught", "escaped")]
    assert sum(text in recap.text_content() for text in endings) == 1
    ann.get_by_role("link", name="Full transcript").click()
    for words in outcomes:
        expect(recap).to_contain_text(words)
