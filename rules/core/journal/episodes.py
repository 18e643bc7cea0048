"""An episode is one evening of play."""

from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene, SceneId, live_scenes
from rules.core.scenes.waits import CAMPAIGN, Wait, optional_waits
from rules.engine.annotations import FreeText
from rules.engine.commands import Command, Edit
from rules.engine.entries import Card
from rules.engine.forms.fields import NAME_LIMIT, Flag, Text
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World

RUNNING = "running"
SUMMARY_LIMIT = 5_000


class Episode(Part, tag="episode"):
    number: int
    title: str
    first_entry: str = ""
    last_entry: str = ""
    summary: FreeText = ""  # the GM's paragraph at the head of its recap, in Markdown
    # If it includes play from before its first entry: the last episode's end, or "" for the first.
    since: str | None = None

    def filed_under(self) -> tuple[str, ...]:
        return () if self.last_entry else (RUNNING,)

    @property
    def name(self) -> str:
        return f"Episode {self.number}: {self.title}" if self.title else f"Episode {self.number}"


class Reckoning(Wait, kw_only=True):
    """What a rule set has to settle before an episode ends. Skipping it calls the ending off."""

    skip_label = "Do not end the episode"
    essential = True

    scene: SceneId = CAMPAIGN
    secret: bool = True

    def skipped(self, play: Play) -> None:
        play.remove(*play.filed(Reckoning))


def episode_on(world: World) -> Episode | None:
    return next(iter(world.filed(Episode, RUNNING)), None)


def start_episode(play: Play, title: str, since: str | None = None) -> None:
    episode = Episode(len(play.filed(Episode)) + 1, title, since=since, id=play.new_id())
    live = [scene for scene in live_scenes(play) if scene.status == "running"]
    goes_on = live[0].id if len(live) == 1 and not live[0].private else ""
    play.tell(Card(episode.name, "Begins", occasion="opening", scene=goes_on))
    play.change(episode, first_entry=play.written[-1].id)


def close_episode(play: Play) -> None:
    """Ends the episode, unless a reckoning is still open. Whoever settles one calls this again."""
    if (episode := episode_on(play)) and not play.filed(Reckoning):
        play.remove(*optional_waits(play))
        play.tell(Card(episode.name, "The end", occasion="ending"))
        play.change(episode, last_entry=play.written[-1].id)


class StartEpisode(Command, tag="start-episode"):
    action = "Start an episode"
    table_wide = True

    title: str
    catch_up: bool = False

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if episode := episode_on(world):
            raise Refusal(f"{episode.name} has not ended yet.")
        title = Text("title", "Title", limit=NAME_LIMIT, required=False)
        if not (world.filed(Scene, "running") or world.filed(Scene, "ended")):
            return cls.offering(about, title)
        earlier = world.filed(Episode)
        span = f"since episode {earlier[-1].number}" if earlier else "so far"
        catch_up = Flag("catch_up", f"Its recap includes what was played {span}", not earlier)
        return cls.offering(about, title, catch_up)

    def apply(self, play: Play) -> None:
        earlier = play.filed(Episode)
        last_end = earlier[-1].last_entry if earlier else ""
        start_episode(play, self.title, last_end if self.catch_up else None)


class EndEpisode(Command, tag="end-episode"):
    action = "End the episode"
    table_wide = True
    essential = True
    subject_kind = Episode

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if world.need(Episode, about).last_entry or world.filed(Reckoning):
            raise Refusal("That episode is already over, or ending.")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        for rules in Rulebook.of(play).in_use(play):
            if rules.episode_ending:
                rules.episode_ending(play)
        close_episode(play)


class SumUpEpisode(Edit, tag="sum-up-episode"):
    action = "Sum up the episode"
    subject_kind = Episode

    title: str
    summary: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        episode = world.need(Episode, about)
        hint = "Markdown: **bold**, *italic*, - list, > quotation, %%for the GM alone%%."
        return cls.offering(
            about,
            Text("summary", "Summary", episode.summary, SUMMARY_LIMIT, False, long=True, hint=hint),
            Text("title", "Title", episode.title, NAME_LIMIT, required=False),
            label=f"Sum up episode {episode.number}",
            button="Save",
            hint="Everyone reads it at the head of the recap.",
        )

    def apply(self, play: Play) -> None:
        play.change(play.need(Episode, self.about), title=self.title, summary=self.summary)
