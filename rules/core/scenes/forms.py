"""The form in which the GM prepares, improvises or edits a scene."""

from msgspec.structs import replace

from rules.core.cast.actors import PARTY, Actor, new_actor
from rules.core.kinds.lookup import kind_of
from rules.core.rulebook import Rulebook
from rules.core.scenes.lifecycle import choose_cast, cut_to, put_on, with_free_party
from rules.core.scenes.opening import opening_fields
from rules.core.scenes.ready_made_sheets import give_sheets, sheet_fields
from rules.core.scenes.scene import (
    Scene,
    Spotlight,
    live_scenes,
    scene_seen,
    unfinished_scene,
)
from rules.engine.commands import Command, Edit
from rules.engine.forms.fields import (
    NAME_LIMIT,
    Field,
    Flag,
    Option,
    Pick,
    Picks,
    Text,
    gm_notes,
)
from rules.engine.forms.name_lists import Names
from rules.engine.forms.offers import Offer
from rules.engine.forms.tips import Tip
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.text.wording import folded
from rules.engine.world import World

THE_PARTY = Option(PARTY, "The party", detail="(everyone who has a character by then)")


def kind_options(world: World) -> tuple[Option, ...]:
    sets = (*Rulebook.of(world).in_use(world), Rulebook.of(world).core)
    return tuple(Option(kind.key, kind.name) for rules in sets for kind in rules.kinds)


def kind_tips(world: World, options: tuple[Option, ...]) -> tuple[Tip, ...]:
    """For a field called `kind`. Each shows while its kind is chosen."""
    kinds = (Rulebook.of(world).kinds[option.value] for option in options)
    return tuple(
        Tip(
            f"{Rulebook.of(world).owner_of(kind).name} · {kind.summary.purpose}",
            f"{kind.summary.begins} {kind.summary.ends}",
            when=f"kind={kind.key}",
        )
        for kind in kinds
        if kind.summary
    )


def cast_fields(world: World, scene: Scene, *, open_to_party: bool) -> tuple[Field, ...]:
    cast = (*scene.cast, *scene.wings)
    actors = [actor for actor in world.filed(Actor) if not actor.retired]
    actors.sort(key=lambda actor: (actor.id not in cast, not actor.pc, folded(actor.name)))
    live = live_scenes(world)
    away = {id: f"in {s.title}" for s in live if live[1:] and s.id != scene.id for id in s.cast}
    options = [
        Option(a.id, a.name, detail="hidden" if a.hidden else away.get(a.id, "")) for a in actors
    ]
    if open_to_party:
        options.insert(0, THE_PARTY)
    ticked = (PARTY, *cast) if scene.party else cast
    known = {option.value for option in options}
    return (
        Picks("cast", "Cast", tuple(options), tuple(id for id in ticked if id in known)),
        Names("newcomers", "New NPCs", long=False, hint="Names alone, with commas between."),
    )


def save_cast(
    play: Play, scene: Scene, ticked: tuple[str, ...], newcomers: tuple[str, ...]
) -> None:
    cast = (*(id for id in ticked if id != PARTY), *(new_actor(play, n).id for n in newcomers))
    scene = play.change(scene, party=PARTY in ticked)
    comes_now = scene.party and scene.status == "running"
    choose_cast(play, scene, with_free_party(play, scene, cast) if comes_now else cast)


class _SceneForm(Command, kw_only=True):
    title: str
    private: bool
    notes: str
    kind: str = ""
    starts_at: str = ""
    starts_episode: bool = False
    cast: tuple[str, ...] = ()
    newcomers: tuple[str, ...] = ()
    sheets: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default

    @staticmethod
    def scene_fields(
        world: World, scene: Scene, *, open_to_party: bool = True
    ) -> tuple[Field, ...]:
        """A running scene's kind and cast are changed by moves of their own."""
        kinds = kind_options(world)
        if scene.kind and all(option.value != scene.kind for option in kinds):
            kinds += (Option(scene.kind, kind_of(world, scene).name),)  # Saving must not change it.
        setting = (
            Pick("kind", "Kind", kinds, scene.kind or None, tips=kind_tips(world, kinds)),
            *cast_fields(world, scene, open_to_party=open_to_party),
            *sheet_fields(world, scene),
        )
        return (
            Text("title", "Title", scene.title, NAME_LIMIT, required=False),
            *(setting if scene.status == "prepared" else ()),
            Flag("private", "Only the players of its cast may watch", scene.private),
            gm_notes(scene.notes),
        )

    @staticmethod
    def blank(world: World, id: str = "") -> Scene:
        return Scene("", "", Rulebook.of(world).in_use(world)[0].key, id=id)

    def save(self, play: Play, scene: Scene) -> Scene:
        kind = self.kind or scene.kind
        scene = play.change(
            scene,
            title=self.title or Rulebook.of(play).kinds[kind].name,
            kind=kind,
            system=Rulebook.of(play).system(kind, scene.system),
            private=self.private,
            apart=scene.apart and self.private,
            notes=self.notes,
            starts_at=self.starts_at,
            starts_episode=self.starts_episode,
        )
        if scene.status == "prepared":
            save_cast(play, scene, self.cast, self.newcomers)
            give_sheets(play, play.need(Scene, scene.id), kind, self.sheets)
        return play.need(Scene, scene.id)


class PrepareScene(_SceneForm, Edit, tag="prepare-scene"):
    action = "Prepare a scene"
    edited_by = "edit-scene"
    makes = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = cls.blank(world)
        fields = (*cls.scene_fields(world, scene), *opening_fields(scene))
        return cls.offering(about, *fields, button="Prepare")

    def apply(self, play: Play) -> None:
        self.save(play, self.blank(play, play.new_id()))


class Improvise(_SceneForm, tag="improvise"):
    action = "Start a new scene"

    alongside: bool = False

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        on = scene_seen(world, viewer)
        hint = f"{on.title} will wait under Up next, until you end it or go back." if on else ""
        if on and on.apart and Spotlight.of(world).beside:
            hint += " The new scene will be private too, until the party rejoins."
        # It starts now, so the party is ticked one by one, unless there is none yet.
        scene = cls.blank(world).lined_up(world)
        if on and scene.cast:
            scene = replace(scene, cast=with_free_party(world, on, ()))
        fields = cls.scene_fields(world, scene, open_to_party=not scene.cast)
        if on:
            fields += (Flag("alongside", "Run both at once instead"),)
        return cls.offering(about, *fields, button="Start", hint=hint)

    def apply(self, play: Play) -> None:
        scene = play.keep(self.save(play, self.blank(play, play.lasting_id())))
        (put_on if self.alongside else cut_to)(play, scene)


class EditScene(_SceneForm, Edit, tag="edit-scene"):
    action = "Edit the scene"
    subject_kind = Scene

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        unfinished_scene(world, about)
        scene = world.need(Scene, about)
        opening = opening_fields(scene) if scene.status == "prepared" else ()
        return cls.offering(about, *cls.scene_fields(world, scene), *opening, button="Save")

    def apply(self, play: Play) -> None:
        self.save(play, play.need(Scene, self.about))
