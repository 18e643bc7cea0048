"""An offer as a form."""

import re

from django import forms
from django.http import QueryDict
from msgspec import DecodeError, json

from characters.editor_form import OUT_OF_DATE, EditorForm, is_guess, same
from characters.rule_forms import FieldsForm, Files
from rules.codec import encode
from rules.engine.forms.fields import Field, Value
from rules.engine.forms.offers import Offer, Submission
from rules.engine.seats import Audience
from rules.registry import RULEBOOK
from tables.live.messages import COMMAND_ID, Answer
from tables.storage.chance import REAL_CHANCE
from tables.storage.trimming import RESEND_FOR

SAVED_EARLIER = (
    "Your earlier try did go through, without these latest changes. "
    "Send this too only if you want both."
)
OPEN_TOO_LONG = (
    "This form has been open for too long to tell whether it was saved before. "
    "If it was not, send it again."
)


class OfferForm(EditorForm):
    """If it was `saved_before`, it amends that Save, through the `editor` of anything it made."""

    x_meant_for = forms.CharField(widget=forms.HiddenInput, required=False)
    x_confirmed = forms.BooleanField(required=False)

    def __init__(
        self,
        offer: Offer,
        data: QueryDict | None = None,
        files: Files | None = None,
        *,
        saved_before: bool = False,
        editor: Offer | None = None,
        audience: Audience | None = None,
    ) -> None:
        self.offer, self.target = offer, editor or offer
        names = {field.name for field in offer.fields}
        super().__init__((f for f in self.target.fields if f.name in names), data, files)
        self.id = form_id(data) if data else new_form_id()
        self.saved_before = saved_before
        self.meant_for = audience
        self.question: Answer | None = None
        # The page sends along each earlier Save that got no answer.
        self.tries = data.getlist("x_tried") if data else []
        self._tried = [_values(self.rules, query) for query in self.tries]

    def clean_x_meant_for(self) -> None:
        try:
            sent = self.cleaned_data["x_meant_for"] or "null"
            self.meant_for = json.decode(sent, type=Audience | None)
        except DecodeError as error:
            raise forms.ValidationError(OUT_OF_DATE) from error

    def clean(self) -> None:
        if not self.id or "x_meant_for" in self.errors:
            raise forms.ValidationError(OUT_OF_DATE)
        self._typed: dict[str, Value] = dict(self.cleaned_data)
        super().clean()
        if not self.saved_before and _is_too_old(self.id):
            self.id, self.tries = new_form_id(), []
            raise forms.ValidationError(OPEN_TOO_LONG)

    def began_from(self, rule: Field) -> Value:
        typed = self._typed[rule.name]
        tried = [values[rule.name] for values in self._tried if values]
        if self.saved_before and tried and all(same(value, typed) for value in tried):
            return typed  # Any of the earlier Saves already had this value.
        # If the stored value came from an earlier Save, the new text is an edit of it.
        return rule.default if any(same(v, rule.default) for v in tried) else self.was[rule.name]

    @property
    def in_series(self) -> bool:
        return RULEBOOK.command(self.offer.command).in_series

    @property
    def has_forecast(self) -> bool:
        return RULEBOOK.command(self.offer.command).has_forecast()

    def follow(self, saved: QueryDict) -> None:
        """Starts with the choices that carry over from the form that was just saved."""
        self.initial = {r.name: saved[r.name] for r in self.rules if r.sticky and r.name in saved}

    @property
    def meant_for_json(self) -> str:
        return encode(self.meant_for)

    @property
    def new_audience_json(self) -> str:
        return encode(self.question.audience) if self.question and self.question.audience else ""

    @property
    def edits_in_place(self) -> bool:
        """Whether this form changes a field that someone else has changed since it was opened."""
        return self.target is not self.offer or any(
            not same(rule.default, was := self.was[rule.name])
            and any(not same(sent.get(rule.name, was), was) for sent in (self._typed, *self._tried))
            for rule in self.rules
            if not is_guess(rule)
        )

    def submission(self) -> Submission:
        chosen = self.chosen()
        stored = [rule for rule in self.rules if not is_guess(rule)]
        was = {r.name: r.default for r in stored if not same(chosen[r.name], r.default)}
        values = {r.name: chosen[r.name] for r in self.rules if r.name in was or is_guess(r)}
        confirmed = self.cleaned_data["x_confirmed"]
        meant_for = (self.meant_for,) if self.meant_for else ()
        return Submission(self.target.command, self.target.about, values, was, confirmed, meant_for)

    def is_done(self, answer: Answer) -> bool:
        """If not, the form says why."""
        if answer.question:
            self.question = answer
        elif answer.refusal:
            self.add_error(answer.field if answer.field in self.fields else None, answer.refusal)
        elif answer.repeat and self._has_changed_since_a_try():
            self.id, self.tries = new_form_id(), []
            self.add_error(None, SAVED_EARLIER)
        return not (self.question or self.errors)

    def _has_changed_since_a_try(self) -> bool:
        return any(
            not same(value, self._typed[name])
            for tried in self._tried
            for name, value in tried.items()
        )


def new_form_id() -> str:
    return f"{REAL_CHANCE.new_id()}-at-{REAL_CHANCE.now()}"


def _is_too_old(id: str) -> bool:
    """The step of an earlier Save may have been trimmed by now."""
    opened = id.partition("-at-")[2]
    return opened.isdigit() and int(opened) < REAL_CHANCE.now() - RESEND_FOR


def form_id(data: QueryDict) -> str:
    sent = data.get("x_id", "")
    return sent if re.match(COMMAND_ID, sent) else ""


def _values(rules: tuple[Field, ...], query: str) -> dict[str, Value]:
    form = FieldsForm(rules, QueryDict(query))
    return form.chosen() if form.is_valid() else {}
