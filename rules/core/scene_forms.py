"""The form in which the GM prepares, improvises or edits a scene."""

from rules.core.actors import PARTY, Actor, new_actor
from rules.core.boundaries import choose_cast, cut_to
from rules.core.commands import Command, Edit
from rules.core.fields import (
    NAME_LIMIT,
    Field,
    Flag,
    Option,
    Pick,
    Picks,
    Text,
    gm_notes,
)
from rules.core.lists import Names
from rules.core.offers import Offer
from rules.core.play import Play
from rules.core.ready_made import give_sheets, sheet_fields
from rules.core.scenes import Scene, scene_on, unfinished_scene
from rules.core.seats import Viewer
from rules.core.wording import folded
from rules.core.world import World


def kind_options(world: World) -> tuple[Option, ...]:
    sets = (*world.rulebook.in_use(world), world.rulebook.core)
    return tuple(Option(kind.key, kind.name) for rules in sets for kind in rules.kinds)


def cast_fields(world: World, scene: Scene) -> tuple[Field, ...]:
    cast = (*scene.cast, *scene.wings)
    actors = [actor for actor in world.filed(Actor) if not actor.retired]
    actors.sort(key=lambda actor: (actor.id not in cast, not actor.pc, folded(actor.name)))
    options = tuple(Option(a.id, a.name, detail="hidden" if a.hidden else "") for a in actors)
    return (
        Picks("cast", "Cast", options, cast),
        Names("newcomers", "New NPCs", long=False, hint="Names alone, with commas between."),
    )


def with_newcomers(
    play: Play, cast: tuple[str, ...], newcomers: tuple[str, ...]
) -> tuple[str, ...]:
    return (*cast, *(new_actor(play, name).id for name in newcomers))


class _SceneForm(Command, kw_only=True):
    title: str
    private: bool
    notes: str
    kind: str = ""
    cast: tuple[str, ...] = ()
    newcomers: tuple[str, ...] = ()
    sheets: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default

    @staticmethod
    def scene_fields(world: World, scene: Scene) -> tuple[Field, ...]:
        """A running scene's kind and cast are changed by moves of their own."""
        kinds = kind_options(world)
        kind = scene.kind if any(option.value == scene.kind for option in kinds) else None
        setting = (
            Pick("kind", "Kind", kinds, kind),
            *cast_fields(world, scene),
            *sheet_fields(world, scene.cast),
        )
        return (
            Text("title", "Title", scene.title, NAME_LIMIT, required=False),
            *(setting if scene.status == "prepared" else ()),
            Flag("private", "Only the players of its cast may watch", scene.private),
            gm_notes(scene.notes),
        )

    @staticmethod
    def blank(world: World, id: str = "") -> Scene:
        party = tuple(actor.id for actor in world.filed(Actor, PARTY))
        return Scene("", "", world.rulebook.in_use(world)[0].key, party, id=id)

    def save(self, play: Play, scene: Scene) -> Scene:
        kind = self.kind or scene.kind
        scene = play.change(
            scene,
            title=self.title or play.rulebook.kinds[kind].name,
            kind=kind,
            system=play.rulebook.system(kind, scene.system),
            private=self.private,
            notes=self.notes,
        )
        if scene.status == "prepared":
            choose_cast(play, scene, with_newcomers(play, self.cast, self.newcomers))
            give_sheets(play, self.cast, kind, self.sheets)
        return play.need(Scene, scene.id)


class PrepareScene(_SceneForm, Edit, tag="prepare-scene"):
    action = "Prepare a scene"

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, *cls.scene_fields(world, cls.blank(world)), button="Prepare")

    def apply(self, play: Play) -> None:
        self.save(play, self.blank(play, play.new_id()))


class Improvise(_SceneForm, tag="improvise"):
    action = "Start a new scene"

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        on = scene_on(world)
        hint = f"{on.title} will wait under Up next, until you end it or go back." if on else ""
        fields = cls.scene_fields(world, cls.blank(world))
        return cls.offering(about, *fields, button="Start", hint=hint)

    def apply(self, play: Play) -> None:
        cut_to(play, play.keep(self.save(play, self.blank(play, play.lasting_id()))))


class EditScene(_SceneForm, Edit, tag="edit-scene"):
    action = "Edit the scene"
    subject_kind = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        fields = cls.scene_fields(world, unfinished_scene(world, about))
        return cls.offering(about, *fields, button="Save")

    def apply(self, play: Play) -> None:
        self.save(play, play.need(Scene, self.about))
