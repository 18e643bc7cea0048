"""The recap that a campaign's channel is sent."""

from rules.core.journal.episodes import Episode
from rules.core.views import recap
from rules.engine.seats import ONLOOKER, Viewer
from rules.engine.world import World
from tables.live.threads import read
from tables.models import Campaign
from tables.play.recaps import recap_as_markdown
from tables.storage.log import Log


async def spectators_recap(campaign: Campaign, world: World, episode_id: str) -> str:
    episode, viewer = world.need(Episode, episode_id), Viewer(ONLOOKER)
    lines = Log(campaign.id, viewer).of_episode
    told = await read(lambda: recap.stretches(episode, lines(episode)))
    chapters = list(recap.chapters(world, viewer, told))
    return await read(lambda: recap_as_markdown(campaign.name, episode, chapters))
