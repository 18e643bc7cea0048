"""What a seat may do now, and what it sends to do it."""

from fractions import Fraction

from rules.engine.entries import Tone
from rules.engine.forms.fields import Field, Value
from rules.engine.forms.tips import Tip
from rules.engine.parts import Frozen
from rules.engine.refusal import Refusal
from rules.engine.seats import Audience


class Offer(Frozen):
    command: str
    about: str
    label: str
    fields: tuple[Field, ...] = ()
    button: str = ""  # what the sending button says, if not the label
    hint: str = ""
    due: bool = False  # the table waits for it, so a dock may draw it already open
    tips: tuple[Tip, ...] = ()


class Forecast(Frozen):
    """What a command would come to, as far as the viewer may know it."""

    text: str
    chance: Fraction | None = None
    # Each with its chance, where success has degrees. With none, each is a roll's own forecast.
    outcomes: "tuple[Forecast, ...]" = ()

    @property
    def percent(self) -> int:
        """Rounded, but never to a certainty that is not one."""
        chance = self.chance or Fraction()
        return int(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)


class Prospect(Forecast):
    """One outcome's chance. A likely outcome is not always a welcome one."""

    tone: Tone = ""


class Submission(Frozen):
    """A command as it arrives. A field that it leaves out takes the offer's default."""

    as_typed = True

    command: str
    about: str = ""
    values: dict[str, Value] = {}  # noqa: RUF012 - msgspec copies an empty default
    was: dict[str, Value] = {}  # noqa: RUF012 - what an editor showed for each field it changed
    confirmed: bool = False
    meant_for: tuple[Audience, ...] = ()  # each audience that a page showed while it was written
    scene: str = ""  # the live scene that it is for, if not the one that its sender is watching


def cleaned(offer: Offer, sent: Submission) -> dict[str, object]:
    """A command's arguments. Fields named `group.key` are gathered into one dict."""
    if not sent.values.keys() <= {field.name for field in offer.fields}:
        raise Refusal("That form is out of date. Please try again.")
    arguments: dict[str, object] = {}
    groups: dict[str, dict[str, object]] = {}
    for field in offer.fields:
        now = field.default
        value = sent.values.get(field.name, now)
        if now not in (value, sent.was.get(field.name, now)):
            raise Conflict(field)
        group, dot, key = field.name.partition(".")
        if dot:
            groups.setdefault(group, {})[key] = field.clean(value)
        else:
            arguments[field.name] = field.clean(value)
    return arguments | groups


class Conflict(Refusal):
    """Two people changed one field, and this one came second."""

    def __init__(self, field: Field) -> None:
        now = f" to “{field.default}”" if field.widget in ("text", "number") else ""
        super().__init__(
            f"Someone changed this{now} while you were editing. Save again to replace it.",
            field.name,
        )
