"""The Free Scene for the shared property tests, its secrets, and what discloses them."""

from msgspec.structs import replace

from rules.api import Gauge
from rules.sets.free.patterns import Pattern
from rules.sets.free.sheet.definition import Definition
from rules.testing.playtest import stage as stage_any
from rules.testing.secrecy import MARKER, Twist, one_of, twisted

ROLLING = ("call-for-roll", "override")


def stage(table, kind):
    if not Definition.of(table.world).lines:
        table.gm.choose_preset(preset="2d6", confirmed=True)
    stage_any(table, kind)
    table.gm.add_challenge(
        table.running_scene.id, name="The way out", start="later", if_won="Daylight."
    )
    table.gm.add_challenge(table.running_scene.id, name="The gate", successes=2, secret=True)
    table.gm.add_negotiation(
        table.running_scene.id, name="The toll", motives="debts +2, pride -1", if_lost="He spits."
    )


def check(table):
    for pattern in table.world.filed(Pattern):
        gauges = [table.world.find(Gauge, id) for id in pattern.gauges]
        assert not all(gauges) or pattern.outcome == pattern.standing(table.world)


def a_motives_name(world, random):
    pattern = one_of((p for p in world.filed(Pattern) if p.motives), random)
    if not pattern or pattern.motives[0].revealed:
        return None
    motives = (replace(pattern.motives[0], name=MARKER), *pattern.motives[1:])
    return twisted(pattern, lambda now, run: any(m.revealed for m in now.motives), motives=motives)


def a_motives_worth(world, random):
    """Only the result of a roll may differ."""
    pattern = one_of((p for p in world.filed(Pattern) if p.motives), random)
    if not pattern or pattern.motives[0].revealed:
        return None
    motives = (
        replace(pattern.motives[0], value=pattern.motives[0].value + 3),
        *pattern.motives[1:],
    )

    def disclosed(now, run):
        rolled = any(getattr(body, "verdict", "") for body in run.told())
        return any(m.revealed for m in now.motives) or (rolled and run.sent.command in ROLLING)

    return twisted(pattern, disclosed, motives=motives)


def a_prepared_pattern(world, random):
    pattern = one_of((p for p in world.filed(Pattern) if not p.has_begun), random)
    return twisted(pattern, lambda now, run: now.has_begun, name=MARKER, successes=11)


def an_ending_yet_to_come(world, random):
    pattern = one_of(world.filed(Pattern), random)
    changed = {"if_won": MARKER, "if_lost": MARKER}
    return twisted(pattern, lambda now, run: now.outcome != pattern.outcome, **changed)


def the_failures_allowed(world, random):
    pattern = one_of((p for p in world.filed(Pattern) if p.has_begun and not p.outcome), random)
    gauge = pattern and world.find(Gauge, pattern.gauges[1])
    if not gauge or not gauge.secret or gauge.size > 20:
        return None

    def disclosed(*runs):
        shown = any(not (run.world.find(Gauge, gauge.id) or gauge).secret for run in runs)
        return shown or any(
            (run.world.find(Pattern, pattern.id) or pattern).outcome for run in runs
        )

    return Twist({gauge.id: replace(gauge, size=gauge.size + 2)}, disclosed=disclosed)


SECRETS = (
    a_motives_name,
    a_motives_worth,
    a_prepared_pattern,
    an_ending_yet_to_come,
    the_failures_allowed,
)
