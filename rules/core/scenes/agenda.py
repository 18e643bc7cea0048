"""Ordering, duplicating, deleting and restoring prepared scenes."""

import re

from msgspec import json
from msgspec.structs import replace

from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.cast.actors import PARTY, Actor
from rules.core.kinds.lookup import kind_of
from rules.core.kinds.missing import require_installed
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene
from rules.engine.commands import Edit
from rules.engine.forms.fields import NAME_LIMIT, Buttons, Option
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.nested_text import stored_form
from rules.engine.world import Attached, World, in_order

COPY = " (copy)"


def _scene(world: World, id: str, status: str) -> Scene:
    scene = world.need(Scene, id)
    if scene.status != status:
        raise Refusal(f"Only a {status} scene can be changed that way.")
    return scene


class MoveScene(Edit, tag="move-scene"):
    action = "Reorder scenes"
    subject_kind = Scene

    to: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene, order = _scene(world, about, "prepared"), world.filed(Scene, "prepared")
        ways = (
            Option("earlier", "Earlier", "It is already first." if scene == order[0] else ""),
            Option("later", "Later", "It is already last." if scene == order[-1] else ""),
        )
        return cls.offering(about, Buttons("to", "Move it", ways))

    def apply(self, play: Play) -> None:
        scene, order = play.need(Scene, self.about), play.filed(Scene, "prepared")
        other = order[order.index(scene) + (1 if self.to == "later" else -1)]
        play.change(scene, rank=other.rank)
        play.change(other, rank=scene.rank)


class DuplicateScene(Edit, tag="duplicate-scene"):
    """A prepared scene is copied with all that was prepared for it. A played one, without.

    Either copy is set in the same places. A copied clue or statement has the same plot links.
    """

    action = "Duplicate a scene"
    subject_kind = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = world.need(Scene, about)
        require_installed(kind_of(world, scene), scene)
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        scene = play.need(Scene, self.about)
        parts = _prepared_for(play, scene) if scene.status == "prepared" else []
        owners = (scene, *(part for part in parts if not isinstance(part, Attached)))
        new_ids = {part.id: play.new_id() for part in owners}
        title = scene.title[: NAME_LIMIT - len(COPY)] + COPY
        play.change(_copy(play, scene), id=new_ids[scene.id], rank=0, title=title)
        for place in play.filed(Location, scene.id):
            play.change(place, scenes=(*place.scenes, new_ids[scene.id]))
        # Ids are random words, so wherever one appears in a part, it is a reference.
        old_ids = re.compile(rf"\b({'|'.join(map(re.escape, new_ids))})\b")
        for part in parts:
            stored = json.encode(part, enc_hook=stored_form).decode()
            text = old_ids.sub(lambda old: new_ids[old[0]], stored)
            play.change(json.decode(text, type=type(part)), rank=0)


def _copy(world: World, scene: Scene) -> Scene:
    """A copy of a scene that the whole party played is marked as for the party."""
    party = {actor.id for actor in world.filed(Actor, PARTY)}
    had_party = scene.status != "prepared" and not scene.private and party <= set(scene.cast)
    private = scene.private and not scene.apart
    for_party = scene.party or had_party
    return replace(
        scene, status="prepared", party=for_party, private=private, apart=False, companions=()
    )


def _prepared_for(world: World, scene: Scene) -> list[Part]:
    found: dict[str, Part] = {}
    owners = [scene.id]
    for owner in owners:
        for kind in Rulebook.of(world).parts:
            attached = [world.part(kind.of(world, owner).id)] if issubclass(kind, Attached) else []
            for part in (*world.filed(kind, owner), *filter(None, attached)):
                copied = part.as_prepared() if isinstance(part, Link) else part
                if copied and part.id not in found and _goes_with(world, copied, scene):
                    found[part.id] = copied
                    owners.append(part.id)
    return sorted(found.values(), key=in_order)


def _goes_with(world: World, part: Part, scene: Scene) -> bool:
    scenes = [id for id in part.filed_under() if world.find(Scene, id)]
    return scenes in ([], [scene.id]) and not isinstance(part, Location)


class DeleteScene(Edit, tag="delete-scene"):
    action = "Delete a scene"
    essential = True
    subject_kind = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        _scene(world, about, "prepared")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        play.change(play.need(Scene, self.about), status="deleted")


class RestoreScene(Edit, tag="restore-scene"):
    action = "Restore a scene"
    subject_kind = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        _scene(world, about, "deleted")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        play.change(play.need(Scene, self.about), status="prepared")
