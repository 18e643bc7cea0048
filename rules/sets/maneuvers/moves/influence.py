"""Influence, Deceive and Negotiate."""

from msgspec.structs import replace

from rules import api
from rules.sets.maneuvers.attempts.attempt import Attempt, Result
from rules.sets.maneuvers.dice.carry import CARRY
from rules.sets.maneuvers.dice.pools import Pool, pool_of
from rules.sets.maneuvers.encounter.bearing import Edge
from rules.sets.maneuvers.moves.maneuver import Maneuver, bands, slant_field
from rules.sets.maneuvers.people import threats
from rules.sets.maneuvers.sheet import AWARENESS, DECEIT, FOCUS, GRIT


def background_pool(world: api.World, attempt: Attempt) -> Pool:
    return pool_of(world, attempt.scene, attempt.speaker, FOCUS, attempt.terms.background)


def manner_pool(world: api.World, attempt: Attempt, actor: str) -> Pool:
    return pool_of(world, attempt.scene, actor, AWARENESS, attempt.terms.manner)


class Influence(Maneuver):
    name = "Influence"
    group = "Sway"
    purpose = "Steer what they think or feel, with some truth to go on."
    deed = "works on"
    skill = DECEIT
    bands = bands("Noticed", "Unaffected", "Considering", "Convinced")
    veiled = True
    appeal = "It is persuasive."

    def ruling(self, world: api.World, attempt: Attempt) -> tuple[api.Field, ...]:
        audacity = slant_field("Audacity", -3, 3, "Added to Grit: from obvious to unthinkable.")
        if not any(threats.unmended(world, attempt, subject) for subject in attempt.subjects):
            return (audacity,)
        hint = "With these subjects, a net of 2 wins back 2 dice, and a net of 5 all of them."
        return audacity, api.Flag("amends", "It is meant to make up for earlier threats", hint=hint)

    def lasting(self, world: api.World, result: Result) -> tuple[Edge, ...]:
        return threats.amends(world, result, secret=self.is_veiled(world, result.attempt))

    def aftermath(self, play: api.Play, result: Result) -> None:
        threats.record_amends(play, result)

    def defences(self, attempt: Attempt, subject: str) -> tuple[api.Bonus, ...]:
        return (api.Bonus("audacity", attempt.slant), *super().defences(attempt, subject))

    def noticed(self, net: int) -> str:
        return "the manipulation" if net < 0 else ""


class Deceive(Maneuver):
    name = "Deceive"
    group = "Sway"
    purpose = "Make them believe something that is not so."
    deed = "lies to"
    skill = DECEIT
    bands = bands("Noticed", "Disbelieved", "A grain of truth", "Believed")
    asks = ("background",)
    veiled = True
    appeal = "It has the ring of truth."

    def ruling(self, world: api.World, attempt: Attempt) -> tuple[api.Field, ...]:
        hint = "Dice for the subject: from a likely story to one that is easily disproved."
        return (slant_field("Plausibility", -3, 3, hint),)

    def background(self, world: api.World, attempt: Attempt) -> Pool:
        return background_pool(world, attempt)

    def opposition(self, world: api.World, attempt: Attempt) -> tuple[Pool, ...]:
        """It is rolled for them, since being asked to roll would be a warning."""
        own = (
            pool_of(world, attempt.scene, id, AWARENESS, DECEIT, GRIT) for id in attempt.subjects
        )
        return tuple(replace(self.resisting(world, attempt, pool), blind=True) for pool in own)

    def defences(self, attempt: Attempt, subject: str) -> tuple[api.Bonus, ...]:
        return (api.Bonus("plausibility", attempt.slant), *super().defences(attempt, subject))

    def noticed(self, net: int) -> str:
        return "the lie" if net < 0 else ""


class Negotiate(Maneuver):
    name = "Negotiate"
    group = "Sway"
    purpose = "Strike a bargain. What you gain carries only into more bargaining."
    deed = "bargains with"
    bands = bands("A bad deal", "An even deal", "A good deal")
    asks = ("manner", "banked", "backed", "background")
    appeal = "The terms are hard to refuse."

    def ruling(self, world: api.World, attempt: Attempt) -> tuple[api.Field, ...]:
        return (slant_field("Fairness", -3, 3, "Dice for the speaker: from robbery to a gift."),)

    def own_dice(self, world: api.World, attempt: Attempt) -> Pool:
        return manner_pool(world, attempt, attempt.speaker)

    def slant(self, attempt: Attempt) -> tuple[api.Bonus, ...]:
        return (api.Bonus("fairness", attempt.slant),)

    def background(self, world: api.World, attempt: Attempt) -> Pool | None:
        return background_pool(world, attempt) if attempt.terms.backed else None

    def opposition(self, world: api.World, attempt: Attempt) -> tuple[Pool, ...]:
        return tuple(
            self.resisting(world, attempt, manner_pool(world, attempt, subject))
            for subject in attempt.subjects
        )

    def carry(self, result: Result) -> tuple[Edge, ...]:
        return (Edge(CARRY, result.lowest, only=(self.name,)),)
