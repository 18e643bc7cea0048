from msgspec import convert, json, to_builtins

from rules.core.cast.actors import Actor
from rules.core.upgrades import UPGRADES
from rules.engine.entries import Card, Entry, Speech, Telling
from rules.engine.formats import Records, upgrade_entry
from rules.engine.seats import EVERYONE, GMS, Audience

FOG = "Fog rolls in. %%Odile waits%%"


def read_by(table, *tellings):
    record = upgrade_entry(json.decode(json.encode(Entry(tellings, 0, id="e"))), UPGRADES)
    entry = convert(record, Entry)
    told = (entry.told_to(person.viewer) for person in (table.gm, table.ann))
    return [telling and telling.body for telling in told]


def test_notes_that_were_read_aloud_or_revealed_leave_the_players_log(table):
    passage, card = Speech("Narrator", FOG, "narration"), Card("A letter", story=FOG)
    read = Speech("Narrator", "Fog rolls in.", "narration")
    assert read_by(table, Telling(EVERYONE, passage)) == [passage, read]
    shown, fuller = Card("A letter", story="Fog rolls in."), Card("For the GM", story=FOG)
    assert read_by(table, Telling(GMS, fuller), Telling(EVERYONE, card)) == [fuller, shown]
    assert read_by(table, Telling(Audience(seats=(table.ann.seat.id,)), card)) == [None, shown]


def test_old_chat_stays_as_typed(table):
    line = Speech("Narrator", FOG, "narration", seat=table.gm.seat.id)
    assert read_by(table, Telling(EVERYONE, line)) == [line, line]


def test_a_players_old_free_text_stays_as_typed_and_an_npcs_has_notes(table):
    actors = [
        Actor("Tam", 1, pc=True, seat="seat-Ann", bio=FOG, id="tam"),
        Actor("Odile", 2, bio=FOG, id="odile"),
    ]
    records = Records(to_builtins(actors), str)
    records.upgrade(UPGRADES)
    table.world.commit({record["id"]: convert(record, Actor) for record in records.of("actor")})
    assert [str(table.actor(name).bio) for name in ("Tam", "Odile")] == [FOG, "Fog rolls in."]
