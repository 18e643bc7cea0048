"""What a page and the server say to each other, besides pushed HTML."""

from enum import IntEnum
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json

from rules.core.views.open_panel import PanelAddress
from rules.engine.forms.offers import Submission
from rules.engine.intended_audience import AudienceChanged
from rules.engine.parts import Frozen
from rules.engine.refusal import Question, Refusal
from rules.engine.seats import Audience

COMMAND_ID = r"^[A-Za-z0-9_-]{8,64}\Z"
CommandId = Annotated[str, Meta(pattern=COMMAND_ID)]


class Close(IntEnum):
    RECONNECT = 4000  # with whichever sign-in the browser has by now
    SIGNED_OUT = 4401
    NO_SEAT = 4403
    TOO_MANY_PAGES = 4429
    NO_DATABASE = 4503


class Message(Frozen):
    """With no submission or panel, it only asks whether the connection is alive."""

    id: CommandId
    sent: Submission | None = None
    preview: bool = False
    panel: PanelAddress | None = None  # the one that the page now has open
    typing: bool = False  # its sender is writing a line. It gets no answer.


class Answer(Struct, frozen=True, omit_defaults=True):
    """Every message but `typing` gets one, sent to its sender alone."""

    id: str
    refusal: str = ""
    field: str = ""
    question: bool = False  # it can be sent again, confirmed
    audience: Audience | None = None  # the new audience, if the question was about that
    repeat: bool = False
    forecast: str | None = None
    content: str | None = None  # the sender's share of the push, so that it takes one frame

    @classmethod
    def refusing(cls, id: str, refusal: Refusal) -> "Answer":
        audience = refusal.audience if isinstance(refusal, AudienceChanged) else None
        return cls(id, str(refusal), refusal.field, isinstance(refusal, Question), audience)


class _AnyMessage(Struct):
    id: CommandId = ""


_MESSAGES = json.Decoder(Message)
UNREADABLE = (DecodeError, UnicodeError, RecursionError)


def parse(frame: str | bytes) -> Message | Answer:
    """The message, or the answer that refuses it."""
    try:
        return _MESSAGES.decode(frame)
    except UNREADABLE as error:
        return Answer(_id_in(frame), f"That message could not be read: {str(error)[:200]}")


def _id_in(frame: str | bytes) -> str:
    try:
        return json.decode(frame, type=_AnyMessage).id
    except UNREADABLE:
        return ""
