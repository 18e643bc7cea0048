from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import LoginView
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tables.accounts.forms import offer_to_bring_seats
from tables.accounts.guests import sign_in_to_account
from tables.accounts.rate_limits import WRONG_PHRASES
from tables.accounts.recovery.phrases import LENGTH, new_phrase, read_phrase
from tables.accounts.two_seats import after_signing_in
from tables.campaigns.access import signed_in_user
from tables.models import Recovery, User

NO_MATCH = (
    "That phrase signs nobody in. Check the order of its words. It ends when you make a new one "
    "or set a password, and it may have gone with a seat that was given away."
)
TOO_MANY = "Your network has tried too many wrong phrases. Wait a minute, and try again."
NO_SEAT = "You are signed in, but have no seat. A phrase does not bring back one that has gone."
PLAIN_TYPING = {
    "autocomplete": "off",
    "autocapitalize": "none",
    "autocorrect": "off",
    "spellcheck": "false",
}


class RecoveryForm(forms.Form):
    phrase = forms.CharField(
        label="Recovery phrase",
        max_length=300,
        help_text=f"The {LENGTH} words that Parley showed you, in order. "
        "Never type a phrase that someone else gave you.",
        widget=forms.Textarea({"rows": 3, "autofocus": True, **PLAIN_TYPING}),
    )
    holder: User

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(**options)
        self.address = request.META.get("REMOTE_ADDR")
        offer_to_bring_seats(self, request, to="along")

    def clean_phrase(self) -> str:
        """Only a phrase that could have been right, and was not, counts as a guess."""
        phrase = read_phrase(self.cleaned_data["phrase"])
        if not WRONG_PHRASES.spend(self.address):
            raise ValidationError(TOO_MANY, code="too_many")
        holder = Recovery.objects.holder_of(phrase)
        if holder is None:
            raise ValidationError(NO_MATCH)
        WRONG_PHRASES.refund(self.address)
        self.holder = holder
        return phrase


class Recover(LoginView):
    form_class: Any = RecoveryForm
    template_name = "accounts/recover.html"

    def form_valid(self, form: Any) -> HttpResponse:
        bring_seats = form.cleaned_data.get("bring_seats", False)
        sign_in_to_account(self.request, form.holder, bring_seats=bring_seats)
        if not form.holder.seats.exists():
            messages.info(self.request, NO_SEAT)
        return after_signing_in(self.request, self.get_success_url())

    def form_invalid(self, form: Any) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error("phrase", "too_many"):
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
        return response


@never_cache
def keep_phrase(request: HttpRequest) -> HttpResponse:
    """The phrase is in the answer to the POST and nowhere else, not even in the session."""
    guest = _guest(request)
    edition, phrase = Recovery.objects.edition_of(guest), ""
    # Reloading the page that shows a phrase must not end the one that was just written down.
    if request.POST.get("replacing") == str(edition):
        made = new_phrase()
        phrase = made if Recovery.objects.keep(guest, made, replacing=edition) else ""
    seat = guest.seats.filter(campaign_id=request.GET.get("table", "")).first()
    context = {
        "phrase": phrase,
        "edition": Recovery.objects.edition_of(guest),
        "back": reverse("table", args=[seat.campaign_id]) if seat else reverse("home"),
    }
    return render(request, "accounts/phrase.html", context)


@require_POST
def decline_phrase(request: HttpRequest) -> HttpResponse:
    Recovery.objects.get_or_create(user=_guest(request))
    return HttpResponse()


def _guest(request: HttpRequest) -> User:
    user = signed_in_user(request)
    if not user.may_keep_a_phrase:
        raise PermissionDenied("A recovery phrase is for a guest who joined by an invitation.")
    return user
