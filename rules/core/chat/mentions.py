"""Whom a line calls with @name: a seat by its own name or its character's, or @GM for every GM."""

import re
from collections import defaultdict

from msgspec.structs import replace

from rules.core.cast.actors import PARTY, Actor
from rules.core.names.link_targets import MOST_SUGGESTIONS, Suggestion
from rules.core.scenes.scene import live_scenes, scenes_open_to
from rules.engine.entries import Speech
from rules.engine.parts import Frozen
from rules.engine.seats import Audience, Seat, Viewer
from rules.engine.text.search import searchable
from rules.engine.world import World, summary

# Not the @ of an e-mail address or a web address, nor one behind a backslash.
_AT = r"(?<![a-z0-9@/\\=+-])(?<![a-z0-9][._])@"
# A name ends with its word, but Chinese and Japanese are written without spaces.
_END = r"(?![-.@]?(?![\u3040-\u9fff])[^\W_])"
_CODE = re.compile(r"`[^`]*`")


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


def with_mentions(world: World, line: Speech, audience: Audience) -> Speech:
    """It calls only seats that can read it, and never its author's."""
    others = (seat for seat in _named(world, line.text) if seat.id != line.seat)
    called = (seat.id for seat in others if _can_read(world, Viewer(seat), line, audience))
    return replace(line, mentions=tuple(sorted(called)))


def _can_read(world: World, viewer: Viewer, line: Speech, audience: Audience) -> bool:
    """A player whose character is in another live scene is not shown this one's lines."""
    elsewhere = set(live_scenes(world)) - set(scenes_open_to(world, viewer))
    return viewer.hears(audience) and all(scene.id != line.scene for scene in elsewhere)


def _named(world: World, text: str) -> set[Seat]:
    if "@" not in (plain := _key(text)):
        return set()
    names = _names(world)
    # The longest name wins, so that @Ann Marie does not call Ann.
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    found = set(re.findall(f"{_AT}({any_name}){_END}", _CODE.sub(" ", plain)))
    return {seat for name in found for seat in names[name]}


def completions(world: World, viewer: Viewer, typed: str) -> list[Suggestion]:
    """Other people's names, with a word that begins with what was typed."""
    key = _key(typed)
    fitting: dict[str, Suggestion] = {}
    for callee in sorted(callees(world), key=lambda callee: _key(callee.name) != key):
        is_another = any(not viewer.is_seat(seat.id) for seat in callee.seats)
        if is_another and f" {key}" in f" {_key(callee.name)}":
            fitting.setdefault(_key(callee.name), Suggestion(callee.name, callee.sort))
    return list(fitting.values())[:MOST_SUGGESTIONS]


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
