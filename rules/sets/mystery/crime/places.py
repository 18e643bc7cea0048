"""The places that players are shown. Something hidden anywhere else lies in a secret place."""

import re
from functools import lru_cache
from typing import Self

from msgspec.structs import replace

from rules import api

ARTICLE = re.compile(r"^(the|an?) ")


class Place(api.SceneItem, tag="mystery.place"):
    """It holds nothing of what lies there, so it can be sent to players whole."""

    in_adventure = True

    name: api.Name
    searched: tuple[str, ...] = ()  # the skill of each search
    found: tuple[str, ...] = ()  # the evidence that they turned up

    def as_prepared(self) -> Self:
        return replace(self, searched=(), found=())


@lru_cache(maxsize=1024)
def place_key(name: str) -> str:
    """Its name without capitals, punctuation or an article, unless that leaves nothing."""
    return ARTICLE.sub("", api.gist(name)) or name


def is_same(place: str, other: str) -> bool:
    return place_key(place) == place_key(other)


@api.summary
def places(world: api.World, scene: str) -> tuple[Place, ...]:
    """By name: a GM tends to think first of the places that hold clues."""
    return tuple(sorted(world.filed(Place, scene), key=lambda place: place_key(place.name)))


def place_named(world: api.World, scene: str, name: str) -> Place | None:
    return next((place for place in places(world, scene) if is_same(place.name, name)), None)


@api.summary
def place_options(world: api.World, scene: str) -> tuple[api.Option, ...]:
    return tuple(api.Option(place.id, place.name) for place in places(world, scene))
