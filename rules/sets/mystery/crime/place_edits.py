"""The GM names the places that players can pick, before the scene or in the middle of it."""

from rules import api
from rules.sets.mystery.crime.places import Place, is_same, place_key, place_named, places
from rules.sets.mystery.crime.search import searches_at
from rules.sets.mystery.crime.state import Lead, crime_scene, has_opened, leads

MOST_PLACES = 30


def _add_places(play: api.Play, scene: api.Scene, names: tuple[str, ...]) -> None:
    by_key = {place_key(name): name for name in names}
    new = [by_key[key] for key in sorted(by_key) if not place_named(play, scene.id, by_key[key])]
    if len(places(play, scene.id)) + len(new) > MOST_PLACES:
        raise api.Refusal(f"A crime scene has up to {MOST_PLACES} places.")
    for name in new:
        play.put(Place(name, id=play.new_id(), owner=scene.id))
    if new and has_opened(play, scene.id):
        play.tell(f"The party can also search {api.listed(new)}.", scene.audience(play))


def set_places(play: api.Play, scene: api.Scene, names: tuple[str, ...]) -> None:
    kept = set(map(place_key, names))
    play.remove(*(old for old in places(play, scene.id) if place_key(old.name) not in kept))
    _add_places(play, scene, names)


class NamePlaces(api.Edit, tag="name-places"):
    action = "Name places"
    subject_kind = api.Scene

    names: tuple[str, ...]

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        crime_scene(world, about)
        hint = (
            "With commas between. Players see them in alphabetical order once the search is open, "
            "so name some with nothing in them."
        )
        names = api.Names("names", "Places", required=True, hint=hint)
        return cls.offering(about, names, button="Add")

    def apply(self, play: api.Play) -> None:
        if not self.names:
            raise api.Refusal("Name at least one place.", "names")
        _add_places(play, play.need(api.Scene, self.about), self.names)


class ShowPlace(api.Edit, tag="show-place"):
    """It is about something that lies in a secret place."""

    action = "Show the place"
    subject_kind = Lead

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        if not world.need(Lead, about).is_in_secret_place(world):
            raise api.Refusal("That does not lie in a secret place.")
        return cls.offering(about)

    def apply(self, play: api.Play) -> None:
        lead = play.need(Lead, self.about)
        _add_places(play, play.need(api.Scene, lead.owner), (lead.place,))


class EditPlace(api.Edit, tag="edit-place"):
    action = "Edit the place"
    subject_kind = Place

    name: str
    removed: bool

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        name = api.Text("name", "Place", world.need(Place, about).name, api.NAME_LIMIT)
        hint = "If you remove it, whatever lies there stays, in a secret place."
        return cls.offering(about, name, api.REMOVAL, button="Save", hint=hint)

    def apply(self, play: api.Play) -> None:
        place = play.need(Place, self.about)
        if self.removed:
            play.remove(place)
            return
        if place_named(play, place.owner, self.name) not in (None, place):
            raise api.Refusal(f"There is already a place called {api.quoted(self.name)}.", "name")
        play.change(place, name=self.name)
        for lead in leads(play, place.owner):
            if is_same(lead.place, place.name):
                play.change(lead, place=self.name)
        for search in searches_at(play, place):
            play.change(search, place=self.name)
