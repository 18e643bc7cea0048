"""The GM's command to ask for a roll."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.core.cast.actors import PARTY, Actor, actor_options
from rules.core.gauges.gauge import gauge_options, gauges_in
from rules.core.rolls.asked.asked_roll import AskedRoll, Feed
from rules.core.rolls.asked.method_form import DiceText
from rules.core.rolls.asked.methods import LARGEST, RollMethod
from rules.core.rolls.asked.throws import AskedThrow
from rules.core.rolls.free_rolls import ratings_of
from rules.core.rolls.roll import thrown
from rules.core.rulebook import Rulebook
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.scene import MOST_IN_SCENE, Scene, scene_seen
from rules.core.scenes.waits import CAMPAIGN
from rules.engine.commands import Command
from rules.engine.forms.fields import Field, Flag, Option, OptionalNumber, Pick, Picks, Text
from rules.engine.forms.modifiers import Bonus, Modifiers
from rules.engine.forms.offers import Forecast, Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.wording import listed
from rules.engine.world import World

MOST_WAITING = 2 * MOST_IN_SCENE
DICE = Option("dice", "Dice")
FEEDS = {
    "ticks": ("Up, as far as the result says", Feed("")),
    "ticks-down": ("Down, as far as the result says", Feed("", by=-1)),
    "failure": ("Up one on a failure", Feed("", "failure")),
    "failure-down": ("Down one on a failure", Feed("", "failure", -1)),
}


class AskForRoll(Command, tag="ask-for-roll"):
    """It is about its scene or, between scenes, about nothing."""

    action = "Ask for a roll"

    who: tuple[str, ...]
    rating: str
    dice: str
    at_most: bool
    target: int | None
    secret_target: bool
    title: str
    bonuses: tuple[Bonus, ...]
    secret_bonuses: tuple[Bonus, ...]
    opponent: str = ""
    their_rating: str = ""
    their_dice: str = ""
    gauge: str = ""
    feed: str = ""

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return SceneMove.topics(world) or [""]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = scene_seen(world, viewer)
        if about != (scene.id if scene else ""):
            raise Refusal("The scene has moved on.")
        present = scene.actors(world) if scene else world.filed(Actor, PARTY)[:MOST_IN_SCENE]
        if not present:
            raise Refusal("There is nobody to ask yet. Add a character first.")
        actors = sorted(present, key=lambda actor: not actor.pc)
        party = tuple(actor.id for actor in actors if actor.pc)
        ratings = (DICE, *_ratings(world, scene, actors))
        usual = (
            ratings[1]
            if ratings[1:] and len(Rulebook.of(world).sheets_in_use(world)) == 1
            else DICE
        )
        return cls.offering(
            about,
            Picks("who", "Who", actor_options(actors), () if party[1:] else party, required=True),
            Pick("rating", "Rolls", ratings, usual.value),
            _dice_field("dice", "Which dice", when="rating=dice"),
            OptionalNumber("target", "Target", low=-LARGEST, high=LARGEST),
            Flag("at_most", "Roll at or under it", when="rating=dice"),
            Flag("secret_target", "Keep the target secret"),
            Text("title", "What for", required=False, example="To slip past the porter"),
            Modifiers("bonuses", "Modifiers", extra=True),
            Modifiers("secret_bonuses", "Secret modifiers", only="GM only", extra=True),
            *_opposition_fields(actors, ratings),
            *_feed_fields(world, about),
            button="Ask",
        )

    def forecast(self, world: World, viewer: Viewer) -> Forecast:
        """Those whose odds are the same are listed together."""
        alike: dict[Forecast, list[str]] = {}
        for roll in self._rolls(world):
            roll.check()
            for place, throw in enumerate(roll.contenders):
                name = world.need(Actor, throw.actor).name
                alike.setdefault(roll.forecast(world, viewer, place), []).append(name)
        each = [replace(odds, text=f"{listed(who)}: {odds.text}") for odds, who in alike.items()]
        return Forecast("", outcomes=tuple(each)) if each[1:] else each[0]

    def apply(self, play: Play) -> None:
        rolls = self._rolls(play)
        if len(play.filed(AskedRoll, rolls[0].scene)) + len(rolls) > MOST_WAITING:
            raise Refusal(f"Up to {MOST_WAITING} rolls can be waiting. Skip some first.")
        for roll in rolls:
            # Bots play only in scenes, so between scenes their dice are rolled at once.
            throws = tuple(
                thrown(play, t) if not self.about and play.need(Actor, t.actor).is_bot else t
                for t in roll.throws
            )
            replace(roll, id=play.new_id(), throws=throws).request(play)

    def _rolls(self, world: World) -> list[AskedRoll]:
        """Each has a roll of their own, unless they share an opponent's dice."""
        if self.opponent in self.who:
            raise Refusal("Nobody can oppose their own roll.", "opponent")
        throws = [
            replace(
                self._throw(world, id, self.rating, self.dice, "dice").with_bonuses(self.bonuses),
                secret_bonuses=self.secret_bonuses,
            )
            for id in self.who
        ]
        roll = AskedRoll(
            id="",
            scene=self.about or CAMPAIGN,
            throws=tuple(throws),
            title=self.title,
            target=self.target,
            secret_target=self.secret_target,
            feeds=(replace(FEEDS[self.feed][1], gauge=self.gauge),) if self.gauge else (),
        )
        if not self.opponent:
            return [replace(roll, throws=(throw,)) for throw in throws]
        how = (
            (self.their_rating, self.their_dice) if self.their_rating else (self.rating, self.dice)
        )
        theirs = self._throw(world, self.opponent, *how, "their_dice")
        return [replace(roll, throws=(*throws, theirs), opposed=True)]

    def _throw(self, world: World, id: str, rating: str, dice: str, field: str) -> AskedThrow:
        actor = world.need(Actor, id)
        if rating != DICE.value:
            key, _, name = rating.partition(":")
            return AskedThrow.of_rating(
                world, Rulebook.of(world).sheets_in_use(world)[key].of(world, id), name
            )
        if not dice:
            raise Refusal("Pick a rating, or type the dice.", field)
        method = RollMethod(dice, at_most=self.at_most and self.rating == DICE.value)
        try:
            return AskedThrow.of_dice(id, method, ratings_of(world, actor))
        except Refusal as refusal:
            raise Refusal(str(refusal), field) from refusal


