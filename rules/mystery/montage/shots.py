"""Each investigator chooses a skill, and then everyone rolls."""

from fractions import Fraction

from rules.core.actors import Actor
from rules.core.entries import Card, Tone
from rules.core.fields import Option, Pick, Text
from rules.core.lists import Bonus
from rules.core.offers import Forecast, Offer
from rules.core.play import Play
from rules.core.refusal import Refusal
from rules.core.rolls import SUCCESS_OR_FAILURE
from rules.core.scenes import Scene, SceneMove
from rules.core.seats import Viewer
from rules.core.wording import listed
from rules.core.world import World
from rules.mystery.effort import Effort, Exertion, effort_fields
from rules.mystery.montage import state
from rules.mystery.montage.state import KIND, Approach, Shot
from rules.mystery.moves import InvestigatorMove
from rules.mystery.odds import chance_to_meet
from rules.mystery.pools import PoolRoll, skill_pool, succeeds
from rules.mystery.sheet import rating

MOMENT = "A moment of character"


def _chance(world: World, scene: Scene, actor: Actor, approach: Approach, *dice: Bonus) -> Fraction:
    pool = skill_pool(world, scene.id, actor.id, approach.skill, *dice)
    return chance_to_meet(pool, approach.difficulty)


class ChooseShot(InvestigatorMove, Exertion, tag="choose-shot"):
    action = "Choose a skill"
    scene_kind = KIND

    skill: str
    why: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene, actor = cls.mover(world, viewer, about)
        place = state.place_of(world, scene.id, actor.id)
        if not place.approaches:
            raise Refusal(f"{actor.name} needs a group, and the GM's offer of skills.")
        if place.is_fixed:
            raise Refusal("It is too late to choose again.")
        options = tuple(
            Option(a.skill, a.skill, detail="●" * rating(world, actor.id, a.skill))
            for a in sorted(place.approaches, key=lambda a: -_chance(world, scene, actor, a))
        )
        return cls.offering_as(
            world,
            viewer,
            about,
            Pick("skill", "Skill", (*options, Option("", MOMENT))),
            Text("why", "How and why", example="what we see you do"),
            *effort_fields(world, scene.id, actor),
            label="Choose again" if place.has_chosen else "",
            button="Choose",
            due=not place.has_chosen,
        )

    def forecast(self, world: World, viewer: Viewer) -> Forecast:
        scene, actor = self.mover(world, viewer, self.about)
        _, approach = self._approach(world, scene, actor)
        if not approach:
            return Forecast("No roll. The GM may reward it with action points.")
        chance = _chance(world, scene, actor, approach, *self.effort.dice(world, scene.id, actor))
        return Forecast(f"{approach.difficulty} or more", chance)

    def apply(self, play: Play) -> None:
        scene, actor = self.mover(play, play.viewer, self.about)
        task, approach = self._approach(play, scene, actor)
        play.remove(*filter(None, [state.shot_of(play, scene.id, actor.id)]))
        effort = self.effort if approach else Effort()
        play.put(Shot(actor.id, task, approach, self.why, effort, id=play.new_id(), owner=scene.id))
        chooses = f"{actor.acting(play)} chooses {self.skill or MOMENT.lower()}: {self.why}"
        play.tell(chooses, scene.audience(play))

    def _approach(self, world: World, scene: Scene, actor: Actor) -> tuple[str, Approach | None]:
        place = state.place_of(world, scene.id, actor.id)
        return place.task, next((a for a in place.approaches if a.skill == self.skill), None)


class ShotRoll(PoolRoll, tag="mystery.shot-roll"):
    name = "Montage roll"
    outcomes = SUCCESS_OR_FAILURE

    shot: str
    title: str
    difficulty: int

    def prompt(self, world: World, viewer: Viewer) -> str:
        return f"{self.title}\nDifficulty {self.difficulty}"

    def resolve(self, play: Play, ruled: str) -> None:
        (throw,) = self.throws
        success = succeeds(throw, self.difficulty, ruled)
        shot = play.change(play.need(Shot, self.shot), rolled=(row := throw.row()), success=success)
        card = Card(self.title, *verdict(shot), (row,), ("The others see it in your shot.",))
        play.tell(card, play.need(Actor, throw.actor).confidants)


class RollMontage(SceneMove, tag="roll-montage"):
    action = "Everyone rolls"
    scene_kind = KIND

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if not state.to_roll(world, cls.scene(world, viewer, about)):
            raise Refusal("Nobody has chosen a skill to roll.")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        scene = play.need(Scene, self.about)
        if late := [play.need(Actor, id).name for id in state.choosing(play, scene)]:
            play.ask(f"Still choosing: {listed(late)}. Roll for the others now?")
        play.tell("The montage rolls.", scene.audience(play))
        for shot in state.to_roll(play, scene):
            assert shot.approach  # noqa: S101 - only those with one await a roll
            actor, skill = play.need(Actor, shot.actor), shot.approach.skill
            dice = shot.effort.spend(play, scene.id, actor)
            ShotRoll(
                shot.id,
                f"{actor.name} rolls {skill}",
                shot.approach.difficulty,
                id=play.new_id(),
                scene=scene.id,
                involves=(actor.id,),
                throws=(skill_pool(play, scene.id, actor.id, skill, *dice),),
            ).request(play)


def verdict(shot: Shot) -> tuple[str, Tone]:
    if not shot.rolled:
        return MOMENT, ""
    return ("Success", "success") if shot.success else ("Failure", "failure")
