"""The campaign that `parley serve --demo` makes once, and the guest who is its GM."""

from django.conf import settings

from rules.registry import RULEBOOK
from tables.campaigns.seating import seat_as_gm
from tables.campaigns.transactions import changing
from tables.demo.adventure import stage_demo
from tables.models import Campaign, User
from tables.models.campaigns import DemoState, Role
from tables.models.users import DEMO_GM
from tables.storage.site import start_with_rule_sets

NAME = "The Bell at Harrow Ford"


def demo_gm() -> User:
    return User.objects.filter(username=DEMO_GM).first() or User.objects.create_user(DEMO_GM)


def discard_unfinished_demo() -> None:
    Campaign.objects.filter(demo=DemoState.STAGING).delete()


def ready_demo() -> Campaign:
    gm = demo_gm()
    campaign = Campaign.objects.filter(demo=DemoState.READY, deleted=False).first()
    campaign = campaign or make_demo(gm)
    if not campaign.seats.filter(user=gm, role=Role.GM).exists():
        with changing(campaign.id, "The demo's GM is back at the table."):
            seat_as_gm(campaign, gm, "GM")
    return campaign


def share_demo_with(account: User) -> None:
    """For whoever makes an account in the browser of the demo's GM, who must stay a guest."""
    campaign = Campaign.objects.filter(demo=DemoState.READY, deleted=False).first()
    if campaign is None:
        return
    if settings.LAUNCHED and account.is_superuser and campaign.owner.is_demo_gm:
        # A launcher prints no GM link, so nobody could ever sit in the guest's seat again.
        with changing(campaign.id):
            campaign.seats.filter(user=campaign.owner).update(user=account)
            Campaign.objects.filter(pk=campaign.pk).update(owner=account)
    else:
        with changing(campaign.id, f"{account.username} joins as a GM."):
            seat_as_gm(campaign, account, account.username)


def make_demo(gm: User) -> Campaign:
    campaign = Campaign.objects.create(name=NAME, owner=gm, demo=DemoState.STAGING)
    seat = campaign.seats.create(user=gm, name="GM", role=Role.GM)
    start_with_rule_sets(campaign.id, [rules.key for rules in RULEBOOK.sets])  # to try them all
    stage_demo(campaign.id, seat.id)
    campaign.demo = DemoState.READY
    campaign.save(update_fields=["demo"])
    return campaign
