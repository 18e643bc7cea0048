"""Rolls that were hidden in whole or in part, which the GM can make public afterwards."""

from msgspec.structs import replace

from rules.core.chat.line_edits import entry_seen
from rules.core.scenes.scene import scene_seen
from rules.engine.commands import Edit
from rules.engine.entries import Card, Entry, Telling
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer
from rules.engine.world import World


def note_hidden_rolls(play: Play) -> None:
    """Records who was there for each, since the scene may be over by the time that it is shown."""
    for place, entry in enumerate(play.written):
        whole, *others = entry.tellings
        if isinstance(whole.body, Card) and whole.body.rows and not whole.audience.everyone:
            # A command that changes scenes may have rolled in either.
            present = _present(play.base, play.viewer) & _present(play, play.viewer)
            for telling in others:
                present |= telling.audience
            if not whole.audience.covers(present):
                play.written[place] = replace(entry, witnesses=present | whole.audience | GMS)


def _present(world: World, viewer: Viewer) -> Audience:
    scene = scene_seen(world, viewer)
    return scene.audience(world) if scene else EVERYONE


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
        play.revise(entry, witnesses=None)
        play.write(Telling(witnesses, shown, witnesses.label(play)))
