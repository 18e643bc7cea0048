"""The door: joining by invitation, asking a GM first, and asking for an old seat back."""

from django.core.exceptions import ValidationError

from tables.campaigns.changing import changing
from tables.campaigns.seating import add_seat, arrival, refuse_taken, seat_named
from tables.models import Admission, Campaign, Seat, User
from tables.storage.site import hand_over

MAX_WAITING = 20
ALREADY_ANSWERED = "That request has already been answered."


def join(campaign: Campaign, user: User | None, name: str, role: str) -> User:
    """Seat someone, or put them in the queue. Returns them, as a new guest if need be."""
    with changing(campaign.id, "" if campaign.ask_first else arrival(name, role)):
        user = user or User.objects.create_guest()
        if campaign.ask_first:
            refuse_taken(campaign, name)
            _queue(campaign, user, name, role)
        else:
            add_seat(campaign, user, name, role)
    return user


def ask_for_seat_back(campaign: Campaign, user: User | None, name: str) -> User:
    with changing(campaign.id):
        seat = seat_named(campaign, name)
        if seat is None:
            raise ValidationError(f"Nobody here is called {name}. Type the name that you had.")
        if seat.is_owner or (seat.user and not seat.user.is_guest):
            raise ValidationError(f"{seat} has to sign in to get back to that seat.")
        user = user or User.objects.create_guest()
        _queue(campaign, user, seat.name, seat.role, seat)
    return user


def _queue(
    campaign: Campaign, user: User, name: str, role: str, old_seat: Seat | None = None
) -> None:
    campaign.admissions.filter(user=user).delete()
    if campaign.admissions.count() >= MAX_WAITING:
        raise ValidationError(f"{MAX_WAITING} people are already waiting. Try again later.")
    campaign.admissions.create(user=user, name=name, role=role, old_seat=old_seat)


def admit(admission: Admission) -> None:
    if admission.old_seat:
        _give_back(admission, admission.old_seat)
        return
    with changing(admission.campaign_id, arrival(admission.name, admission.role)) as campaign:
        _take_from_queue(admission)
        add_seat(campaign, admission.user, admission.name, admission.role)


def _give_back(admission: Admission, old: Seat) -> None:
    """The new browser gets a new seat, so nothing private to the old one follows.

    Only the GM vouches for it, and neither whispers nor a library are the GM's to give.
    """
    with changing(old.campaign_id, f"{old}'s seat was given back, on a new device.") as campaign:
        _take_from_queue(admission)
        campaign.seats.filter(pk=old.pk).delete()
        new = add_seat(campaign, admission.user, old.name, old.role)
        hand_over(campaign.id, old.id, new.id)
        if old.user and old.user.is_guest and not old.user.has_something_to_lose():
            old.user.delete()


def turn_away(admission: Admission) -> None:
    with changing(admission.campaign_id):
        _take_from_queue(admission)


def _take_from_queue(admission: Admission) -> None:
    deleted, _ = Admission.objects.filter(pk=admission.pk).delete()
    if not deleted:
        raise ValidationError(ALREADY_ANSWERED)
