"""Entries of format 1 do not say what they are, so a recap tells them apart by their wording.

That wording is stored, and must not follow later changes to what Parley logs.
"""

import re

from msgspec.structs import replace

from rules.engine.entries import Body, Card, Note, Occasion, Speech

KINDS = (
    *("Action Scene", "Travel Scene", "Dialog Scene", "Social Scene", "Debate", "Zone Scene"),
    *("Crime Scene", "Montage", "Chase"),
)
ENDINGS = (
    *("Conflict resolved", "New location", "Time passes", "New objective", "Abandoned"),
    *("The story shifts to others", "Narrative transition"),
)
FINDS = ("Evidence", "Found")
OUTCOME_VERDICTS = (
    *("Contradiction", "Deception exposed", "Victory", "Defeat", "Done", "Refused"),
    *("Swayed", "Unsure", "Unmoved", "The talk is over"),
)
OUTCOME_TITLE = re.compile(
    r"The (chase is over|search is over|reckoning)|(On to|Shot \d+:) .+|.+ lets slip"
)
HOUSEKEEPING = re.compile(
    r"(Undone|Redone): |Play goes on\.|Someone has (paused|added) "
    r"|The GM (takes back|brings that|overrides|edits|discards|sets|updates|has removed|hands) "
    r"|[^.:]+ (edits|sets [^.:]+'s|gets a [^.:]+ sheet:|writes in the journal:) "
    r"|[^.:]+ (plays(?! no Action)|is now called|is lent to|goes back to) [^.:]+\.$"
)
RETURN = re.compile(r"Back to (.+)\.")


def marked(body: Body) -> Body:
    """A format 1 line with the marks that today's lines have, except ids, which it never held."""
    match body:
        case Note(text=text, housekeeping=False, panel="", occasion="", scene=""):
            if back := RETURN.fullmatch(text):
                return Card(back[1], occasion="opening")
            return replace(body, housekeeping=bool(HOUSEKEEPING.match(text)))
        case Card(title=speaker, verdict="On the record", said=None):
            return replace(body, said=Speech(speaker, body.story))
        case Card(occasion=""):
            return replace(body, occasion=_occasion(body))
    return body


def starts_scene(card: Card) -> bool:
    return (card.title if card.verdict == "Begins" else card.verdict) in KINDS


def ends_scene(card: Card) -> bool:
    return card.title.startswith("End of ") and card.verdict in ENDINGS


def _occasion(card: Card) -> Occasion:
    if ends_scene(card):
        return "ending"
    if starts_scene(card):
        return "opening"
    if card.verdict in FINDS:
        return "clue"
    is_outcome = card.verdict in OUTCOME_VERDICTS or OUTCOME_TITLE.fullmatch(card.title)
    return "outcome" if is_outcome else ""
