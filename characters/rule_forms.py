"""The one place where the rules' fields become a Django form."""

import secrets
from collections.abc import Iterable, Iterator
from typing import Any, cast

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from characters.images import reencoded
from rules.core.pictures import Image
from rules.engine.forms.fields import CONTROL, Field, Number, Value
from rules.engine.refusal import Refusal

Files = MultiValueDict[str, "UploadedFile[bytes]"]


class PictureInput(forms.ClearableFileInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        """An upload, the id of a picture to use again, False to remove it, or None to keep it."""
        sent = super().value_from_datadict(data, files, name)
        return sent or data.get(f"{name}-chosen") or sent


WIDGETS: dict[str, type[forms.Widget]] = {
    "flag": forms.CheckboxInput,
    "picks": forms.CheckboxSelectMultiple,
    "image": PictureInput,
}


class RuleField(forms.Field):
    """The rules' own field does the checking, as it does for the dock and for scripts."""

    def __init__(self, rule: Field) -> None:
        widget = WIDGETS.get(rule.widget, forms.TextInput)
        super().__init__(required=False, widget=widget, label=rule.label, initial=rule.default)
        self.rule = rule

    def clean(self, value: Any) -> Value:
        sent = self.rule.default if value is None else value
        sent = CONTROL.sub("", sent) if isinstance(sent, str) else sent
        try:
            checked = self.rule.clean(sent)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        return cast("Value", checked if isinstance(self.rule, Number) else sent)


class UploadField(RuleField):
    """Its value is an image's id. A new image is left in `uploads`, for the view to store."""

    rule: Image

    def __init__(self, rule: Image, uploads: dict[str, bytes]) -> None:
        super().__init__(rule)
        self.uploads = uploads

    def clean(self, value: Any) -> Value:
        if value is forms.widgets.FILE_INPUT_CONTRADICTION:
            raise forms.ValidationError("Choose a new picture or remove this one, but not both.")
        if not isinstance(value, UploadedFile):
            return "" if value is False else super().clean(value)
        id = secrets.token_hex(8)
        self.uploads[id] = reencoded(value, self.rule.side)
        return id


class FieldsForm(forms.Form):
    def __init__(
        self, rules: Iterable[Field], data: QueryDict | None = None, files: Files | None = None
    ) -> None:
        super().__init__(data, files or None)
        self.rules = tuple(rules)
        self.uploads: dict[str, bytes] = {}
        for rule in self.rules:
            self.fields[rule.name] = (
                UploadField(rule, self.uploads) if isinstance(rule, Image) else RuleField(rule)
            )

    def controls(self) -> Iterator[tuple[Field, Value, str]]:
        """Each field, with what was typed in it and its fault."""
        for rule in self.rules:
            value = self[rule.name].value()
            fault = " ".join(map(str, self.errors.get(rule.name, ())))
            if isinstance(value, UploadedFile) and not fault:
                fault = "Choose the picture again: a form that comes back cannot keep it."
            yield rule, rule.default if value is None else value, fault

    def chosen(self) -> dict[str, Value]:
        return {rule.name: self.cleaned_data[rule.name] for rule in self.rules}
