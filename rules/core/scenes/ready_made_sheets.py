"""Before a scene is played by some rule set, the GM sees who has no sheet for it."""

from collections.abc import Mapping

from rules.core.cast.actors import Actor
from rules.core.cast.sheets import Sheet
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene, SceneState, unfinished_scene
from rules.engine.commands import Edit
from rules.engine.entries import Note
from rules.engine.forms.fields import Field, Option, Pick, named
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World

DEFAULTS = Option("", "The defaults")


class HeldBack(SceneState, tag="held-back-sheets"):
    """The ready-made sheets that player characters will get when the scene starts."""

    names: dict[str, str] = {}  # noqa: RUF012 - by the sheet's id


def _missing(world: World, scene: Scene, kind: str) -> list[Sheet]:
    kinds = Rulebook.of(world).kinds
    sheet = next(
        (rules.sheet for rules in Rulebook.of(world).sets if kinds[kind] in rules.kinds), None
    )
    if not (sheet and sheet.ready_made):
        return []
    blanks = (sheet.of(world, actor) for actor in scene.lined_up(world).cast)
    return [blank for blank in blanks if not world.part(blank.id)]


def lacking_sheets(world: World, scene: Scene) -> list[Sheet]:
    """Those that are missing, and for which nothing has been chosen."""
    held_back = HeldBack.of(world, scene.id).names
    return [sheet for sheet in _missing(world, scene, scene.kind) if sheet.id not in held_back]


def sheet_fields(world: World, scene: Scene) -> list[Field]:
    """For a form with a `kind` field: each shows only while a kind that needs it is chosen."""
    return [
        _field(world, scene, sheet, when="kind=" + "|".join(kind.key for kind in rules.kinds))
        for rules in Rulebook.of(world).in_use(world)
        for sheet in _missing(world, scene, rules.kinds[0].key)
    ]


def give_sheets(play: Play, scene: Scene, kind: str, chosen: Mapping[str, str]) -> None:
    """A player would see a new sheet at once, and guess what is being prepared. So it waits."""
    held_back = {}
    for sheet in _missing(play, scene, kind):
        if not (name := chosen.get(sheet.id)):
            continue
        actor = play.need(Actor, sheet.owner)
        if actor.pc and scene.status == "prepared":
            held_back[sheet.id] = name
        else:
            sheet.revised(play, sheet.ready_made[name]).save(play)
            note = Note(f"{actor.name} gets a {sheet.title} sheet: {name}.", housekeeping=True)
            play.tell(note, actor.confidants)
    part = HeldBack.of(play, scene.id)
    if held_back:
        play.change(part, names=held_back)
    else:
        play.remove(part)


def hand_out_sheets(play: Play, scene: Scene) -> None:
    """When it starts. Whoever has filled in a sheet meanwhile keeps it."""
    give_sheets(play, scene, scene.kind, HeldBack.of(play, scene.id).names)


def _field(world: World, scene: Scene, sheet: Sheet, when: str = "") -> Field:
    label = f"{world.need(Actor, sheet.owner).name} has no {sheet.title} sheet"
    options = (DEFAULTS, *named(sheet.ready_made))
    held_back = HeldBack.of(world, scene.id).names.get(sheet.id)
    return Pick(f"sheets.{sheet.id}", label, options, held_back, when=when)


class GiveSheets(Edit, tag="give-sheets"):
    action = "Give ready-made sheets"
    subject_kind = Scene

    sheets: dict[str, str]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = unfinished_scene(world, about)
        missing = _missing(world, scene, scene.kind)
        if not missing:
            raise Refusal("Everyone in that scene has a sheet for it.")
        fields = (_field(world, scene, sheet) for sheet in missing)
        return cls.offering(about, *fields, button="Give")

    def apply(self, play: Play) -> None:
        scene = play.need(Scene, self.about)
        give_sheets(play, scene, scene.kind, self.sheets)
