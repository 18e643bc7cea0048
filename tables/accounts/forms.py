from typing import Any, ClassVar

import django_stubs_ext
from django import forms
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from tables.campaigns.access import visitor
from tables.models import User

django_stubs_ext.monkeypatch(extra_classes=[auth.SetPasswordForm])

ADVICE = "At least 8 characters, and not a common one. A few words work well."
NAME_TAKEN = "An account with that username already exists."


def offer_to_bring_seats(
    form: forms.Form, request: HttpRequest, to: str = "to this account"
) -> None:
    """Adds a checkbox that brings a guest's seats along into the account."""
    user = visitor(request)
    if user and user.is_guest and user.has_something_to_carry():
        label = f"Move my guest seats and characters {to}, or they are left behind"
        form.fields["bring_seats"] = forms.BooleanField(label=label, initial=True, required=False)


class SignInForm(auth.AuthenticationForm):
    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(request, *args, **kwargs)
        self.error_messages = self.error_messages | {
            "invalid_login": "That username and password do not match an account."
        }
        offer_to_bring_seats(self, request)

    def clean(self) -> dict[str, Any]:
        """Among older accounts whose names differ only in case, the password says which."""
        namesakes = User.objects.called(self.cleaned_data.get("username", ""))
        if len(namesakes) > 1:
            password = self.cleaned_data.get("password", "")
            meant = next(
                (user for user in namesakes if user.check_password(password)), namesakes[0]
            )
            self.cleaned_data["username"] = meant.username
        return super().clean()


class AccountForm(auth.UserCreationForm[User]):
    password1, password2 = auth.SetPasswordMixin.create_password_fields("Password", "Repeat it")
    password1.help_text, password2.help_text = ADVICE, ""

    class Meta(auth.UserCreationForm.Meta):
        model = User
        help_texts: ClassVar = {"username": "To sign in with. Letters and digits, with no spaces."}

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.called(username):
            raise ValidationError(NAME_TAKEN)
        return username


class NewPasswordForm(auth.SetPasswordForm[User]):
    new_password1, new_password2 = auth.SetPasswordMixin.create_password_fields(
        "New password", "Repeat it"
    )
    new_password1.help_text, new_password2.help_text = ADVICE, ""


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    pass
