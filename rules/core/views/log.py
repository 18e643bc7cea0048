"""One entry, as one seat reads it."""

from rules.core.chat.sorts import Sort, sort_of
from rules.core.emblems.catalogue import EMBLEMS
from rules.core.emblems.matcher import emblem_for
from rules.engine.entries import NOTHING, Body, Card, Entry, Note, Speech
from rules.engine.parts import Frozen
from rules.engine.seats import Viewer


class Line(Frozen):
    id: str
    at: int
    body: Body
    only: str
    struck: bool
    thread: str = ""
    where: str = ""
    concealed: bool = False  # a hidden roll that the GM can make public

    @property
    def sort(self) -> Sort:
        return sort_of(self.body)

    @property
    def drawn(self) -> Body:
        return (isinstance(self.body, Card) and self.body.said) or self.body

    @property
    def shape(self) -> str:
        return str(self.drawn.__struct_config__.tag)

    @property
    def classes(self) -> str:
        """What style sheets and scripts tell lines apart by."""
        own: tuple[str, ...]
        match self.drawn:
            case Speech(manner=manner, colour=colour, seat=seat):
                is_passage = manner == "narration" and not seat
                is_recorded = isinstance(self.body, Card)
                own = (manner, "aloud" * is_passage, "recorded" * is_recorded, f"colour-{colour}")
            case Card(occasion=occasion):
                own = (occasion,)
            case Note(housekeeping=housekeeping, panel=panel):
                own = ("housekeeping" * housekeeping, "notice" * bool(panel))
        marks = ("private" * bool(self.only), "concealed" * self.concealed, "struck" * self.struck)
        names = (self.shape, *own, *marks)
        return " ".join(filter(None, dict.fromkeys(names)))

    @property
    def emblem(self) -> str:
        """An old or imported line may name no emblem that Parley has, and gets a fitting one."""
        match self.drawn:
            case Speech(actor=actor, emblem=emblem, speaker=speaker) if actor:
                return emblem if emblem in EMBLEMS else emblem_for(speaker, "person")
            case Card(occasion="clue", emblem=emblem, title=title):
                return emblem if emblem in EMBLEMS else emblem_for(title, "clue")
        return ""


def line(entry: Entry, viewer: Viewer) -> Line | None:
    telling = entry.told_to(viewer)
    if not telling or telling.body == NOTHING:
        return None
    return Line(
        entry.id,
        entry.at,
        telling.body,
        telling.only,
        entry.struck,
        entry.thread,
        entry.where,
        concealed=entry.conceals(telling),
    )
