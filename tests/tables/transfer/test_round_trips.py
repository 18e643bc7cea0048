"""Whatever exports, imports. Bots prepare and play, and type the most that each form takes."""

import tomllib
from io import BytesIO

import pytest
from msgspec.structs import replace

from rules.core.bots.chooser import StockAnswers
from rules.core.journal.handouts import Handout
from rules.core.rule_choices import EditHouse
from rules.core.scenes.forms import PrepareScene
from rules.core.scenes.scene import Scene, live_scenes
from rules.engine.commands import Edit
from rules.engine.decide import offers
from rules.engine.forms.fields import Number, Text
from rules.engine.forms.name_lists import Names
from rules.files.faults import BadFile
from rules.registry import RULEBOOK
from rules.sets.dialog.house import DialogHouse
from rules.sets.dialog.sheet import DialogSheet
from rules.testing.game import STOPPERS, Reckless
from rules.testing.playtest import SEEDS
from rules.testing.table import Table
from tables.transfer.imports import import_into
from tables.transfer.progress import unwatched
from tests.rules.games import Game
from tests.tables.acting import do
from tests.tables.transfer.release import facts, world_of
from tests.tables.transfer.sample import adventure_of, campaign_of, contents, exported, imported

AWKWARD = (
    *("Sailing", "sailing", "deceit", "Corvin", "corvin", "lie", "dialog", "actor", "İß", "42"),
    *("@corvin", "@@", "a.b", "'''", '"""\\', "image = '''", "one\n\ntwo", "\\u0000", "\u2028x"),
)
ALWAYS = (EditHouse, PrepareScene)


class Extreme(Reckless):
    def choose(self, field):
        random = self.random
        match field:
            case Number() if random.random() < 0.3:
                return random.choice((field.low, field.high))
            case Names():
                return ", ".join(random.sample(AWKWARD, 2))
            case Text() if type(field) is Text or field.name == "name":
                longest = random.choice(("Word. ", ".", "🔥", '"')) * field.limit
                return random.choice((*AWKWARD, *[longest[: field.limit]] * 5))
        return super().choose(field)


def prepare(game, edits):
    """The GM edits anything at all, and mostly what has to do with this game."""
    gm, world = game.table.gm, game.table.world
    pools = [
        [c for c in rules.commands if issubclass(c, Edit) and c.tag() not in STOPPERS]
        for rules in (game.rules, game.rules, RULEBOOK.core)
    ]
    for _ in range(edits):
        command = game.random.choice(game.random.choice([*filter(None, pools), ALWAYS]))
        if found := list(offers(world, gm.viewer, [command])):
            game.play(gm, game.filled(game.random.choice(found)))


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "seed"), [(k, s) for k in RULEBOOK.kinds for s in SEEDS])
def test_each_kind_of_file_brings_back_all_that_went_into_it(owner, kind, seed):
    game = Game(kind, seed)
    game.chooser = Extreme(game.random, StockAnswers(), ratings={}, npcs=())
    for _ in range(3):
        prepare(game, 60)
        for move in game.moves(30):
            game.play(*move)
    campaign = campaign_of(game.table, owner)
    assert contents(imported(exported(campaign), owner)) == contents(campaign)
    gms = imported(exported(campaign, campaign.seats.get(role="gm").id), owner)
    assert facts(gms)["logs"]["GM"] == facts(campaign)["logs"]["GM"]

    # Played scenes stand in for prepared ones, with all that was made in them. An ended crime
    # scene cannot: its leads are gone, and an import would lay its clues out anew.
    world = game.table.world
    scenes = [s for s in world.filed(Scene) if (s.kind, s.status) != ("crime-scene", "ended")]
    world.commit({s.id: replace(s, status="prepared") for s in scenes})
    adventure = adventure_of(campaign_of(game.table, owner), party=True)
    again = adventure_of(imported(adventure, owner), party=True)
    assert tomllib.loads(again.decode()) == tomllib.loads(adventure.decode())


def sailors():
    table = Table()
    table.gm.edit_house("Kingsmark", skills="Sailing, Rowing", highest=20)
    table.sheet("Corvin", "Kingsmark", Sailing=15, Rowing=1)
    table.gm.edit_house("Kingsmark", skills="Sailing")
    return table


def test_a_gms_own_skills_join_those_of_the_campaign_and_the_numbers_stay_behind(owner, gm):
    do(gm, "edit-house", "Kingsmark", skills="Riding")
    adventure = adventure_of(campaign_of(sailors(), owner), party=False)
    for _ in range(2):
        import_into(BytesIO(adventure), gm.seat, unwatched)
    world = world_of(gm.seat.campaign)
    house, ratings = DialogHouse.of(world), world.filed(DialogSheet)[0].values
    assert (house.skills, house.highest) == (("Riding", "Sailing"), 10)
    assert (ratings["Sailing"], "Rowing" in ratings) == (15, False)


def test_skills_that_the_campaign_has_no_room_for_are_refused(owner, gm):
    do(gm, "edit-house", "Kingsmark", skills=", ".join(f"Skill {n}" for n in range(30)))
    adventure = adventure_of(campaign_of(sailors(), owner), party=False)
    with pytest.raises(BadFile, match=r"\[dialog.house.campaign\]: More skills: give up to 30"):
        import_into(BytesIO(adventure), gm.seat, unwatched)


def test_skills_may_differ_only_in_case_and_hidden_actors_may_overfill_a_scene(owner):
    table, crowd = Table(), [f"Guest {number}." for number in range(41)]
    table.gm.edit_house("Kingsmark", skills="deceit")
    sheet = DialogSheet.of(table.world, table.actor("Corvin").id)
    table.world.commit({sheet.id: replace(sheet, values={"Deceit": 1, "deceit": 2})})
    for name in crowd:
        table.gm.add_actor(name=name, hidden=name == crowd[0])
    table.gm.prepare_scene(title="The ball", cast=crowd)
    world = world_of(imported(adventure_of(campaign_of(table, owner), party=False), owner))
    [ball], [sheet] = world.filed(Scene), world.filed(DialogSheet)
    assert (len(ball.cast), len(ball.wings)) == (40, 1)
    assert sheet.values == {"Deceit": 1, "deceit": 2}


def test_an_adventure_may_have_many_handouts_of_the_greatest_length(owner):
    table, text = Table(), ("It rains. " * 2000).strip()
    for number in range(110):
        table.gm.write_handout(title=f"Letter {number}", text=text)
    copy = imported(adventure_of(campaign_of(table, owner), party=False), owner)
    assert [handout.text for handout in world_of(copy).filed(Handout)] == [text] * 110


@pytest.mark.parametrize(
    "limit",
    [
        "rules.files.adventures.MOST_PARTS",
        "tables.transfer.adventures.MOST_MEGABYTES",
        "tables.transfer.adventures.MOST_OUTLINE",
    ],
)
def test_an_adventure_that_an_import_would_refuse_is_not_exported(owner, monkeypatch, limit):
    monkeypatch.setattr(limit, 0)
    with pytest.raises(BadFile, match="Export the whole campaign"):
        adventure_of(campaign_of(Table(), owner), party=True)


def test_a_split_party_is_still_split_after_an_import(owner):
    table = Table()
    table.start("dialog", title="Hall")
    table.gm.split_party(who=["Mira"], kind="crime-scene", title="Cellar")
    world = world_of(imported(exported(campaign_of(table, owner)), owner))
    halves = [(scene.title, len(scene.cast), scene.apart) for scene in live_scenes(world)]
    assert halves == [("Hall", 2, True), ("Cellar", 1, True)]
