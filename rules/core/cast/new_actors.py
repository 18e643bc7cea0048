"""The GM's one form for a new actor: who they are, what they hide, and what their scene needs."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.casebook.evidence import scenes_for
from rules.core.cast.actor_commands import (
    NPC,
    description_field,
    identity,
    played_by_field,
    seat_for,
)
from rules.core.cast.actors import Actor, new_actor
from rules.core.cast.npc_sheets import npc_sheet
from rules.core.kinds.lookup import kind_of
from rules.core.kinds.missing import require_installed
from rules.core.pictures import portrait_field, set_picture
from rules.core.scenes.lifecycle import choose_cast
from rules.core.scenes.scene import Scene, unfinished_scene
from rules.engine.commands import Edit
from rules.engine.forms.fields import Field, Flag, Option, Pick, gm_notes
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import World

HIDDEN = Flag("hidden", "Hidden in its scenes until I reveal it")


def _person_fields() -> tuple[Field, ...]:
    secrets = replace(gm_notes(""), label="Secrets and notes")
    return (*identity(), portrait_field(), description_field(), secrets)


class _ActorForm(Edit, kw_only=True):
    makes = Actor
    in_series = True

    name: str
    title: str
    image: str
    description: str
    notes: str
    hidden: bool
    played_by: str = NPC
    scene: str = ""
    rules: dict[str, object] = {}  # noqa: RUF012 - msgspec copies an empty default

    def scene_joined(self, world: World) -> Scene | None:
        return world.find(Scene, self.scene) if self.played_by == NPC else None

    def counts_as_play(self, world: World, viewer: Viewer) -> bool:
        scene = self.scene_joined(world)
        return scene is not None and scene.status == "running"

    def apply(self, play: Play) -> None:
        pc, seat = self.played_by != NPC, seat_for(self.played_by)
        actor = new_actor(play, self.name, pc=pc, seat=seat, title=self.title)
        hidden = self.hidden and not pc
        play.change(actor, hidden=hidden, description=self.description, notes=self.notes)
        set_picture(play, actor.id, self.image)
        if scene := self.scene_joined(play):
            require_installed(kind_of(play, scene), scene)
            if sheet := npc_sheet(play, scene.system):
                sheet.save(play, actor.id, self.rules)
            play.keep_all()  # Undo takes it out of the scene again, and loses nothing of it.
            choose_cast(play, scene, (*scene.cast, *scene.wings, actor.id))


class AddNpc(_ActorForm, tag="add-npc"):
    action = "Add an NPC"
    subject_kind = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = unfinished_scene(world, about)
        require_installed(kind_of(world, scene), scene)
        sheet = npc_sheet(world, scene.system)
        when = "at once" if scene.status == "running" else "when it starts"
        return cls.offering(
            about,
            *_person_fields(),
            HIDDEN,
            *(sheet.fields(world) if sheet else ()),
            button="Save",
            hint=f"A name is enough. They join “{scene.title}” {when}.",
        )

    def scene_joined(self, world: World) -> Scene | None:
        return world.find(Scene, self.about)


class AddActor(_ActorForm, tag="add-actor"):
    """The same form away from any scene, so it asks who plays the actor, and where."""

    action = "Add an actor"

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(
            about,
            *_person_fields(),
            replace(played_by_field(world, NPC), sticky=True),
            replace(HIDDEN, when=f"played_by={NPC}"),
            *_scene_fields(world),
            button="Save",
            hint="A name is enough.",
        )


def _scene_fields(world: World) -> Iterator[Field]:
    """Each rule set's fields show only while one of its scenes is chosen."""
    if not (scenes := scenes_for(world, ())):
        return
    options = (Option("", "No scene yet"), *scenes)
    yield Pick("scene", "Joins", options, "", when=f"played_by={NPC}", sticky=True)
    by_system: dict[str, list[str]] = {}
    for option in scenes:
        by_system.setdefault(world.need(Scene, option.value).system, []).append(option.value)
    for system, ids in by_system.items():
        if sheet := npc_sheet(world, system):
            yield from sheet.fields(world, when="scene=" + "|".join(ids))
