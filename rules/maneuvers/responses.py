"""What a listener can do after a maneuver."""

from rules.core.actors import Actor, who_acts
from rules.core.fields import Field, Option, Pick
from rules.core.offers import Forecast, Offer
from rules.core.play import Play
from rules.core.refusal import Refusal
from rules.core.scenes import Scene
from rules.core.seats import Viewer
from rules.core.timekeeping import pass_time
from rules.core.world import World
from rules.maneuvers import odds
from rules.maneuvers.contests import CONTESTS
from rules.maneuvers.floor import (
    INSULT,
    INTERRUPT,
    WALK_AWAY,
    Floor,
    FloorMove,
    commanded,
    responders,
)
from rules.maneuvers.forecasts import as_known, caveat, pool_words
from rules.maneuvers.house import ManeuversHouse
from rules.maneuvers.listening import stop_waiting_for
from rules.maneuvers.responding import ContestRoll, SupportRoll, cancel_responses, start_contest
from rules.maneuvers.setting import Setting
from rules.maneuvers.sheet import FATIGUE, WILLPOWER, ManeuversSheet, adjust


class Response(FloorMove, kw_only=True):
    folded = True

    actor: str

    @classmethod
    def concerns(cls, world: World, viewer: Viewer, scene: str) -> bool:
        able = responders(world, scene).get(cls.action)
        return able is not None and any(actor.obeys(viewer) for actor in able)

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        """For the GM, who plays many, its hint names the one who is preselected."""
        scene, floor = cls.moment(world, viewer, about)
        who = cls._who(world, viewer, scene, floor)
        name = who.options[0].label if viewer.is_gm else ""
        return cls.offering(about, who, *cls.choices(world, floor, who), hint=name)

    @classmethod
    def choices(cls, world: World, floor: Floor, who: Pick) -> tuple[Field, ...]:
        return ()

    @classmethod
    def _who(cls, world: World, viewer: Viewer, scene: Scene, floor: Floor) -> Pick:
        if not floor.opening:
            raise Refusal(f"{cls.action} is open only just after someone's maneuver.")
        rolls = (*world.filed(SupportRoll, scene.id), *world.filed(ContestRoll, scene.id))
        rolling = [roll.involves[1] for roll in rolls]
        open_to = responders(world, scene.id).get(cls.action, ())
        able = [actor for actor in open_to if actor.obeys(viewer) and actor.id not in rolling]
        if not able:
            for actor in commanded(world, viewer, scene):
                if actor.id != floor.speaker:
                    raise Refusal(cls._why_not(floor, actor, rolling=actor.id in rolling))
        return who_acts(viewer, able)

    @classmethod
    def _why_not(cls, floor: Floor, actor: Actor, *, rolling: bool) -> str:
        if rolling:
            return f"{actor.name} is responding already."
        if floor.has_tried(actor.id, cls.action):
            return f"{actor.name} has had one try at that since the last maneuver."
        if cls.action == INTERRUPT:
            return f"{actor.name} cannot Interrupt: the speaker is holding their attention."
        return f"Only those who are addressed can do that, and {actor.name} is not."

    def begin(self, play: Play) -> Floor:
        scene, floor = self.moment(play, play.viewer, self.about)
        actor = play.need(Actor, self.actor)
        if (name := actor.acting(play)) != actor.name:
            play.tell(f"{name} responds: {self.action}.", scene.audience(play))
        stop_waiting_for(play, scene.id, [actor.id])
        return play.change(floor, tried=(*floor.tried, (actor.id, self.action)))


class Contested(Response, kw_only=True):
    def forecast(self, world: World, viewer: Viewer) -> Forecast:
        rule, (scene, floor) = CONTESTS[self.action], self.moment(world, viewer, self.about)
        world = as_known(world, viewer, scene.id, (floor.speaker,))
        floor, house = Floor.of(world, scene.id), ManeuversHouse.of(world, scene.id)
        pool = rule.pool(world, floor, self.actor).known_to(viewer)
        support = rule.support(world, scene.id, self.actor)
        theirs = rule.speakers_pool(world, floor).known_to(viewer)
        chances = odds.against_pools(
            odds.Handful.of(house, pool, support), (theirs.size,), rule.bands
        )
        dice = pool_words(pool, support) + caveat(world, viewer, (floor.speaker,))
        return Forecast(f"{rule.purpose}\n{dice}", outcomes=chances)

    def apply(self, play: Play) -> None:
        start_contest(play, self.begin(play), CONTESTS[self.action], self.actor)


class Interrupt(Contested, tag="interrupt"):
    action = INTERRUPT


class Insult(Contested, tag="insult"):
    action = INSULT


class WalkAway(Contested, tag="walk-away"):
    action = WALK_AWAY

    cost: str

    @classmethod
    def choices(cls, world: World, floor: Floor, who: Pick) -> tuple[Field, ...]:
        bars = [_willpower_bar(world, floor, option.value) for option in who.options]
        costs = (
            Option(WILLPOWER, "1 Willpower, and roll", barred=bars[0] if all(bars) else ""),
            Option(FATIGUE, "1 Fatigue, and just go"),
        )
        return (Pick("cost", "It costs", costs),)

    def forecast(self, world: World, viewer: Viewer) -> Forecast:
        if self.cost == WILLPOWER:
            return super().forecast(world, viewer)
        return Forecast(f"{CONTESTS[WALK_AWAY].purpose}\nNo roll. Fatigue costs dice until a rest.")

    def apply(self, play: Play) -> None:
        scene, floor = self.moment(play, play.viewer, self.about)
        if self.cost == WILLPOWER:
            if bar := _willpower_bar(play, floor, self.actor):
                raise Refusal(bar, "cost")
            super().apply(play)
            return
        name = play.need(Actor, self.actor).acting(play)
        play.tell(f"{name} walks away, and takes 1 Fatigue.", scene.audience(play))
        adjust(play, self.actor, FATIGUE, 1)
        cancel_responses(play, scene.id)
        CONTESTS[WALK_AWAY].won(play, floor, self.actor, 0)
        pass_time(play, Setting.of(play, scene.id).pace)


def _willpower_bar(world: World, floor: Floor, id: str) -> str:
    name = world.need(Actor, id).name
    if not ManeuversSheet.of(world, id).willpower_left(ManeuversHouse.of(world, floor.owner)):
        return f"{name} has no Willpower left."
    return f"{name} has tried that since the last maneuver." * floor.has_tried(id, WALK_AWAY)
