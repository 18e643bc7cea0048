"""The choices that an offer leaves open. A field draws a control and checks what comes back."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from rules.engine.forms.tips import Tip
from rules.engine.parts import Frozen
from rules.engine.refusal import Refusal
from rules.engine.text.blank_text import is_blank
from rules.engine.text.inline_notes import literal, noted, source_of

Value = str | int | bool | list[str]  # what a form or a script sends for one field

NAME_LIMIT = 60
LINE_LIMIT = 300
PROSE_LIMIT = 4000
NOTES_LIMIT = 50_000  # the GM's
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]")


class Labelled(Frozen):
    name: str
    label: str


class Field(Labelled, kw_only=True):
    hint: str = ""
    only: str = ""  # who will see the value, when it is a secret
    extra: bool = False  # seldom needed, so folded away
    fold: str = ""  # the heading to fold it under, if not the labels of all that is folded
    heading: str = ""  # drawn once, above the fields in a row that have it
    sticky: bool = False  # after "Add another", the fresh form starts with the same choice
    when: str = ""  # "name=one|other": shown only while that other field has such a value
    tips: tuple[Tip, ...] = ()
    fixed: bool = False  # its options never change, so an import refuses any other value

    @property
    def default(self) -> Value:
        raise NotImplementedError

    @property
    def widget(self) -> str:
        raise NotImplementedError

    @property
    def is_settled(self) -> bool:
        """Whether there is nothing to choose. A form still says what a settled pick stands at."""
        return False

    def clean(self, sent: Value) -> object:
        raise NotImplementedError

    def refuse(self, fault: str) -> Refusal:
        return Refusal(f"{self.label.rstrip('?')}: {fault}", self.name)


class Text(Field):
    value: str = ""
    limit: int = LINE_LIMIT
    required: bool = True
    long: bool = False
    example: str = ""
    writer: Literal["", "gm", "player"] = ""  # set by the engine: only a GM has inline notes
    has_notes: bool = True  # likewise: in chat and the journal, their markers are only text

    @property
    def default(self) -> str:
        return source_of(self.value) if self.writer == "gm" else str(self.value)

    @property
    def widget(self) -> str:
        return "text"

    def clean(self, sent: Value) -> object:
        if not isinstance(sent, str):
            raise self.refuse("this must be text.")
        text = "" if is_blank(sent) else CONTROL.sub("", sent).strip()
        if len(text) > self.limit:
            raise self.refuse(f"keep it to {self.limit:,} characters (this has {len(text):,}).")
        if not text and self.required:
            raise self.refuse("this is needed.")
        return self.parse(self._read(text if self.long else " ".join(text.split())))

    @property
    def takes_pictures(self) -> bool:
        """Prose does. A list whose lines are parsed does not."""
        return self.long and type(self).parse is Text.parse

    def _read(self, typed: str) -> str:
        if not self.writer:
            return typed
        if typed == self.default:
            return self.value
        if self.writer == "gm":
            text = noted(typed, has_notes=self.has_notes)
        else:
            text = literal(typed, replacing=self.value, has_notes=self.has_notes)
        if self.required and is_blank(text):
            raise self.refuse("all of this is a note for the GM. Add something for players.")
        return text

    def parse(self, text: str) -> object:
        return text


class Number(Field):
    value: int
    low: int
    high: int

    @property
    def default(self) -> int:
        return self.value

    @property
    def widget(self) -> str:
        return "number"

    def clean(self, sent: Value) -> int:
        typed = plain_signs(str(sent)).strip()
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed) or not self.low <= int(typed) <= self.high:
            raise self.refuse(f"give a whole number from {self.low} to {self.high}.")
        return int(typed)


class OptionalNumber(Text, kw_only=True):
    """A whole number, or None if it is left empty."""

    required: bool = False
    low: int
    high: int

    def parse(self, text: str) -> int | None:
        return Number(self.name, self.label, 0, self.low, self.high).clean(text) if text else None


class Flag(Field):
    value: bool = False

    @property
    def default(self) -> bool:
        return self.value

    @property
    def widget(self) -> str:
        return "flag"

    def clean(self, sent: Value) -> bool:
        if not isinstance(sent, bool):
            raise self.refuse("this must be yes or no.")
        return sent


class Option(Frozen):
    value: str
    label: str
    barred: str = ""  # why it cannot be chosen now
    detail: str = ""


def named(names: Iterable[str]) -> tuple[Option, ...]:
    return tuple(Option(name, name) for name in names)


def capitalized(words: Iterable[str]) -> tuple[Option, ...]:
    return tuple(Option(word, word.capitalize()) for word in words)


def labelled(labels: Mapping[Any, str]) -> tuple[Option, ...]:
    return tuple(Option(value, label) for value, label in labels.items())


class Choice(Field):
    options: tuple[Option, ...]

    def chosen(self, sent: object) -> str:
        for option in self.options:
            if option.value == sent:
                if option.barred:
                    raise Refusal(option.barred, self.name)
                return option.value
        raise self.refuse("that is not one of the choices now.")


class Pick(Choice):
    """One of the options. Without a value, the first that is not barred is preselected."""

    value: str | None = None

    @property
    def default(self) -> str:
        if self.value is not None:
            return self.value
        return next((option.value for option in self.options if not option.barred), "")

    @property
    def widget(self) -> str:
        return "pick"

    @property
    def is_settled(self) -> bool:
        return len(self.options) == 1 and not self.options[0].barred

    @property
    def preselected(self) -> Option:
        return next(option for option in self.options if option.value == self.default)

    def clean(self, sent: Value) -> str:
        return self.chosen(sent)


class Buttons(Pick):
    """A pick that is made by the button which sends the form. The default is the gold one."""

    @property
    def widget(self) -> str:
        return "buttons"


class SearchablePick(Pick):
    """One of what may be hundreds of options, for a form that opens in the dialog."""

    @property
    def widget(self) -> str:
        return "searchable"

    @property
    def is_settled(self) -> bool:
        return False


class Picks(Choice):
    value: tuple[str, ...] = ()
    required: bool = False

    @property
    def default(self) -> list[str]:
        return list(self.value)

    @property
    def widget(self) -> str:
        return "picks"

    @property
    def is_settled(self) -> bool:
        return not self.options

    def clean(self, sent: Value) -> tuple[str, ...]:
        if not isinstance(sent, list):
            raise self.refuse("this must be a list of choices.")
        chosen = {self.chosen(value) for value in sent}
        if self.required and not chosen:
            raise self.refuse("choose at least one.")
        return tuple(option.value for option in self.options if option.value in chosen)


REMOVAL = Flag("removed", "Remove it")


def gm_notes(notes: str) -> Text:
    return Text("notes", "Notes", notes, NOTES_LIMIT, required=False, long=True, only="GM only")


def plain_signs(text: str) -> str:
    """Phones and other scripts have minus signs, dashes and digits of their own."""
    return re.sub("[\u2212\u2012-\u2014]", "-", unicodedata.normalize("NFKC", text))
