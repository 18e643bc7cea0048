"""Choosing an emblem, and an actor's own."""

from typing import Self

from rules.core.cast.actors import Actor
from rules.core.emblems.catalogue import EMBLEMS
from rules.core.emblems.matcher import emblem_for
from rules.engine.forms.fields import Field, Value
from rules.engine.play import Play
from rules.engine.world import Attached, World


class Emblem(Field, kw_only=True):
    """An emblem's name, or nothing, which leaves it to `emblem_for`."""

    name: str = "emblem"
    label: str = "Emblem"
    value: str = ""
    fixed: bool = True

    @property
    def default(self) -> str:
        return self.value

    @property
    def widget(self) -> str:
        return "emblems"

    def clean(self, sent: Value) -> str:
        if not isinstance(sent, str) or (sent and sent not in EMBLEMS):
            raise self.refuse("Parley has no emblem of that name.")
        return sent


class ChosenEmblem(Attached, tag="emblem"):
    in_adventure = True

    emblem: str = ""

    def as_prepared(self) -> Self | None:
        return self if self.emblem else None


def set_emblem(play: Play, owner: str, emblem: str) -> None:
    chosen = ChosenEmblem.of(play, owner)
    if emblem:
        play.change(chosen, emblem=emblem)
    elif chosen.emblem:
        play.remove(chosen)


def emblem_of(world: World, actor: Actor) -> str:
    return ChosenEmblem.of(world, actor.id).emblem or person_emblem(actor.name, actor.title)


def person_emblem(name: str, title: str) -> str:
    return emblem_for(f"{title}, {name}" if title else name, "person")
