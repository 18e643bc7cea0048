"""What a bot would try with its character, first choice first.

It has a player's seat of its own, and goes by that seat's prompts, offers and forecasts alone.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from rules.core.bots.chooser import Chooser, seeded_random
from rules.core.bots.scarce_moves import is_left_to_people
from rules.core.cast.actors import Actor
from rules.core.kinds.lookup import kind_of
from rules.core.rolls.free_rolls import ratings_of
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene
from rules.core.scenes.waits import open_waits
from rules.engine.decide import forecast, offers
from rules.engine.forms.offers import Forecast, Offer, Submission
from rules.engine.seats import Seat, Viewer
from rules.engine.world import World

NO_ODDS = 0.25  # a choice with no odds is better than one that will very likely fail
DARING = 0.2  # how much worse a choice's odds may be, when a bot picks it for variety


class BotPlayer:
    def __init__(self, world: World, scene: Scene, seat: Seat, seed: str) -> None:
        self.world = world
        self.scene = scene
        self.seat = seat
        self.viewer = Viewer(seat)
        self.kind = kind_of(world, scene)
        self.random = seeded_random(f"{seed} {seat.id}")
        self.waits = open_waits(world, self.viewer)

    def due_moves(self) -> Iterator[Submission]:
        """A bot's answer to its prompt, or its turn if a person's turn will follow."""
        if answers := list(self._answers()):
            prompts = {offer.about for offer in answers}
            return (sent for sent in self._tries(answers) if sent.about in prompts)
        in_company = not all(actor.is_bot for actor in self.scene.actors(self.world))
        comes_round = in_company or self.kind.awaits_gm(self.world, self.scene)
        return self._turn() if comes_round else iter(())

    def unasked_moves(self) -> Iterator[Submission]:
        """Moves for an idle table. If only bots are left, their turns come at the same pace."""
        if self.kind.whose_turn(self.world, self.scene):
            yield from self._turn()
        elif not (self._is_held_up() or self.kind.is_over(self.world, self.scene)):
            yield from self._tries(self._usual_moves())

    def _is_held_up(self) -> bool:
        return any(w.scene == self.scene.id and not w.is_put_off(self.world) for w in self.waits)

    def _answers(self) -> Iterator[Offer]:
        for wait in self.waits:
            if any(actor.obeys(self.viewer) for actor in wait.deciders(self.world)):
                answers = (c for c in wait.answers(self.world) if not c.minor)
                yield from offers(self.world, self.viewer, answers, wait.id)

    def _turn(self) -> Iterator[Submission]:
        if not self._is_held_up() and self.seat.id in self.kind.whose_turn(self.world, self.scene):
            last_resorts = offers(self.world, self.viewer, self.kind.last_resorts)
            yield from self._tries((*self._usual_moves(), *last_resorts))

    def _usual_moves(self) -> list[Offer]:
        moves = (m for m in self.kind.moves if m.is_play and m not in self.kind.last_resorts)
        found = list(offers(self.world, self.viewer, moves))
        return self.random.sample(found, len(found))

    def _tries(self, open_: Iterable[Offer]) -> Iterator[Submission]:
        advice = self.kind.advice(self.world, self.scene, self.seat.id)
        if advice and self._is_polite(advice.command):
            yield advice
        for offer in (offer for offer in open_ if self._is_polite(offer.command)):
            ways_to_fill_in = self._chooser.ways_to_fill_in(offer)
            ways = (Submission(offer.command, offer.about, values) for values in ways_to_fill_in)
            yield from sorted(ways, key=lambda sent: -self._appeal(offer, sent))

    def _is_polite(self, command: str) -> bool:
        move = Rulebook.of(self.world).command(command)
        return not is_left_to_people(self.world, self.scene, self.seat.id, move)

    @cached_property
    def _chooser(self) -> Chooser:
        ratings = ratings_of(self.world, self.world.need(Actor, self.seat.id))
        npcs = [actor.id for actor in self.scene.actors(self.world) if not actor.pc]
        return Chooser(self.random, self.kind.stock_answers, ratings, npcs)

    def _appeal(self, offer: Offer, sent: Submission) -> float:
        chance = _chance_of_success(forecast(self.world, self.viewer, offer, sent))
        return NO_ODDS if chance is None else chance + self.random.uniform(0, DARING)


def _chance_of_success(odds: Forecast | None) -> float | None:
    """From 0 to 1: the chance of success or, if success has degrees, the expected degree."""
    if odds and odds.outcomes[1:]:
        reached = sum(step * (each.chance or 0) for step, each in enumerate(odds.outcomes))
        return float(reached / (len(odds.outcomes) - 1))
    return float(odds.chance) if odds and odds.chance is not None else None
