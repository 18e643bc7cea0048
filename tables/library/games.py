"""The games that someone plays, so that their library offers no other's sheet."""

from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from tables.models import User
from tables.storage.reading import campaign_parts


def rule_sets_played(user: User) -> set[str]:
    """The keys of those that their campaigns use. Someone with no campaign may play any."""
    seats = user.seats.filter(campaign__archived=False)
    campaigns = seats.values_list("campaign", flat=True)
    worlds = (StoredWorld(RULEBOOK, campaign_parts(id)) for id in campaigns)
    played = {rules.key for world in worlds for rules in RULEBOOK.in_use(world)}
    return played or {rules.key for rules in RULEBOOK.sets}
