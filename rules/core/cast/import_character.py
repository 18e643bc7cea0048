"""Bringing a character in copies it into a new actor, if it fits this campaign's house values."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.cast.actor_commands import MakeCharacter, bio_field, enter_play, scene_to_join
from rules.core.cast.actors import Actor, new_actor
from rules.core.cast.sheets import Sheet
from rules.core.emblems.choice import set_emblem
from rules.core.pictures import portrait_emblem_field, portrait_field, set_picture
from rules.core.rulebook import Rulebook
from rules.engine.commands import PLAYERS, Edit
from rules.engine.forms.fields import Field, Option, Picks
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import Draft, World

AS_NPC = "npc"


def sheet_values(world: World, actor: Actor) -> dict[str, dict[str, Field]]:
    """The sheets that have been filled in for an actor."""
    kinds = Rulebook.of(world).sheets_in_use(world)
    sheets = {key: kind.of(world, actor.id) for key, kind in kinds.items()}
    return {key: by_name(world, sheet) for key, sheet in sheets.items() if world.part(sheet.id)}


def by_name(world: World, sheet: Sheet) -> dict[str, Field]:
    return {field.name.removeprefix("values."): field for field in sheet.fields(world)}


def field_name(rule_set: str, name: str) -> str:
    return f"values.{rule_set}.{name}"


class BringIn(Edit, tag="bring-in", kw_only=True):
    """It joins the party, unless a GM brings it in about `AS_NPC`."""

    action = "Bring in a character"
    roles = PLAYERS

    name: str
    title: str
    bio: str
    image: str
    emblem: str
    sheets: tuple[str, ...]
    values: dict[str, object] = {}  # noqa: RUF012 - msgspec copies an empty default

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return ("", AS_NPC)

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if about and not (about == AS_NPC and viewer.is_gm):
            raise Refusal("Only the GM can bring in an NPC.")
        kinds = Rulebook.of(world).sheets_in_use(world)
        # A sheet can ask other things of an NPC than of a player character.
        newcomer = Actor("", 1, pc=not about, id="newcomer")
        arrived = Draft(world, [newcomer])
        return cls.offering(
            about,
            *MakeCharacter.offer(world, viewer, about).fields,
            bio_field(),
            portrait_field(),
            portrait_emblem_field(),
            Picks(
                "sheets", "Sheets", tuple(Option(key, kind.title) for key, kind in kinds.items())
            ),
            *(
                replace(field, name=field_name(key, name), when=f"sheets={key}")
                for key, kind in kinds.items()
                for name, field in by_name(arrived, kind.of(arrived, newcomer.id)).items()
            ),
            button="Bring in",
        )

    def counts_as_play(self, world: World, viewer: Viewer) -> bool:
        return not viewer.is_gm and scene_to_join(world, viewer) is not None

    def apply(self, play: Play) -> None:
        seat = "" if play.viewer.is_gm else play.seat.id
        actor = new_actor(play, self.name, pc=not self.about, seat=seat, title=self.title)
        play.change(actor, bio=self.bio)
        set_picture(play, actor.id, self.image)
        set_emblem(play, actor.id, self.emblem)
        for key in self.sheets:
            blank = Rulebook.of(play).sheets_in_use(play)[key].of(play, actor.id)
            values = {name: self.values[f"{key}.{name}"] for name in by_name(play, blank)}
            blank.revised(play, values).save(play)
        if actor.pc:
            play.tell(f"{play.seat.name} brings in {actor.name}.")
        if not play.viewer.is_gm:
            # Undo takes it out of the scene again, and leaves all that it brought.
            play.keep_all()
            enter_play(play, actor)
