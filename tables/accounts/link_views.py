"""The pages behind single-use links. Chat apps fetch links, so only a POST spends one."""

from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from axes.utils import reset as reset_attempts
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tables.accounts.forms import NewPasswordForm, offer_to_bring_seats
from tables.accounts.guests import sign_in_to_account
from tables.accounts.sessions import revoke_old_keys, sign_in_as
from tables.accounts.submissions import submitted
from tables.accounts.two_seats import after_signing_in
from tables.accounts.views import create_account
from tables.campaigns.access import visitor
from tables.models import Link, User
from tables.models.campaigns import DemoState
from tables.models.links import Purpose


class LinkSpent(Exception):
    pass


def open_link(request: HttpRequest, token: str) -> HttpResponse:
    if link := Link.objects.find(token):
        with suppress(LinkSpent):
            return PAGES[Purpose(link.purpose)](request, link)
    return dead_link(request)


def dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/dead_link.html", status=HTTPStatus.NOT_FOUND)


def spend(link: Link, saving: User | None = None) -> None:
    """Uses the link up. Hash passwords first: every table waits for this transaction."""
    with transaction.atomic():
        deleted, _ = Link.objects.filter(pk=link.pk).delete()
        if not deleted:  # Someone else got there in the same instant.
            raise LinkSpent
        if saving:
            saving.save()


def create_invited_account(request: HttpRequest, link: Link) -> HttpResponse:
    is_admin = link.purpose == Purpose.ADMIN

    def save(user: User) -> None:
        user.invited = True
        user.is_staff = user.is_superuser = is_admin
        spend(link, saving=user)

    heading = "Create the admin's account" if is_admin else "Create your account"
    return create_account(request, heading, save)


def accept_invitation(request: HttpRequest, link: Link) -> HttpResponse:
    user = visitor(request)
    if user is None or user.is_guest:
        return create_invited_account(request, link)
    if request.method == "POST":
        user.invited = True
        spend(link, saving=user)
        return redirect("home")
    return render(request, "accounts/invitation.html")


def reset_password(request: HttpRequest, link: Link) -> HttpResponse:
    form = NewPasswordForm(link.holder, submitted(request))
    offer_to_bring_seats(form, request)
    if form.is_valid():
        spend(link, saving=form.save(commit=False))
        revoke_old_keys(link.holder)
        reset_attempts(username=link.holder.folded_username)
        bring_seats = form.cleaned_data.get("bring_seats", False)
        sign_in_to_account(request, link.holder, bring_seats=bring_seats)
        messages.success(request, "Your new password is set.")
        return after_signing_in(request, "home")
    return render(request, "accounts/reset.html", {"form": form, "holder": link.holder})


def sign_in_device(request: HttpRequest, link: Link) -> HttpResponse:
    seats = link.holder.seats.filter(campaign__archived=False)
    if request.method == "POST":
        spend(link)
        sign_in_as(request, link.holder)
        return redirect("table", seats[0].campaign_id) if len(seats) == 1 else redirect("home")
    return render(request, "accounts/device.html", {"holder": link.holder, "seats": seats})


def sit_as_demo_gm(request: HttpRequest, link: Link) -> HttpResponse:
    seat = link.holder.seats.filter(campaign__demo=DemoState.READY).first()
    if seat is None:
        raise LinkSpent
    if request.method == "POST":
        spend(link)
        sign_in_as(request, link.holder)
        return redirect("table", seat.campaign_id)
    return render(request, "accounts/demo.html", {"holder": link.holder, "seat": seat})


PAGES: dict[Purpose, Callable[[HttpRequest, Link], HttpResponse]] = {
    Purpose.ADMIN: create_invited_account,
    Purpose.SIGN_UP: accept_invitation,
    Purpose.RESET: reset_password,
    Purpose.DEVICE: sign_in_device,
    Purpose.DEMO: sit_as_demo_gm,
}
