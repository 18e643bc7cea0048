"""The members of a campaign's cast."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec.structs import replace

from rules.engine.annotations import FreeText, Name, id_of
from rules.engine.forms.fields import Option, Pick
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Audience, Presence, Seat, Viewer, gms_and
from rules.engine.world import World

PARTY = "party"
MOST_ACTORS = 5000
COLOURS = 8


# Undo never removes an actor or a scene, so rules may take it that such an id leads to one.
ActorId = Annotated[str, id_of("actor")]


class Actor(Part, tag="actor"):
    in_adventure = True
    interlocked = ("hidden", "pc", "seat", "lender")

    name: Name
    colour: int  # from 1 to COLOURS
    pc: bool = False  # a player character, whether or not anyone has claimed it
    seat: str = ""
    title: FreeText = ""
    notes: FreeText = ""  # the GM's
    bio: str = ""  # for its player and the GM
    ratings_shown: bool = False
    lender: str = ""  # the seat that has lent it out, and gets it back
    hidden: bool = False  # it waits in the wings of its scenes until the GM reveals it
    retired: bool = False  # deleted or lost, and so out of play until the GM restores it
    description: FreeText = ""  # for anyone who has met it

    def filed_under(self) -> tuple[str, ...]:
        return (PARTY, self.seat) if self.pc and not self.retired else ()

    @property
    def is_open(self) -> bool:
        """Whether players may know its ratings."""
        return self.pc or self.ratings_shown

    @property
    def is_bot(self) -> bool:
        """A bot's seat is not stored. Its id is the id of the bot's character."""
        return self.seat == self.id

    def player(self, world: World) -> Seat | None:
        """The seat that plays it. Without one, the GM does."""
        if self.is_bot:
            return Seat(f"{self.name}'s bot", "player", id=self.id)
        seat = world.find(Seat, self.seat) if self.seat else None
        return seat if seat and seat.role != "spectator" else None

    def is_attended(self, world: World) -> bool:
        """Whether a bot plays it, or its player is online, so that the GM need not."""
        presence = world.find(Presence, "presence") or Presence()
        return self.is_bot or (self.seat in presence.online and self.player(world) is not None)

    def obeys(self, viewer: Viewer) -> bool:
        return viewer.is_gm or (viewer.role == "player" and viewer.is_seat(self.seat))

    @property
    def confidants(self) -> Audience:
        """Who may know its secrets."""
        return gms_and([self.seat])

    def acting(self, play: Play) -> str:
        """Its name in the log, which says when the GM stands in for a player."""
        stand_in = play.seat.role == "gm" and self.pc and self.seat != play.seat.id
        return f"{self.name} (played by the GM)" if stand_in else self.name

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        new = {old_seat: new_seat}
        seat, lender = new.get(self.seat, self.seat), new.get(self.lender, self.lender)
        # If lender and borrower are now one seat, the loan ends.
        return replace(self, seat=seat, lender="" if lender == seat else lender)

    def as_prepared(self) -> Self | None:
        return None if self.retired else replace(self, seat="", lender="")


def new_actor(play: Play, name: str, *, pc: bool = False, seat: str = "", title: str = "") -> Actor:
    id = play.lasting_id()
    if made := play.find(Actor, id):
        return made
    if len(play.base.filed(Actor)) >= MOST_ACTORS:
        raise Refusal(f"A campaign holds up to {MOST_ACTORS:,} actors.")
    colour = len(play.filed(Actor, PARTY)) % COLOURS + 1 if pc else npc_colour(name)
    return play.keep(Actor(name, colour, pc, seat, title, id=id))


def npc_colour(name: str) -> int:
    """The party takes colours in order. An NPC's must not reveal how many NPCs there are."""
    return COLOURS - sum(map(ord, name)) % (COLOURS // 2)


def find_seat(world: World, id: str) -> Seat | None:
    """A person's seat, or a bot's."""
    actor = world.find(Actor, id)
    return actor.player(world) if actor and actor.is_bot else world.find(Seat, id)


def own_actor(world: World, viewer: Viewer, id: str) -> Actor:
    actor = world.find(Actor, id)
    if not actor or not actor.obeys(viewer):
        raise Refusal("That character is not yours.")
    return actor


def actor_options(actors: Iterable[Actor]) -> tuple[Option, ...]:
    return tuple(Option(actor.id, actor.name) for actor in actors)


def who_acts(viewer: Viewer, actors: Iterable[Actor], label: str = "As") -> Pick:
    """The field in which a seat picks one of its actors. The GM's list starts with NPCs."""
    own = sorted((actor for actor in actors if actor.obeys(viewer)), key=lambda actor: actor.pc)
    if not own:
        raise Refusal("You have no character who can do that in this scene.")
    return Pick("actor", label, actor_options(own))


def whom_to_address(world: World, who: Pick, actors: Iterable[Actor]) -> list[Actor]:
    """The other side first. Whoever is preselected to act is listed only if another could act."""
    me = world.need(Actor, who.default)
    others = (actor for actor in actors if actor != me or who.options[1:])
    return sorted(others, key=lambda other: (other == me, other.pc == me.pc))
