import pytest
from django.urls import reverse

from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.testing.pages import Viewpoint, screens_of
from rules.testing.table import Table
from tables.live.access import look
from tests.tables.acting import do
from tests.tables.play.test_log_views import episode_id, get


def sent_to_players(meant):
    table, text = Table(), f"I saw [[{meant}|a stranger]] by [[The mill#{meant}]]."
    for name in ("Odile", "Bram"):
        table.gm.add_actor(name=name, description=text)
        table.gm.make_known(name)
    table.gm.improvise(title="The quay")
    table.gm.add_passage("The quay", text=text)
    table.gm.read_aloud()
    table.gm.prepare_evidence("The quay", name="A glove", detail=text)
    table.gm.reveal_evidence("A glove")
    table.gm.write_handout(title="A letter", text=text)
    table.gm.show_handout()
    table.gm.add_note(title="Rumours", text=text, seen_by="everyone")
    table.gm.say(text=text)
    table.gm.say(text=f"/w Ann {text}")
    table.gm.edit_line(table.gm.lines[-1].id, text=f"Yes. {text}")
    letter = table.world.filed(Handout)[0].id
    return [
        [
            screens_of(table.world).regions(Viewpoint(person.seat)),
            person.knows,
            person.panel("handouts", letter),
            person.panel("journal", text=meant),
        ]
        for person in (table.ann, table.spectator)
    ]


def test_two_worlds_that_differ_in_who_is_meant_look_the_same_to_players():
    one, other = (repr(sent_to_players(meant)) for meant in ("Odile", "Bram"))
    assert one == other
    assert "I saw a stranger by [[The mill]]." in one


@pytest.mark.django_db(transaction=True)
def test_who_is_meant_reaches_no_players_search_recap_editor_or_library(campaign, gm, ann):
    text = "I saw **[[MARKER|a stranger]]**."
    do(gm, "start-episode")
    do(gm, "add-actor", name="MARKER")
    do(gm, "add-actor", name="Bram")
    do(gm, "edit-actor", "Bram", bio=text, played_by="Ann")
    do(gm, "add-note", title="Rumours", text=text, seen_by="everyone")
    do(gm, "say", text=text)
    bram, note = look(gm.seat, lambda w, _: (w.filed(Actor)[-1].id, w.filed(JournalNote)[0].id))
    ann.client.post(reverse("copy-back", args=[campaign.id, bram]))

    found = get(ann, "search", q="stranger")
    download = get(ann, "transcript-markdown", episode_id(gm))
    assert all("I saw a stranger." in page.text for page in (found, download))
    pages = [get(ann, "table"), get(ann, "panel", "journal"), found, download]
    pages += [get(ann, "do", "edit-note", about=note), get(ann, "do", "edit-actor", about=bram)]
    assert all("a stranger" in page.text and "MARKER" not in page.text for page in pages)
    assert ann.user.characters.get().bio == "I saw **a stranger**."
    assert "stranger" not in get(ann, "search", q="marker").text
    names = reverse("names", args=[campaign.id], query={"name": "marker"})
    assert ann.client.get(names).json() == {"targets": {}}
    assert get(ann, "complete-name", q="mark").json() == {"suggestions": []}
    assert gm.client.get(names).json()["targets"]["marker"]["panel"] == "actor"
    assert 'data-name="MARKER"' in get(gm, "panel", "journal").text
    assert "[[MARKER|a stranger]]" in get(gm, "do", "edit-note", about=note).text
