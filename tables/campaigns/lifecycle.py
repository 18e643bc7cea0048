"""A campaign as a whole, from its creation to its deletion."""

from collections.abc import Sequence
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import BinaryField, Q
from django.utils import timezone

from tables.campaigns.activity import contents
from tables.campaigns.names import RESERVED, comparable
from tables.campaigns.seating import free_name, seat_as_gm
from tables.campaigns.transactions import changing
from tables.models import Campaign, User
from tables.models.campaigns import new_invitation
from tables.sqlite.shrinking import shrink
from tables.storage.batches import in_bulk, making_way
from tables.storage.site import start_with_rule_sets

MAX_CAMPAIGNS = 100
ROWS_AT_ONCE = 100
PICTURES_AT_ONCE = 5
LONGEST_IMPORT = timedelta(hours=6)


def refuse_one_too_many(owner: User) -> None:
    if owner.campaigns.filter(deleted=False).count() >= MAX_CAMPAIGNS:
        raise ValidationError(f"An account can own up to {MAX_CAMPAIGNS} campaigns.")


@transaction.atomic
def create_campaign(
    owner: User, name: str, gm_name: str, rule_sets: Sequence[str] = ()
) -> Campaign:
    """With no rule sets, it is left to what is imported into it to turn some on."""
    refuse_one_too_many(owner)
    campaign = Campaign.objects.create(owner=owner, name=name)
    with changing(campaign.id):
        seat_as_gm(campaign, owner, gm_name)
        start_with_rule_sets(campaign.id, rule_sets)
    return campaign


def rename(campaign: Campaign, name: str) -> None:
    if name != campaign.name:
        _update(campaign, f"The campaign is now called {name}.", name=name)


def set_archived(campaign: Campaign, archived: bool) -> None:
    if archived != campaign.archived:
        verb = "archived" if archived else "restored"
        _update(campaign, f"The campaign was {verb}.", archived=archived)


def set_ask_first(campaign: Campaign, ask_first: bool) -> None:
    _update(campaign, ask_first=ask_first)


def replace_invitation(campaign: Campaign) -> None:
    _update(campaign, invitation=new_invitation())


def change_owner(campaign: Campaign, owner: User) -> None:
    """An owner is a GM and sees the GM's secrets, so the table is always told."""
    seat = campaign.seats.filter(user=owner).first()
    wanted = "Owner" if comparable(owner.username) in RESERVED else owner.username
    name = seat.name if seat else free_name(campaign, wanted)
    with changing(campaign.id, f"The site's admin made {name} this campaign's owner, and a GM."):
        Campaign.objects.filter(pk=campaign.pk).update(owner=owner)
        seat_as_gm(campaign, owner, name)


def delete_campaign(campaign: Campaign) -> None:
    """It is gone for everyone at once. Its rows follow, a few at a time."""
    with changing(campaign.id):  # Open pages close when their seats go.
        campaign.seats.all().delete()
        campaign.admissions.all().delete()
        Campaign.objects.filter(pk=campaign.pk).update(deleted=True, invitation=new_invitation())
        transaction.on_commit(clear_deleted, robust=True)


def clear_deleted() -> None:
    """If this is cut short, the site's upkeep finishes it. One with no name is being imported."""
    arriving = Q(name="", created__gt=timezone.now() - LONGEST_IMPORT)
    for campaign in Campaign.objects.filter(deleted=True).exclude(arriving):
        clear(campaign)


@in_bulk()
def clear(campaign: Campaign) -> None:
    """Deletes a campaign's rows in small batches, since every table waits for each one."""
    for model in contents():
        rows = model._default_manager.filter(campaign=campaign)
        heavy = any(isinstance(field, BinaryField) for field in model._meta.fields)
        batch = rows.values_list("pk", flat=True)[: PICTURES_AT_ONCE if heavy else ROWS_AT_ONCE]
        while ids := list(batch.all()):
            with making_way():
                model._default_manager.filter(pk__in=ids).delete()
    campaign.delete()
    shrink()


def _update(campaign: Campaign, announcement: str = "", **fields: object) -> None:
    with changing(campaign.id, announcement):
        Campaign.objects.filter(pk=campaign.pk).update(**fields)
