from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tables.accounts.forms import NAME_TAKEN, AccountForm, ChangePasswordForm, SignInForm
from tables.accounts.guests import sign_in_to_account, sign_in_to_new_account
from tables.accounts.sessions import end_session, revoke_old_keys
from tables.accounts.share_links import SharedLink
from tables.accounts.submissions import submitted
from tables.accounts.two_seats import after_signing_in
from tables.campaigns.access import signed_in_user, visitor
from tables.models import Link, Site, User
from tables.models.links import LIFETIMES, Purpose
from tables.notices.subscriptions import keeping_subscriptions
from tables.reach.listeners import is_from_this_computer


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **kwargs: object) -> dict[str, object]:
        return super().get_context_data(
            open_sign_up=Site.load().open_sign_up,
            has_admin=User.objects.has_admin(),
            beside_launcher=settings.LAUNCHED and is_from_this_computer(self.request),
            **kwargs,
        )

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        bring_seats = form.cleaned_data.get("bring_seats", False)
        sign_in_to_account(self.request, form.get_user(), bring_seats=bring_seats)
        return after_signing_in(self.request, self.get_success_url())


def sign_out(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if user is None:
        return redirect("sign-in")
    loses_seats = user.is_guest and user.has_something_to_lose()
    if request.method == "POST" and (not loses_seats or "warned" in request.POST):
        end_session(request)
        return redirect("sign-in")
    return render(request, "accounts/sign_out.html", {"loses_seats": loses_seats})


def sign_up(request: HttpRequest) -> HttpResponse:
    if not Site.load().open_sign_up:
        raise PermissionDenied("Sign-up here is by invitation. Ask the site's admin for one.")
    return create_account(request, "Create an account")


def account(request: HttpRequest) -> HttpResponse:
    signed_in_user(request)
    return render(request, "accounts/account.html")


def password(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    if user.is_guest:
        if not (user.carried_seats().exists() or user.characters.exists()):
            raise PermissionDenied("You have no seat or character that a password would keep.")
        return create_account(request, "Set a password")
    form = ChangePasswordForm(user, submitted(request))
    if form.is_valid():
        form.save()
        with keeping_subscriptions(request, user):
            update_session_auth_hash(request, user)
        revoke_old_keys(user)
        messages.success(request, "Your password is changed, and other devices are signed out.")
        return redirect("account")
    return render(request, "accounts/password.html", {"form": form})


def create_account(
    request: HttpRequest, heading: str, save: Callable[[User], None] = User.save, then: str = "home"
) -> HttpResponse:
    form = AccountForm(submitted(request))
    if form.is_valid():
        user = form.save(commit=False)
        try:
            with transaction.atomic():
                save(user)
        except IntegrityError:  # Someone took the name while the password was being hashed.
            form.add_error("username", NAME_TAKEN)
        else:
            sign_in_to_new_account(request, user)
            return redirect(then)
    return render(request, "accounts/create.html", {"form": form, "heading": heading})


@require_POST
def add_device(request: HttpRequest) -> HttpResponse:
    path = Link.objects.issue(Purpose.DEVICE, signed_in_user(request))
    minutes = LIFETIMES[Purpose.DEVICE].seconds // 60
    context = {"link": SharedLink.to(request, path), "minutes": minutes}
    return render(request, "accounts/add_device.html", context)
