"""Making, claiming and editing actors."""

from collections.abc import Iterable

from rules.core.cast.actors import PARTY, Actor, new_actor, own_actor
from rules.core.kinds.lookup import kind_of
from rules.core.kinds.missing import MISSING
from rules.core.scenes.lifecycle import recast
from rules.core.scenes.scene import MOST_IN_SCENE, Scene, live_scenes, scene_seen
from rules.engine.commands import PLAYERS, Command, Edit
from rules.engine.forms.fields import (
    NAME_LIMIT,
    PROSE_LIMIT,
    Field,
    Flag,
    Option,
    Pick,
    Text,
    gm_notes,
)
from rules.engine.forms.offers import Offer
from rules.engine.parts import Changes, Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Seat, Viewer
from rules.engine.text.blank_text import visible
from rules.engine.text.wording import gist
from rules.engine.world import World

RESERVED_NAMES = ("gm", "narrator")
MOST_PER_PLAYER = 10
NPC, UNCLAIMED = "npc", "unclaimed"


class ActorName(Text):
    limit: int = NAME_LIMIT

    def parse(self, text: str) -> str:
        if gist(visible(text)) in RESERVED_NAMES:
            raise self.refuse(f"“{text}” would be mistaken for the GM.")
        return text


def identity(name: str = "", title: str = "") -> tuple[Field, ...]:
    return (
        ActorName("name", "Name", name),
        Text("title", "Known as", title, NAME_LIMIT, required=False, example="Ferryman"),
    )


def bio_field(bio: str = "", only: str = "") -> Text:
    return Text("bio", "Free text", bio, PROSE_LIMIT, required=False, long=True, only=only)


def description_field(description: str = "") -> Text:
    hint = "Anyone who has met them can read this."
    return Text("description", "Description", description, PROSE_LIMIT, False, True, hint=hint)


def played_by_field(world: World, now: str) -> Pick:
    seats = (Option(seat.id, seat.name) for seat in world.filed(Seat) if seat.role == "player")
    bot = [Option(now, "A bot")] if world.find(Actor, now) else []
    nobody = (Option(NPC, "The GM, as an NPC"), Option(UNCLAIMED, "Whoever claims it"))
    options = (*nobody, *bot, *seats)
    known = any(option.value == now for option in options)
    return Pick("played_by", "Played by", options, now if known else UNCLAIMED)


def seat_for(played_by: str) -> str:
    return "" if played_by in (NPC, UNCLAIMED) else played_by


def unclaimed(world: World) -> tuple[Actor, ...]:
    """The characters that a player can claim, including those that bots play."""
    return tuple(a for a in world.filed(Actor, PARTY) if a.is_bot or not a.player(world))


def handed_over(parts: Iterable[Part], old_seat: str, new_seat: str) -> Changes:
    """Moves characters, their knowledge and shared notes to a new seat, but nothing private."""
    return {p.id: new for p in parts if (new := p.handed_over(old_seat, new_seat)) != p}


def scene_to_join(world: World, viewer: Viewer) -> Scene | None:
    """A player's new character walks into the scene before them, unless it is private or full."""
    scene = scene_seen(world, viewer)
    is_open = scene and not scene.private and kind_of(world, scene) is not MISSING
    return scene if scene and is_open and len(scene.cast) < MOST_IN_SCENE else None


def enter_play(play: Play, actor: Actor) -> None:
    """For a player's new character. If no live scene can take it, only the GM can bring it in."""
    if scene := scene_to_join(play, play.viewer):
        recast(play, scene, (*scene.cast, actor.id))
    elif live_scenes(play):
        play.tell(f"{actor.name} is in no scene. Add or remove, under Cast, brings them in.", GMS)


class Claim(Edit, tag="claim"):
    action = "Play this character"
    roles = PLAYERS - {"gm"}

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [actor.id for actor in unclaimed(world)]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if world.filed(Actor, viewer.seat):
            raise Refusal("You have a character. The GM can give you another.")
        for actor in unclaimed(world):
            if actor.id == about:
                return cls.offering(about, label=f"Play {actor.name}", hint=actor.title)
        raise Refusal("Someone else has just taken that character.")

    def apply(self, play: Play) -> None:
        actor = play.change(play.need(Actor, self.about), seat=play.seat.id)
        play.tell(f"{play.seat.name} plays {actor.name}.")


class MakeCharacter(Command, tag="make-character"):
    action = "Make a character"
    roles = PLAYERS - {"gm"}

    name: str
    title: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if len(world.filed(Actor, viewer.seat)) >= MOST_PER_PLAYER:
            raise Refusal(f"A player can make up to {MOST_PER_PLAYER} characters.")
        hint = "A name is enough. You can fill in the sheet afterwards."
        return cls.offering(about, *identity(), button="Make and play", hint=hint)

    def apply(self, play: Play) -> None:
        actor = new_actor(play, self.name, pc=True, seat=play.seat.id, title=self.title)
        play.tell(f"{play.seat.name} plays {actor.name}.")
        enter_play(play, actor)


class EditActor(Edit, tag="edit-actor"):
    action = "Edit"
    roles = PLAYERS
    subject_kind = Actor

    name: str
    title: str
    description: str
    bio: str
    # Only the GM's form has these.
    played_by: str = ""
    notes: str = ""
    ratings_shown: bool = False

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        actor = own_actor(world, viewer, about)
        bio = bio_field(actor.bio, actor.confidants.label(world))
        fields = (*identity(actor.name, actor.title), description_field(actor.description), bio)
        if viewer.is_gm:
            fields += (
                played_by_field(world, actor.seat if actor.pc else NPC),
                gm_notes(actor.notes),
                Flag(
                    "ratings_shown",
                    "Show players its ratings, and its side of influence rolls",
                    actor.ratings_shown,
                    when=f"played_by={NPC}",
                ),
            )
        return cls.offering(about, *fields, label=f"Edit {actor.name}", button="Save")

    def apply(self, play: Play) -> None:
        was = play.need(Actor, self.about)
        actor = play.change(
            was, name=self.name, title=self.title, description=self.description, bio=self.bio
        )
        if play.viewer.is_gm:
            if was.hidden and self.played_by != NPC:
                raise Refusal(f"Reveal {was.name} before giving them to a player.", "played_by")
            actor = play.change(
                actor,
                pc=self.played_by != NPC,
                seat=seat_for(self.played_by),
                lender=was.lender if self.played_by == was.seat else "",
                notes=self.notes,
                ratings_shown=self.ratings_shown,
            )
        if actor.seat != was.seat and (player := actor.player(play)):
            play.tell(f"{player.name} plays {actor.name}.")
        elif actor.name != was.name and was.pc:
            play.tell(f"{was.name} is now called {actor.name}.")
        elif actor != was:
            play.tell(f"{play.seat.name} edits {actor.name}.", GMS)
