"""The sorts of line into which the log is filtered."""

from typing import Literal

from rules.engine.entries import Body, Note, Speech

Sort = Literal["story", "talk", "whispers", "housekeeping"]


def sort_of(body: Body) -> Sort:
    match body:
        case Speech(manner="whisper"):
            return "whispers"
        case Speech(manner="aside") | Speech(manner="emote", actor="") | Note(occasion="safety"):
            return "talk"
        case Note(housekeeping=True):
            return "housekeeping"
    return "story"
