"""The adventure that comes with Parley."""

from io import BytesIO

import pytest
from django.urls import reverse

from rules.core.casebook.links import Link
from rules.core.cast.actors import Actor
from rules.core.cast.sheets import Sheet
from rules.core.emblems.choice import ChosenEmblem
from rules.core.scenes.backdrops import Scenery
from rules.core.scenes.scene import Scene
from rules.engine.parts import words
from rules.files.faults import BadFile
from rules.registry import RULEBOOK
from tables.campaigns import lifecycle
from tables.demo.adventure import ADVENTURE
from tables.live.access import look
from tables.models import Campaign
from tables.transfer.adventures import read_adventure
from tables.transfer.progress import unwatched
from tests.browser.pared_demo import pared

pytestmark = pytest.mark.django_db(transaction=True)

OWN_GAME = "free"  # A group defines that one for itself.


@pytest.fixture(scope="module")
def parts():
    with ADVENTURE.open("rb") as file:
        return read_adventure(file, unwatched).parts


def of_kind(parts, kind):
    return [part for part in parts if isinstance(part, kind)]


def test_it_has_a_scene_of_every_kind_with_notes_for_the_gm(parts):
    kinds = RULEBOOK.kinds.keys() - {OWN_GAME}
    assert {scene.kind for scene in of_kind(parts, Scene) if scene.notes} == kinds


def test_its_four_characters_have_every_sheet(parts):
    party = [actor.id for actor in of_kind(parts, Actor) if actor.pc]
    sheets = {(sheet.owner, type(sheet)) for sheet in of_kind(parts, Sheet)}
    assert len(party) == 4
    games = [rules for rules in RULEBOOK.sets if rules.key != OWN_GAME]
    assert sheets >= {(actor, rules.sheet) for actor in party for rules in games}


def test_it_is_illustrated_throughout(parts):
    assert len(of_kind(parts, ChosenEmblem)) == len(of_kind(parts, Actor))
    assert len(of_kind(parts, Scenery)) == len(of_kind(parts, Scene))


def test_a_gm_starts_a_copy_from_the_home_page(gm):
    assert reverse("start-adventure") in gm.client.get(reverse("home")).text
    response = gm.client.post(reverse("start-adventure"))
    copy = Campaign.objects.get(name="The Bell at Harrow Ford", owner=gm.user)
    assert response.url == reverse("campaign-settings", args=[copy.id])
    scenes = look(copy.seats.get(), lambda world, _: world.filed(Scene, "prepared"))
    assert scenes[0].title == "The ferryman's story"


def test_a_guest_cannot(ann):
    assert reverse("start-adventure") not in ann.client.get(reverse("home")).text
    assert ann.client.post(reverse("start-adventure")).status_code == 403


def test_one_campaign_too_many_is_explained(gm, monkeypatch):
    monkeypatch.setattr(lifecycle, "MAX_CAMPAIGNS", 1)
    assert "can own up to 1" in gm.client.post(reverse("start-adventure"), follow=True).text


@pytest.mark.parametrize(
    ("written", "miswritten", "fault"),
    [
        (b'level = "hostile"', b'level = "cross"', "its level must be one of"),
        (b'toward = "@mira"', b'toward = "@mill"', "which is no actor"),
        (b'emblem = "lorc/hood"', b'emblem = "lorc/hat"', "no emblem of that name"),
        (b'backdrop = "river"', b'backdrop = "moon"', "is not one of"),
        (b'starts_at = "21:40"', b'starts_at = "dusk"', "24-hour clock"),
    ],
)
def test_a_miswritten_value_is_named(written, miswritten, fault):
    with pytest.raises(BadFile, match=fault):
        read_adventure(BytesIO(ADVENTURE.read_bytes().replace(written, miswritten)), unwatched)


def test_the_browser_tests_part_of_it_names_nothing_that_was_left_out(parts):
    kept = pared(parts)
    gone = {part.id for part in parts} - {part.id for part in kept}
    naming = [(part.id, id) for part in kept for id in gone.intersection(words(part))]
    assert of_kind(kept, Link)
    assert naming == []
