"""Whom a line calls with @name: a seat by its own name or its character's, or @GM for every GM."""

import re
from collections import defaultdict

from rules.core.cast.actors import PARTY, Actor
from rules.engine.parts import Frozen
from rules.engine.seats import Audience, Seat, Viewer
from rules.engine.text.search import searchable
from rules.engine.world import World, summary

# Not the @ of an e-mail address or a web address, nor one behind a backslash.
_AT = re.compile(r"(?<![a-z0-9@/\\=+-])(?<![a-z0-9][._])@")
_CODE = re.compile(r"`[^`]*`")
# A name ends with its word, but Chinese and Japanese are written without spaces.
_GOES_ON = re.compile(r"[-.@]?(?![\u3040-\u9fff])[^\W_]")


class Callee(Frozen):
    """A name that can follow an @."""

    name: str
    sort: str
    seats: tuple[Seat, ...]


@summary
def callees(world: World) -> tuple[Callee, ...]:
    """Of the cast, only the party: everyone can see who plays those."""
    seats = world.filed(Seat)
    party = ((actor, actor.player(world)) for actor in world.filed(Actor, PARTY))
    return (
        Callee("GM", "", tuple(seat for seat in seats if seat.role == "gm")),
        *(Callee(seat.name, "GM" if seat.role == "gm" else seat.role, (seat,)) for seat in seats),
        *(
            Callee(actor.name, f"played by {player.name}", (player,))
            for actor, player in party
            if player and not (actor.is_bot or actor.hidden)
        ),
    )


def mentions(world: World, text: str, audience: Audience, author: str) -> tuple[str, ...]:
    """The ids of the seats that the text calls, among its audience and apart from its author."""
    if "@" not in (plain := _key(text)):
        return ()
    plain, names = _CODE.sub(" ", plain), _names(world)
    called = {seat for at in _AT.finditer(plain) for seat in _called(plain, at.end(), names)}
    return tuple(sorted(s.id for s in called if s.id != author and Viewer(s).hears(audience)))


def _called(text: str, start: int, names: dict[str, list[Seat]]) -> list[Seat]:
    """The longest name wins, so that @Ann Marie does not call Ann."""
    fitting = (
        name
        for name in names
        if text.startswith(name, start) and not _GOES_ON.match(text, start + len(name))
    )
    return names.get(max(fitting, key=len, default=""), [])


def _names(world: World) -> dict[str, list[Seat]]:
    """Whole names, and each first name that only one person answers to."""
    whole: defaultdict[str, list[Seat]] = defaultdict(list)
    first: defaultdict[str, set[Seat]] = defaultdict(set)
    for callee in callees(world):
        if name := _key(callee.name):
            whole[name] += callee.seats
            first[name.split()[0]].update(callee.seats)
    return {name: list(seats) for name, seats in first.items() if len(seats) == 1} | whole


def _key(text: str) -> str:
    return " ".join(searchable(text).split())
