"""A form for what someone else may be changing too."""

from collections.abc import Iterable
from typing import cast

from django import forms
from django.http import QueryDict
from msgspec import DecodeError, json

from characters.rule_forms import FieldsForm, Files
from characters.text_merge import Overlap, merge
from rules.codec import encode
from rules.engine.forms.fields import PROSE_LIMIT, Field, Pick, Text, Value
from rules.engine.forms.offers import Conflict

OUT_OF_DATE = "This form is out of date. Close it and try again."
BOTH_CHANGED = "Someone changed the same lines. Both versions are in the box: keep what you want."
VANISHED = (
    "“{}” was renamed or removed while you were editing. You had put “{}”. "
    "Put that where it belongs, and save again."
)


class EditorForm(FieldsForm):
    """It remembers what each field held when it was opened, and saves only what was changed.

    Its cleaned values are what the fields should hold now, other people's changes included.
    """

    # These names are odd so that they cannot clash with a rule set's field names.
    x_was = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(
        self, rules: Iterable[Field], data: QueryDict | None = None, files: Files | None = None
    ) -> None:
        super().__init__(rules, data, files)
        self.was = {rule.name: rule.default for rule in self.rules}
        self.overlaps: dict[str, tuple[Overlap, ...]] = {}  # by the field's label

    @property
    def was_json(self) -> str:
        return encode(self.was)

    def clean(self) -> None:
        try:
            self.was |= json.decode(self.cleaned_data.get("x_was") or "{}", type=dict[str, Value])
        except DecodeError as error:
            raise forms.ValidationError(OUT_OF_DATE) from error
        for rule in self.rules:
            if rule.name in self.cleaned_data and not is_guess(rule):
                self._reconcile(rule, self.cleaned_data[rule.name])
        self._report_vanished()

    def _report_vanished(self) -> None:
        """A sheet can lose a field while its form is open. What was typed there is shown once."""
        for name, was in self.was.items():
            if name.startswith("values.") and name not in self.fields and name in self.data:
                typed = self.data[name].replace("\r\n", "\n")
                if not same(typed, str(was)):
                    self.add_error(None, VANISHED.format(name.removeprefix("values."), typed))

    def began_from(self, rule: Field) -> Value:
        """The value that the field held when this person began to edit it."""
        return self.was[rule.name]

    def _reconcile(self, rule: Field, typed: Value) -> None:
        was, now = self.began_from(rule), rule.default
        if same(typed, was):
            self.cleaned_data[rule.name] = now
        elif same(now, was) or same(now, typed):
            return
        elif isinstance(rule, Text) and (rule.long or rule.limit >= PROSE_LIMIT):
            self._merge(rule, str(was), str(typed))
        else:
            self._show_again(rule, Conflict(rule))

    def _merge(self, rule: Text, was: str, typed: str) -> None:
        merged = merge(was, rule.default, typed.strip())
        text = merged.text if rule.long else merged.text.replace("\n", " ")
        try:
            self.cleaned_data[rule.name] = self.fields[rule.name].clean(text)
            fault = BOTH_CHANGED if merged.overlaps else ""
        except forms.ValidationError as error:
            fault = f"Someone else's changes are now in the box too. {error.message}"
        if merged.overlaps:
            self.overlaps[rule.label] = merged.overlaps
        if fault:
            self.data = shown = cast("QueryDict", self.data).copy()
            shown[rule.name] = text
            self._show_again(rule, fault)

    def _show_again(self, rule: Field, fault: object) -> None:
        """Shows the form with the other person's change, which the next Save then builds on."""
        self.was[rule.name] = rule.default
        self.add_error(rule.name, str(fault))


def is_guess(rule: Field) -> bool:
    """Whether the field's default is only a preselected option, and not a stored value."""
    return isinstance(rule, Pick) and rule.value is None


def same(one: Value, other: Value) -> bool:
    if isinstance(one, list) and isinstance(other, list):
        return set(one) == set(other)
    if isinstance(one, str) and isinstance(other, str):
        return one.strip() == other.strip()
    return one == other
