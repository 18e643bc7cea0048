"""The GM can ask for a roll in any kind of scene, and its secrets are kept."""

from random import Random

from msgspec.structs import replace

from rules.core.gauges.gauge import Gauge
from rules.core.rolls.asked.asked_roll import AskedRoll, Feed
from rules.engine.entries import Card
from rules.engine.forms.fields import Pick, Value
from rules.engine.forms.modifiers import Bonus
from rules.engine.forms.offers import Submission
from rules.engine.world import StoredWorld
from rules.testing.game import Game
from rules.testing.playtest import Playtest
from rules.testing.secrecy import MARKER, Run, Twist, assert_kept, one_of


def _verdicts_differ(*runs: Run) -> bool:
    one, other = ([c.verdict for c in run.told() if isinstance(c, Card)] for run in runs)
    return one != other


def a_secret_target(world: StoredWorld, random: Random) -> Twist | None:
    roll = one_of((r for r in world.filed(AskedRoll) if r.secret_target and r.target), random)
    if not roll:
        return None
    return Twist(
        {roll.id: replace(roll, target=(roll.target or 0) + 1)}, disclosed=_verdicts_differ
    )


def a_secret_modifier(world: StoredWorld, random: Random) -> Twist | None:
    roll = one_of((r for r in world.filed(AskedRoll) if r.throws[0].secret_bonuses), random)
    if not roll:
        return None
    first, *others = roll.throws
    renamed = tuple(Bonus(MARKER, bonus.value) for bonus in first.secret_bonuses)
    first = replace(first, secret_bonuses=renamed)
    return Twist({roll.id: replace(roll, throws=(first, *others))})


def a_secret_clock_that_a_roll_feeds(world: StoredWorld, random: Random) -> Twist | None:
    roll = one_of((roll for roll in world.filed(AskedRoll) if roll.bands), random)
    if not roll:
        return None
    clock = Gauge(MARKER, 2, 1, secret=True, id="fed-in-secret", rank=world.last_rank)
    feeds = (*roll.feeds, Feed(clock.id, "always"))
    return Twist({clock.id: clock, roll.id: replace(roll, feeds=feeds)})


ASKED_ROLL_SECRETS = (a_secret_target, a_secret_modifier, a_secret_clock_that_a_roll_feeds)


def the_gm_can_ask_for_any_rating_and_keep_its_secrets(playtest: Playtest, seed: int) -> None:
    game = Game(playtest, seed)
    table, gm = game.table, game.table.gm
    offer, world = gm.offer("ask-for-roll"), table.world
    ratings = next(f for f in offer.fields if f.name == "rating" and isinstance(f, Pick))
    who = [table.actor("Isaude").id]
    asking: dict[str, Value] = {"who": who, "dice": "2d6", "secret_bonuses": "a hunch +1"}
    for rating in (ratings.options[0], game.random.choice(ratings.options)):
        sent = Submission(offer.command, offer.about, {**asking, "rating": rating.value})
        with_target = replace(sent, values={**sent.values, "target": "7", "secret_target": True})
        assert game.play(gm, with_target) or game.play(gm, sent), f"{rating} cannot be asked for"
        (roll,) = world.filed(AskedRoll)
        throwing = Submission("roll", roll.id)
        for secret in ASKED_ROLL_SECRETS:
            if twist := secret(world, game.random):
                assert_kept(table, twist, table.ann, throwing, seed)
        table.ann.send(throwing)
        card = table.ann.last
        assert isinstance(card, Card)
        assert card.verdict in [band.name for band in roll.bands]
        assert "a hunch" in gm.last.words()
        assert "a hunch" not in table.ann.log
        gm.undo()
        assert world.filed(AskedRoll) == (roll,)
        gm.skip(roll.id)
