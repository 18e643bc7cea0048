"""Editors are ordinary forms, which send only what was changed."""

import pytest

from rules.core.cast.actors import Actor
from rules.sets.dialog.sheet import DialogSheet
from rules.testing.table import first_scene
from tests.tables.play.editor import Editor

SHEET = "edit-sheet", "Isaude: Kingsmark"


async def isaude(live):
    world = (await live.gm.room()).world
    actor = next(actor for actor in world.filed(Actor) if actor.name == "Isaude")
    return DialogSheet.of(world, actor.id).values


async def test_two_people_save_different_fields_and_both_stay(live):
    gms, anns = await Editor.open(live.gm, *SHEET), await Editor.open(live.ann, *SHEET)
    await gms.save({"values.Deceit": 4})
    response = await anns.save({"values.Medicine": 2})
    assert "saved" in response.headers["HX-Trigger"]
    assert {"Deceit": 4, "Medicine": 2}.items() <= (await isaude(live)).items()


async def test_the_later_of_two_saves_of_one_field_is_shown_the_conflict(live):
    gms, anns = await Editor.open(live.gm, *SHEET), await Editor.open(live.ann, *SHEET)
    await gms.save({"values.Deceit": 4, "values.Alchemy": 1})
    response = await anns.save({"values.Deceit": 5, "values.Medicine": 2})
    assert "Someone changed this to “4”" in response.text
    assert (await isaude(live))["Medicine"] == 0
    await anns.save()
    assert {"Deceit": 5, "Medicine": 2, "Alchemy": 1}.items() <= (await isaude(live)).items()


async def test_a_fault_is_shown_beside_its_field_and_what_was_typed_is_kept(live):
    editor = await Editor.open(live.gm, "add-effect")
    typed = {"name": 'Dazed <b>"', "bearers": [], "secret": "on", "lasts": "rounds", "rounds": "x"}
    response = await editor.save(typed)
    assert response.status_code == 422
    assert "On: choose at least one." in response.text
    assert all(
        editor.fields[name] == [typed[name]] for name in ("name", "secret", "lasts", "rounds")
    )


async def test_a_refusal_by_the_rules_keeps_it_too(live):
    editor = await Editor.open(live.gm, "edit-house", "Kingsmark")
    assert "must lie between" in (await editor.save({"values.unrated": 50})).text
    assert editor.fields["values.unrated"] == ["50"]


async def test_saving_twice_acts_once(live):
    editor = await Editor.open(live.gm, "pass-time")
    assert [(await editor.save()).status_code for _ in range(2)] == [204, 204]
    await live.ann.news()
    assert "Day 1, 08:10" in live.ann.regions["bar"]


async def test_a_box_can_be_unticked_and_a_list_emptied(live):
    await live.gm.do("edit-scene", private=True)
    await (await Editor.open(live.gm, "edit-scene")).save({"private": []})
    await (await Editor.open(live.gm, "change-cast")).save({"cast": []})
    scene = first_scene((await live.gm.room()).world)
    assert (scene.private, scene.cast) == (False, ())


async def test_a_browsers_line_endings_are_not_a_change(live):
    await live.gm.do("edit-scene", notes="One\nTwo")
    editor = await Editor.open(live.gm, "edit-scene")
    await live.gm.do("edit-scene", notes="Three")
    assert (await editor.save({"notes": "One\r\nTwo"})).status_code == 204
    assert first_scene((await live.gm.room()).world).notes == "Three"


async def test_a_form_whose_subject_has_gone_stays_on_the_screen(live):
    editor = await Editor.open(live.gm, "prepare-evidence")
    await live.gm.do("end-scene")
    response = await editor.save({"name": "Black wax"})
    assert response.status_code == 204
    assert "That scene has ended" in response.headers["HX-Trigger"]


@pytest.mark.parametrize("damage", [{"x_was": "{"}, {"x_id": "?"}, {"x_was": '{"amount": {}}'}])
async def test_a_damaged_form_is_refused(live, damage):
    editor = await Editor.open(live.gm, "pass-time")
    assert "out of date" in (await editor.save(damage)).text


@pytest.mark.parametrize(("next", "goes_home"), [("/account/", False), ("//other.test/", True)])
async def test_without_htmx_it_is_a_page_that_leads_back_within_the_site(live, next, goes_home):
    editor = await Editor.open(live.gm, "pass-time", query=f"&next={next}", htmx=False)
    assert (await editor.save()).url == (live.gm.address if goes_home else next)


async def test_a_player_cannot_open_or_save_the_gms_forms(live):
    editor = await Editor.open(live.gm, "pass-time")
    editor.client = live.ann.person.client
    assert "Only the GM can." in (await editor.save()).headers["HX-Trigger"]
    for path in ("do/pass-time/", "tools/clock/"):
        assert (await live.ann.get(path)).status_code == 403
