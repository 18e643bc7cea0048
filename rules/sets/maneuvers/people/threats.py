"""The fear that an Intimidate leaves: in its scene, in later ones, and until amends are made."""

from collections.abc import Iterable

from rules import api
from rules.sets.maneuvers.attempts.attempt import FEAR, Attempt, Result
from rules.sets.maneuvers.encounter.bearing import Bearing, Edge
from rules.sets.maneuvers.encounter.floor import CLEAN_NET, KIND, privy
from rules.sets.maneuvers.moves.maneuver import COMPLETE_NET
from rules.sets.maneuvers.people.relationships import Rapport

UNSOURED = ("Interrogate", "Negotiate", "Intimidate")  # the maneuvers that fear does not hinder
ANSWERS = {"weighs": "It still weighs", "passed": "It has passed"}


def remember(play: api.Play, attempt: Attempt) -> None:
    for subject in attempt.subjects:
        tie = Rapport.between(play, attempt.speaker, subject)
        earlier = tie.fear if attempt.scene in tie.feared_in else 0
        now = api.Clock.of(play).seconds
        play.change(tie, fear=earlier - attempt.fear, feared_in=(attempt.scene,), feared_since=now)


def unmended(world: api.World, attempt: Attempt, subject: str) -> int:
    """The dice that threats cost the speaker with this subject now."""
    edges = Bearing.at(world, attempt.scene, attempt.speaker).edges
    return max(
        -sum(e.dice for e in edges if e.unless == UNSOURED and e.against in ("", subject)), 0
    )


def _won_back(result: Result, subject: str, lost: int) -> int:
    net = result.nets[subject]
    if not result.attempt.amends or net < CLEAN_NET:
        return 0
    return lost if net >= COMPLETE_NET else min(lost, -FEAR)


def amends(world: api.World, result: Result, *, secret: bool) -> tuple[Edge, ...]:
    return tuple(
        Edge("amends made", dice, subject, unless=UNSOURED, secret=secret)
        for subject in result.nets
        if (dice := _won_back(result, subject, unmended(world, result.attempt, subject)))
    )


def record_amends(play: api.Play, result: Result) -> None:
    """Records amends, so that later scenes do not ask about the threat again."""
    for subject in result.nets:
        tie = Rapport.between(play, result.attempt.speaker, subject)
        if dice := _won_back(result, subject, tie.fear):
            play.change(tie, fear=tie.fear - dice)


class RecallThreat(api.SceneMove, tag="recall-threat"):
    """It is offered whenever the two meet again, and holds nobody up."""

    action = "An old threat"

    answer: str

    @classmethod
    def topics_in(cls, world: api.World, scene: api.Scene) -> Iterable[str]:
        if scene.kind != KIND:
            return ()
        ties = (tie for id in scene.cast for tie in world.filed(Rapport, id))
        return [
            t.id for t in ties if t.fear and t.toward in scene.cast and scene.id not in t.feared_in
        ]

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        if about not in cls.topics(world):
            raise api.Refusal("That has already been settled.")
        tie = world.need(Rapport, about)
        bully, victim = (world.need(api.Actor, id).name for id in (tie.actor, tie.toward))
        hint = (
            f"{bully} threatened {victim} ({api.moment(tie.feared_since)}). If it still weighs, "
            f"{bully} is at {api.signed(-tie.fear)} with them, except to question, bargain or "
            "threaten."
        )
        return cls.offering(
            about, api.Buttons("answer", "Answer", api.labelled(ANSWERS)), hint=hint
        )

    def apply(self, play: api.Play) -> None:
        tie, scene = play.need(Rapport, self.about), self.scene(play, play.viewer).id
        bully, victim = (play.need(api.Actor, id).name for id in (tie.actor, tie.toward))
        if self.answer == "passed":
            play.change(tie, fear=0, feared_in=())
            play.tell(f"{victim} has got over {bully}'s threats.", api.GMS)
            return
        running = {each.id for each in play.filed(api.Scene, "running")}
        play.change(tie, feared_in=(*(id for id in tie.feared_in if id in running), scene))
        edge = Edge("an old threat", -tie.fear, tie.toward, unless=UNSOURED)
        play.put(Bearing.at(play, scene, tie.actor).gaining([edge]))
        weighs = (
            f"{victim} has not forgotten {bully}'s threats: {api.signed(-tie.fear)} in this scene."
        )
        play.tell(weighs, privy(play, scene, tie.actor))
