"""Rolling from a sheet: one of its ratings, or a roll that was saved under a name."""

from collections.abc import Iterable
from functools import partial

from rules.core.cast.actors import Actor, ActorId, own_actor
from rules.core.cast.sheet_commands import EditSheet, own_sheet
from rules.core.rolls.asked.methods import RollMethod
from rules.core.rolls.free_rolls import ratings_of, refusing_bad_dice, rolled
from rules.core.scenes.scene import witnesses
from rules.dice.typed_rolls import check
from rules.engine.annotations import Name
from rules.engine.commands import PLAYERS, Edit, SceneEdit
from rules.engine.forms.fields import NAME_LIMIT, REMOVAL, Field, Pick, Text, named
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.world import World

MOST_SAVED = 30


class SavedRoll(Part, tag="saved-roll"):
    in_adventure = True

    actor: ActorId
    name: Name
    expression: str

    def filed_under(self) -> tuple[str, ...]:
        return (self.actor,)


def _roll(
    play: Play,
    actor: Actor,
    name: str,
    expression: str,
    ratings: dict[str, int],
    method: RollMethod | None = None,
) -> None:
    """A roll shows the ratings in it, so an NPC's is the GM's secret unless they are open."""
    judge = partial(method.band_for, rating=ratings[name]) if method else None
    against = f" against {method.target}" if method and method.target is not None else ""
    title = f"{actor.acting(play)} rolls {name}{against}"
    with refusing_bad_dice():
        card = rolled(play, title, expression, ratings, judge)
    play.tell(card, witnesses(play, actor) if actor.is_open else GMS)


def _own_roll(world: World, viewer: Viewer, id: str) -> SavedRoll:
    saved = world.need(SavedRoll, id)
    own_actor(world, viewer, saved.actor)
    return saved


class _RollForm(Edit, kw_only=True):
    roles = PLAYERS

    name: str
    expression: str

    @staticmethod
    def roll_fields(name: str = "", expression: str = "") -> tuple[Field, ...]:
        return (
            Text("name", "Name", name, NAME_LIMIT, example="Dagger"),
            Text("expression", "Roll", expression, example="1d12+@deceit"),
        )

    def save(self, play: Play, actor: str, id: str) -> None:
        with refusing_bad_dice("expression"):
            check(self.expression, ratings_of(play, play.need(Actor, actor)))
        play.put(SavedRoll(actor, self.name, self.expression, id=id))


class SaveRoll(_RollForm, tag="save-roll"):
    action = "Save a roll"
    edited_by = "edit-saved-roll"
    subject_kind = Actor

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if len(world.filed(SavedRoll, own_actor(world, viewer, about).id)) >= MOST_SAVED:
            raise Refusal(f"An actor can have up to {MOST_SAVED} saved rolls.")
        return cls.offering(about, *cls.roll_fields(), button="Save")

    def apply(self, play: Play) -> None:
        self.save(play, self.about, play.new_id())


class EditSavedRoll(_RollForm, tag="edit-saved-roll"):
    action = "Edit a saved roll"
    subject_kind = SavedRoll

    removed: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        saved = _own_roll(world, viewer, about)
        fields = cls.roll_fields(saved.name, saved.expression)
        return cls.offering(about, *fields, REMOVAL, button="Save")

    def apply(self, play: Play) -> None:
        saved = play.need(SavedRoll, self.about)
        if self.removed:
            play.remove(saved)
        else:
            self.save(play, saved.actor, saved.id)


class RollSaved(SceneEdit, tag="roll-saved"):
    action = "Roll"
    roles = PLAYERS
    subject_kind = SavedRoll

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, label=f"Roll {_own_roll(world, viewer, about).name}")

    def apply(self, play: Play) -> None:
        saved = play.need(SavedRoll, self.about)
        actor = play.need(Actor, saved.actor)
        _roll(play, actor, saved.name, saved.expression, ratings_of(play, actor))


class RollRating(SceneEdit, tag="roll-rating"):
    action = "Roll a rating"
    roles = PLAYERS

    rating: str

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return EditSheet.topics(world)

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        actor, sheet = own_sheet(world, viewer, about)
        options = named(name for name in sheet.ratings(world) if sheet.formula(world, name))
        if not options:
            raise Refusal("Nothing on that sheet is rolled by itself.")
        label = f"Roll for {actor.name}: {sheet.title}"
        return cls.offering(about, Pick("rating", "Rating", options), label=label)

    def apply(self, play: Play) -> None:
        actor, sheet = own_sheet(play, play.viewer, self.about)
        formula, method = sheet.formula(play, self.rating), sheet.method(play, self.rating)
        banded = method if sheet.defined_by else None
        _roll(play, actor, self.rating, formula, sheet.ratings(play), banded)
