"""How every view learns who is asking, and whether they may."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from tables.models import Seat, User


class SignInRequired(PermissionDenied):
    """SignInMiddleware answers this with the sign-in page."""


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def signed_in_user(request: HttpRequest) -> User:
    user = visitor(request)
    if user is None:
        raise SignInRequired
    return user


def signed_in_admin(request: HttpRequest, refusal: str = "") -> User:
    user = signed_in_user(request)
    if not user.is_superuser:
        raise PermissionDenied(refusal)
    return user


def campaign_creator(request: HttpRequest) -> User:
    user = signed_in_user(request)
    if not user.may_create_campaigns():
        raise PermissionDenied("To run campaigns here, ask the site's admin for an invitation.")
    return user


def seat_or_404(request: HttpRequest, campaign_id: str) -> Seat:
    """To someone without a seat, a campaign looks the same as one that does not exist."""
    seats = Seat.objects.select_related("campaign")
    return get_object_or_404(seats, campaign_id=campaign_id, user=signed_in_user(request))


def gm_seat_or_404(request: HttpRequest, campaign_id: str) -> Seat:
    seat = seat_or_404(request, campaign_id)
    require_gm(seat)
    return seat


def require_gm(seat: Seat) -> None:
    if not seat.is_gm:
        raise PermissionDenied("Only a GM of this campaign can do that.")
