"""Where each actor stands in the ring, in percent of its width and height."""

from functools import cache
from math import sqrt

MOST_IN_A_RING = 12

Spot = tuple[int, int]


@cache
def ring(heads: int) -> tuple[Spot, ...]:
    """Clockwise from the left. It is empty for a cast that has to stand in rows."""
    if not 1 < heads <= MOST_IN_A_RING:
        return ()
    near = (heads - 2) // 2
    return ((0, 50), *_arc(heads - 2 - near, -1), (100, 50), *reversed(_arc(near, 1)))


def _arc(heads: int, side: int) -> list[Spot]:
    # Even steps across, and not even angles, leave every name the same width.
    across = (2 * step / (heads + 1) - 1 for step in range(1, heads + 1))
    return [(round(50 + 50 * x), round(50 + 50 * side * sqrt(1 - x * x))) for x in across]
