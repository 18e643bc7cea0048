"""The GM's moves for putting a scene on, changing it and ending it."""

from rules.core.kinds.action import points_left
from rules.core.kinds.lookup import kind_of
from rules.core.kinds.missing import require_installed
from rules.core.scenes.forms import cast_fields, kind_options, kind_tips, save_cast
from rules.core.scenes.left_behind import ending_warnings
from rules.core.scenes.lifecycle import (
    REASONS,
    change_kind,
    close_scene,
    cut_to,
    end_scene,
    put_on,
    take_off,
)
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.ready_made_sheets import give_sheets, sheet_fields
from rules.core.scenes.scene import Scene, scene_seen, unfinished_scene
from rules.engine.commands import Command
from rules.engine.forms.fields import Buttons, Pick, labelled
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.wording import quoted
from rules.engine.world import World


class CutTo(Command, tag="cut-to"):
    action = "Go to a scene"
    subject_kind = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = unfinished_scene(world, about)
        if scene.is_on(world):
            raise Refusal("That scene is already on.")
        return cls.offering(about, label=f"Go to {quoted(scene.title)}")

    def apply(self, play: Play) -> None:
        cut_to(play, play.need(Scene, self.about))


class MoveOn(Command, tag="move-on"):
    """Going to one scene while another is on, with a say in what becomes of that."""

    action = "Go on to a scene"
    subject_kind = Scene

    leaving: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        label, old = CutTo.offer(world, viewer, about).label, scene_seen(world, viewer)
        if not old:
            raise Refusal("No scene is on any more. Press Start again.")
        # The choices name the scene, so that a late answer cannot end another.
        fates = labelled(
            {
                f"end {old.id}": "End it",
                f"keep {old.id}": "Keep it waiting",
                f"beside {old.id}": "Run both at once",
            }
        )
        still_on = f"{quoted(old.title)} is still on. You can come back to it if it waits."
        hint = " ".join((still_on, *ending_warnings(world, viewer, old)))
        return cls.offering(about, Buttons("leaving", old.title, fates), label=label, hint=hint)

    def apply(self, play: Play) -> None:
        fate, id = self.leaving.split()
        old = play.need(Scene, id)
        if fate == "end":
            close_scene(play, old, "transition")
        put_on(play, play.need(Scene, self.about), instead_of=None if fate == "beside" else old)


class SetAside(SceneMove, tag="set-aside"):
    action = "Set the scene aside"
    essential = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        cls.scene(world, viewer, about)
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        scene = play.need(Scene, self.about)
        take_off(play, scene)
        play.tell(f"{scene.title} is set aside for now.", scene.audience(play))


class ChangeCast(SceneMove, tag="change-cast"):
    action = "Add or remove actors"

    cast: tuple[str, ...]
    newcomers: tuple[str, ...]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = cls.scene(world, viewer, about)
        fields = cast_fields(world, scene, open_to_party=scene.party)
        return cls.offering(about, *fields, button="Save")

    def apply(self, play: Play) -> None:
        save_cast(play, play.need(Scene, self.about), self.cast, self.newcomers)


class ChangeKind(SceneMove, tag="change-kind"):
    action = "Change the kind of scene"

    kind: str
    sheets: dict[str, str] = {}  # noqa: RUF012

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = cls.scene(world, viewer, about)
        require_installed(kind_of(world, scene), scene)
        others = tuple(option for option in kind_options(world) if option.value != scene.kind)
        points = "" if points_left(world, scene) is None else ", Action Points"
        hint = f"Initiative{points} and effects carry on. Open prompts lapse."
        kind = Pick("kind", "Go on as", others, tips=kind_tips(world, others))
        fields = (kind, *sheet_fields(world, scene))
        return cls.offering(about, *fields, button="Change", hint=hint)

    def apply(self, play: Play) -> None:
        scene = play.need(Scene, self.about)
        give_sheets(play, scene, self.kind, self.sheets)
        change_kind(play, scene, self.kind)


class EndScene(SceneMove, tag="end-scene"):
    action = "End the scene"
    essential = True

    reason: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        warnings = ending_warnings(world, viewer, cls.scene(world, viewer, about))
        reasons = labelled(REASONS)
        advice = "A new room, speaker or foe does not end a scene. The clock will not move."
        hint = " ".join(warnings) or advice
        return cls.offering(about, Pick("reason", "Why does it end?", reasons), hint=hint)

    def apply(self, play: Play) -> None:
        end_scene(play, play.need(Scene, self.about), self.reason)
