"""The log. One entry can read differently to the GM, the roller and a bystander."""

from typing import Literal, Self

from msgspec.structs import replace

from rules.engine.parts import Frozen, Part
from rules.engine.seats import Audience, Viewer

Tone = Literal["", "success", "failure"]
Manner = Literal["speech", "emote", "aside", "narration", "whisper"]
Occasion = Literal["", "opening", "clue", "outcome", "ending"]


class Die(Frozen):
    sides: int
    shown: str
    note: str = ""  # such as "dropped" or "success"


class Row(Frozen):
    """One side of a roll: its dice, its named parts and what they come to."""

    dice: tuple[Die, ...]
    parts: str
    total: str
    opposing: bool = False
    only: str = ""  # who can see this row, when the rest of its card is seen more widely

    def words(self) -> str:
        faces = " ".join(die.shown for die in self.dice)
        return " ".join(filter(None, (faces and f"[{faces}]", self.parts, f"= {self.total}")))


class Note(Frozen, tag="note"):
    text: str
    panel: str = ""  # one that it leads to
    about: str = ""
    housekeeping: bool = False  # about the table and not the story, so a run of them is folded
    occasion: Literal["", "outcome", "safety"] = ""  # a recap keeps an outcome
    scene: str = ""  # the one that its readers come into with it

    def words(self) -> str:
        return self.text


class Speech(Frozen, tag="speech"):
    speaker: str
    text: str
    manner: Manner = "speech"
    actor: str = ""
    colour: int = 0
    by: str = ""  # the seat's name, where the speaker's is not
    rolls: tuple[Row, ...] = ()
    edited: bool = False
    seat: str = ""  # who typed it, and so may edit it
    emblem: str = ""  # the actor's, when this was said
    scene: str = ""  # the one in which it was said in character
    mentions: tuple[str, ...] = ()  # the seats that it calls with @name, all of which can read it

    def words(self) -> str:
        line = f"{self.speaker}{' ' if self.manner == 'emote' else ': '}{self.text}"
        return "\n".join((line, *(row.words() for row in self.rolls)))


class Card(Frozen, tag="card"):
    title: str
    verdict: str = ""
    tone: Tone = ""
    rows: tuple[Row, ...] = ()
    lines: tuple[str, ...] = ()
    story: str = ""  # set apart, in the story's type
    occasion: Occasion = ""  # a recap keeps it; a clue or an ending is also shown on the scene
    emblem: str = ""  # a clue's
    said: Speech | None = None  # if it records someone's words, it is drawn as they were said
    scene: str = ""  # the one that it opens or ends

    def words(self) -> str:
        heading = f"{self.title}: {self.verdict}" if self.verdict else self.title
        rows = (row.words() for row in self.rows)
        return "\n".join(filter(None, (heading, *rows, *self.lines, self.story)))


Body = Note | Speech | Card
NOTHING = Note("")  # what is left of a telling that was deleted or hidden


class Telling(Frozen):
    audience: Audience
    body: Body
    only: str = ""  # who can see it, in words, unless everyone can


class Entry(Part, tag="entry"):
    as_typed = True  # `decide` has already taken the GM's notes out

    tellings: tuple[Telling, ...]
    at: int
    struck: bool = False
    thread: str = ""  # the scene in which it was told, if several were live
    where: str = ""  # that scene's title
    witnesses: Audience | None = None  # of a hidden roll: who would have seen it, were it open
    retold: str = ""  # the entry that made it public, which stands or falls with this one

    def conceals(self, telling: Telling) -> bool:
        """Whether this is the whole of a hidden roll. Other tellings must not hint at one."""
        return self.witnesses is not None and telling is self.tellings[0]

    def told_to(self, viewer: Viewer) -> Telling | None:
        """The first telling whose audience the viewer is in."""
        for telling in self.tellings:
            if viewer.hears(telling.audience):
                return telling
        return None

    def with_new_reader(self, old_seat: str, new_seat: str) -> Self:
        """For a person who has proved that both seats are theirs."""
        tellings = tuple(
            replace(telling, audience=telling.audience.handed_over(old_seat, new_seat))
            for telling in self.tellings
        )
        witnesses = self.witnesses and self.witnesses.handed_over(old_seat, new_seat)
        return replace(self, tellings=tellings, witnesses=witnesses)

    def for_gm(self, gm: str) -> Self | None:
        tellings = tuple(telling for telling in self.tellings if telling.audience.includes_gm(gm))
        return replace(self, tellings=tellings) if tellings else None
