"""A secret clock leaves no trace, and what is prepared for an end is secret until it is read."""

from random import Random

from rules.core.gauges.gauge import Gauge
from rules.core.scenes.scene import Scene
from rules.engine.world import StoredWorld
from rules.testing.secrecy import MARKER, Twist, one_of, twisted


def that_there_is_a_secret_gauge(world: StoredWorld, random: Random) -> Twist | None:
    scene = random.choice(["", *(scene.id for scene in world.filed(Scene, "running"))])
    gauge = Gauge(MARKER, 4, 3, scene, secret=True, id="secret-gauge", rank=world.last_rank)
    return Twist({gauge.id: gauge})


def a_secret_gauges_name(world: StoredWorld, random: Random) -> Twist | None:
    gauge = one_of((each for each in world.filed(Gauge) if each.secret), random)
    return twisted(gauge, lambda now, run: not now.secret, name=MARKER)


def what_a_gauge_will_read_out(world: StoredWorld, random: Random) -> Twist | None:
    gauge = one_of((each for each in world.filed(Gauge) if not each.reached), random)
    return twisted(gauge, lambda now, run: now.reached, at_high=MARKER)


GAUGE_SECRETS = (that_there_is_a_secret_gauge, a_secret_gauges_name, what_a_gauge_will_read_out)
