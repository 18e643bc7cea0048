from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from tables.accounts.submissions import submitted
from tables.upkeep.control import server

OUTDATED = "Parley has restarted since this page was opened, so nothing was done."


class PasswordForm(forms.Form):
    """Asks whoever is signed in for their password again. Wrong ones count toward the lockout."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(submitted(request), request.FILES or None)
        self.request = request

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        user = self.request.user
        if authenticate(self.request, username=user.get_username(), password=password) != user:
            raise ValidationError("That is not your password.")
        return password


class StopForm(PasswordForm):
    """For a stop or a restore. It is refused if it is sent again after the restart."""

    def clean(self) -> dict[str, Any]:
        if self.data.get("run") != server.run:
            raise ValidationError(OUTDATED)
        return self.cleaned_data


class UploadForm(StopForm):
    file = forms.FileField(
        label="The backup",
        help_text=(
            f"Up to {settings.UPLOAD_MEGABYTES} MB. Copy a larger one, without renaming it, into "
            "the folder that is named under the list of backups. It then appears in that list."
        ),
        widget=forms.FileInput({"accept": ".sqlite3"}),
    )
    field_order = ("file", "password")
