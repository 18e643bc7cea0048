"""What a note or a row can become, and the words by which people say so."""

import re
from functools import lru_cache
from hashlib import blake2b

from msgspec import json

from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.places import Location
from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.scenes.scene import Scene
from rules.engine.parts import Frozen, Part
from rules.engine.text.wording import folded

LONGEST_KEY = 300


class Sort(Frozen):
    key: str
    noun: str
    part: type[Part]
    words: str  # in a type, or in the name of a folder or a table. Plurals count too.
    # For each field: its label, and then the other headings that mean it.
    fields: dict[str, str]

    @property
    def label(self) -> str:
        return self.noun[0].upper() + self.noun[1:]

    def field_label(self, field: str) -> str:
        return self.fields[field].partition(",")[0]


_NOTES = "GM's notes, note, GM note, GM only, comment"
_PICTURE = "Picture, image, img, portrait, photo, avatar, token, cover, art, banner"
_SCENES = "Scenes, in scene, appears in"
_SEEN = "description, public description, public, public text, player text, for players"
_SUPPORTS = "Supports, conclusion, points to, proves"

NPC = Sort(
    "npc",
    "NPC",
    Actor,
    "npc people person character cast suspect witness actor personae",
    {
        "name": "Name, NPC, NPC name, character, character name, full name, person, suspect, who",
        "title": "Known as, title, role, occupation, job, epithet",
        "description": f"Public description, {_SEEN}, appearance, looks",
        "picture": _PICTURE,
        "scenes": _SCENES,
        "notes": _NOTES,
    },
)
PLACE = Sort(
    "place",
    "place",
    Location,
    "place location locale",
    {
        "name": "Name, place, place name, location, title",
        "description": f"What players see, {_SEEN}, appearance",
        "picture": f"{_PICTURE}, map",
        "scenes": f"{_SCENES}, scenes set there",
        "notes": _NOTES,
    },
)
CLUE = Sort(
    "clue",
    "clue",
    Evidence,
    "clue evidence",
    {
        "name": "Name, clue, clue name, evidence, title, what is found",
        "description": f"What players learn, {_SEEN}, detail",
        "picture": _PICTURE,
        "scenes": f"{_SCENES}, found in, to be found in",
        "contradicts": "Contradicts, disproves, refutes, breaks",
        "supports": _SUPPORTS,
        "notes": _NOTES,
    },
)
STATEMENT = Sort(
    "statement",
    "statement",
    Statement,
    "statement testimony testimonies",
    {
        "name": "Words, statement, says, text, line, quote, claim, testimony",
        "speaker": "Speaker, said by, spoken by, by, who, NPC, character, witness",
        "intent": "Intent, type, kind, honesty",
        "tell": "Tell, weak point, weakness",
        "truth": "Hidden truth, truth, the truth",
        "rehearsed": "Rehearsed",
        "claimed_at": "Time it claims, time, claimed time",
        "scenes": f"{_SCENES}, said in, to be said in",
        "contradicted_by": "Contradicted by, contradiction, disproved by, refuted by, broken by",
        "supports": _SUPPORTS,
        "notes": _NOTES,
    },
)
SCENE = Sort(
    "scene",
    "scene",
    Scene,
    "scene encounter",
    {
        "name": "Title, name, scene, scene name",
        "kind": "Kind, type, scene kind, scene type, kind of scene",
        "description": "To read aloud, read aloud, boxed text, passage, description",
        "picture": f"{_PICTURE}, map, backdrop",
        "cast": "Cast, NPC, character, people, who, present, suspect, actor",
        "place": "Place, location, setting, where, set in",
        "clues": "Clues, evidence",
        "statements": "Statements, testimony",
        "zones": "Areas, zone, room, places to search, search",
        "starts_at": "Starting time, starts at, start, time",
        "notes": _NOTES,
    },
)
HANDOUT = Sort(
    "handout",
    "handout",
    Handout,
    "handout",
    {
        "name": "Title, name, handout",
        "description": f"Text, {_SEEN}, content, body",
        "picture": f"{_PICTURE}, map",
        "notes": _NOTES,
    },
)
CONCLUSION = Sort(
    "conclusion",
    "conclusion",
    Conclusion,
    "conclusion revelation",
    {
        "name": "Conclusion, name, title, revelation",
        "supported_by": "Supported by, clue, evidence",
        "notes": _NOTES,
    },
)
NOTE = Sort("note", "GM's note", JournalNote, "", {"name": "Title, name", "notes": _NOTES})

SORTS = {s.key: s for s in (NPC, CLUE, STATEMENT, PLACE, SCENE, HANDOUT, CONCLUSION, NOTE)}


def name_key(name: str) -> str:
    """A name or a heading without its case, spacing and punctuation, unless that is all of it."""
    return (" ".join(re.findall(r"[^\W_]+", folded(name))) or name)[:LONGEST_KEY]


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """ "Clues", "clue" and "CLUE(S):" are one heading."""
    key = name_key(re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]s\\b|\\(s\\)", "", folded(heading)))
    return key.removesuffix("es") if key.endswith("sses") else re.sub("(?<=[^s ])s$", "", key)


def digest(*values: object) -> str:
    return blake2b(json.encode(values), digest_size=8).hexdigest()
