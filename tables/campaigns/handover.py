"""A seat changes hands: it is given back, given to someone seated, or follows a guest."""

from django.core.exceptions import ValidationError
from django.db.models import Q

from tables.campaigns.seating import refuse_archived, take_away
from tables.campaigns.transactions import changing
from tables.models import Campaign, Seat, User
from tables.models.campaigns import Role
from tables.storage.site import hand_over


def refuse_to_give(seat: Seat) -> None:
    if not seat.can_be_given:
        raise ValidationError(f"{seat} has to sign in to get back to that seat.")


def give_back(campaign: Campaign, old: Seat, user: User) -> None:
    """Call this while `changing` the campaign. The name was accepted once, so it is not checked.

    The new browser gets a new seat, so nothing private to the old one follows. Only the GM
    vouches for it, and neither whispers nor a library are the GM's to give.
    """
    _pass_on(campaign, old, campaign.seats.create(user=user, name=old.name, role=old.role))
    forget_if_empty(old.user)


def give_to_seated(old: Seat, heir: Seat) -> None:
    """For someone who came back under another name. They keep that, and never become a GM by it."""
    with changing(old.campaign_id, f"{old}'s seat was given to {heir}.") as campaign:
        refuse_archived(campaign)
        old, heir = _as_now(campaign, old), _as_now(campaign, heir)
        refuse_to_give(old)
        _pass_on(campaign, old, heir)
        forget_if_empty(old.user)


def carry_to_account(guest: User, account: User) -> None:
    """Everything of a guest's, except their seat at a table where the account has one too."""
    guest.characters.update(owner=account)
    for seat in guest.carried_seats().exclude(campaign__in=account.seats.values("campaign")):
        with changing(seat.campaign_id) as campaign:
            _move(campaign, seat, account)
    for asked in guest.admissions.all():
        with changing(asked.campaign_id) as campaign:
            request = campaign.admissions.filter(pk=asked.pk)
            if campaign.seats.filter(user=account) or campaign.admissions.filter(user=account):
                request.delete()
            else:
                request.update(user=account)


def doubled_seats(guest: User, account: User) -> list[tuple[Seat, Seat]]:
    """The account's seat and the guest's, at each table where both have one."""
    own = {seat.campaign_id: seat for seat in account.seats.select_related("campaign")}
    return [
        (own[seat.campaign_id], seat) for seat in guest.carried_seats().filter(campaign__in=own)
    ]


def merge_own_seats(account: User, kept: Seat, other: Seat) -> None:
    """Merges two seats that one person has proved are theirs, whispers and notes included."""
    with changing(kept.campaign_id, f"{other}'s seat is now part of {kept}'s.") as campaign:
        kept, other = _as_now(campaign, kept), _as_now(campaign, other)
        _pass_on(campaign, other, kept, with_secrets=True)
        _move(campaign, kept, account)
    # Not earlier: between those two steps, a guest who keeps their seat briefly has none.
    forget_if_empty(kept.user)
    forget_if_empty(other.user)


def forget_if_empty(user: User | None) -> None:
    """A browser that was still this guest is then signed out, and so is offered Sign in."""
    if user and user.is_guest and not (user.is_demo_gm or user.has_something_to_carry()):
        User.objects.filter(pk=user.pk).delete()


def _pass_on(campaign: Campaign, old: Seat, heir: Seat, *, with_secrets: bool = False) -> None:
    take_away(campaign, old)
    if heir.role == Role.SPECTATOR and old.role != Role.SPECTATOR:
        campaign.seats.filter(pk=heir.pk).update(role=Role.PLAYER)
    hand_over(campaign.id, old.id, heir.id, with_secrets=with_secrets)


def _move(campaign: Campaign, seat: Seat, account: User) -> None:
    # From now on only the password leads to this seat.
    campaign.admissions.filter(Q(user=account) | Q(old_seat=seat)).delete()
    campaign.seats.filter(pk=seat.pk).update(user=account)


def _as_now(campaign: Campaign, seat: Seat) -> Seat:
    """Reads the seat again, since another GM or a second press may have changed it."""
    if now := campaign.seats.filter(pk=seat.pk).first():
        return now
    raise ValidationError(f"{seat} no longer has a seat.")
