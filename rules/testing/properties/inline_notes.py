"""The GM's inline notes reach no player, whichever form they were typed in."""

from functools import partial
from itertools import cycle
from random import Random

from msgspec.structs import replace

from rules.codec import encode
from rules.engine.decide import Outcome, offer_for
from rules.engine.entries import Entry
from rules.engine.forms.fields import Text
from rules.engine.forms.offers import Submission
from rules.engine.seats import GMS, Seat, Viewer
from rules.testing.game import Game
from rules.testing.pages import Viewpoint, screens_of
from rules.testing.playtest import Playtest
from rules.testing.table import Table

WAYS = ("{} %%{}%%", "<!--{1}--> {0}", "{} > [!secret] {}", "{} %%{}", "--- a: {1} --- {0}")


class TableWithNotes(Table):
    """Its GM adds a note to each text that they type, in every form of every rule set."""

    def __init__(self, random: Random, note: str) -> None:
        self.note, self.ways = note, cycle(WAYS)
        super().__init__(die=partial(random.randint, 1))

    def submit(self, seat: Seat, sent: Submission) -> Outcome:
        if seat.role == "gm":
            fields = offer_for(self.world, Viewer(seat), sent.command, sent.about).fields
            texts = {f.name: f for f in fields if isinstance(f, Text) and f.has_notes}
            noted = {
                name: next(self.ways).format(value, self.note)
                for name, value in sent.values.items()
                if name in texts and value not in ("", texts[name].default)
            }
            sent = replace(sent, values=sent.values | noted)
        return super().submit(seat, sent)


def inline_notes_are_kept_in_every_text_that_a_gm_types(playtest: Playtest, seed: int) -> None:
    """The same game is played twice, and only the notes differ."""
    one, other = (sent_to_players(playtest, seed, note) for note in ("guilty", "quite innocent"))
    assert one == other
    assert "guilty" not in repr(one)


def sent_to_players(playtest: Playtest, seed: int, note: str) -> object:
    game = Game(playtest, seed, lambda random: TableWithNotes(random, note))
    table, sent = game.table, list[object]()
    viewpoints = [Viewpoint(person.seat) for person in (table.ann, table.spectator)]
    for number, move in enumerate(game.moves(120)):
        game.play(*move)
        if number % 20 == 19:
            screens = screens_of(table.world)
            sent += [[screens.regions(viewpoint) for viewpoint in viewpoints], table.ann.knows]
    assert note in "".join(encode(part) for part in table.world)
    return [sent, [encode(part) for part in table.world.filed(Entry) if is_told_widely(part)]]


def is_told_widely(entry: Entry) -> bool:
    return any(telling.audience != GMS for telling in entry.tellings)