def _ratings(world: World, scene: Scene | None, actors: Sequence[Actor]) -> list[Option]:
    """All that can be rolled. The scene's own sheet comes first, and the others are named."""
    sheets = Rulebook.of(world).sheets_in_use(world)
    options: list[Option] = []
    for key in sorted(sheets, key=lambda key: not scene or key != scene.system):
        held = (sheets[key].of(world, actor.id) for actor in actors)
        holders = {name: sheet for sheet in held for name in sheet.ratings(world)}
        whose = f"({sheets[key].title})" if options else ""
        options += (
            Option(f"{key}:{name}", name, detail=whose)
            for name, sheet in holders.items()
            if sheet.method(world, name)
        )
    return options


def _dice_field(name: str, label: str, when: str) -> DiceText:
    return DiceText(name, label, required=False, example="2d6+1", when=when)


def _opposition_fields(actors: Sequence[Actor], ratings: tuple[Option, ...]) -> list[Field]:
    others = actor_options(sorted(actors, key=lambda actor: actor.pc))
    chosen = f"opponent={'|'.join(option.value for option in others)}"
    fields = (
        Pick("opponent", "Opposed by", (Option("", "Nobody"), *others)),
        Pick("their_rating", "Who rolls", (Option("", "The same"), *ratings), when=chosen),
        _dice_field("their_dice", "Their dice", when="their_rating=dice"),
    )
    return [replace(field, extra=True, fold="Opposed") for field in fields if actors[1:]]


def _feed_fields(world: World, scene: str) -> list[Field]:
    gauges = gauge_options(gauges_in(world, scene))
    chosen = f"gauge={'|'.join(option.value for option in gauges)}"
    fields = (
        Pick("gauge", "Feeds", (Option("", "Nothing"), *gauges)),
        Pick("feed", "It moves", tuple(Option(k, v[0]) for k, v in FEEDS.items()), when=chosen),
    )
    return [replace(f, extra=True, fold="Feed a clock or a track") for f in fields if gauges]
