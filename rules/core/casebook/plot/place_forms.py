"""Adding and editing places."""

from msgspec.structs import replace

from rules.core.casebook.places import Location
from rules.core.casebook.sightings import Sightings, sight
from rules.core.emblems.choice import Emblem
from rules.core.pictures import picture_field, set_picture
from rules.core.scenes.scene import Scene
from rules.engine.commands import Edit
from rules.engine.forms.fields import (
    NAME_LIMIT,
    PROSE_LIMIT,
    REMOVAL,
    Field,
    Option,
    Picks,
    Text,
    gm_notes,
)
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import World


class PlaceForm(Edit):
    name: str
    description: str
    scenes: tuple[str, ...]
    image: str
    emblem: str
    notes: str

    @staticmethod
    def place_fields(world: World, now: Location) -> tuple[Field, ...]:
        scenes = tuple(
            Option(
                scene.id,
                scene.title,
                detail="" if scene.status == "prepared" else f"({scene.status})",
            )
            for scene in world.filed(Scene)
            if scene.status != "deleted" or scene.id in now.scenes
        )
        learned = "Players know of the place once they have played one of these."
        return (
            Text("name", "Place", now.name, NAME_LIMIT, example="The old mill"),
            Text("description", "What players see", now.description, PROSE_LIMIT, False, long=True),
            Picks("scenes", "Scenes set there", scenes, now.scenes, hint=learned),
            picture_field(world, now.id),
            Emblem(value=now.emblem, hint="It is shown while there is no picture."),
            gm_notes(now.notes),
        )

    def save(self, play: Play, was: Location) -> None:
        place = replace(was, name=self.name, description=self.description, notes=self.notes)
        play.change(place, scenes=self.scenes, emblem=self.emblem)
        set_picture(play, was.id, self.image)
        for scene in (play.need(Scene, id) for id in self.scenes if id not in was.scenes):
            if scene.status in ("running", "ended"):
                sight(play, was.id, scene.audience(play), scene.id)


class AddLocation(PlaceForm, tag="add-location"):
    action = "Add a place"
    edited_by = "edit-location"
    makes = Location
    in_series = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, *cls.place_fields(world, Location("", id="")), button="Save")

    def apply(self, play: Play) -> None:
        self.save(play, Location(self.name, id=play.new_id()))


class EditLocation(PlaceForm, tag="edit-location"):
    action = "Edit a place"
    subject_kind = Location

    removed: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        fields = cls.place_fields(world, world.need(Location, about))
        return cls.offering(about, *fields, REMOVAL, button="Save")

    def apply(self, play: Play) -> None:
        place = play.need(Location, self.about)
        if self.removed:
            set_picture(play, place.id, "")
            play.remove(place, Sightings.of(play, place.id))
        else:
            self.save(play, place)
