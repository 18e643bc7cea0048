"""Rolls that were hidden in whole or in part, which the GM can make public afterwards."""

from msgspec.structs import replace

from rules.core.chat.line_edits import entry_seen
from rules.engine.commands import Edit
from rules.engine.entries import Card, Entry, Telling
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Audience, Viewer
from rules.engine.world import World


def _hidden_roll(world: World, viewer: Viewer, id: str) -> tuple[Entry, Card, Audience]:
    entry, telling = entry_seen(world, viewer, id)
    if not (entry.witnesses and entry.conceals(telling) and isinstance(telling.body, Card)):
        raise Refusal("That is not a hidden roll, or it has been made public already.")
    if entry.struck:
        raise Refusal("That roll was undone.")
    return entry, telling.body, entry.witnesses


class RevealRoll(Edit, tag="reveal-roll"):
    """The roll is told again at the end of the log, where it will be noticed."""

    action = "Make public"
    subject_kind = Entry

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        _, card, witnesses = _hidden_roll(world, viewer, about)
        label = f"Show this roll to {witnesses.label(world) or 'everyone'}"
        return cls.offering(about, label=label, button=cls.action, hint=card.words())

    def apply(self, play: Play) -> None:
        entry, card, witnesses = _hidden_roll(play, play.viewer, self.about)
        rows = tuple(replace(row, only="") for row in card.rows)
        shown = Card(f"Made public: {card.title}", card.verdict, card.tone, rows, card.lines)
        play.write(Telling(witnesses, shown, witnesses.label(play)))
        play.revise(entry, witnesses=None, retold=play.written[-1].id)
