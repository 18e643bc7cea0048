"""Splitting the party between live scenes, moving people across, and rejoining."""

from collections.abc import Iterable
from itertools import chain, count

from rules.core.cast.actors import PARTY, Actor, actor_options
from rules.core.kinds.lookup import kind_of
from rules.core.kinds.missing import MISSING, require_installed
from rules.core.rulebook import Rulebook
from rules.core.scenes.forms import kind_options
from rules.core.scenes.lifecycle import end_scene, leave_other_scenes, put_on, recast
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.ready_made_sheets import give_sheets, sheet_fields
from rules.core.scenes.scene import (
    Scene,
    Spotlight,
    Watching,
    live_scenes,
    playing_elsewhere,
    scene_with,
    scenes_open_to,
)
from rules.core.scenes.waits import Wait
from rules.engine.commands import ANYONE, Command, Edit
from rules.engine.forms.fields import NAME_LIMIT, Flag, Option, Pick, Picks, Text
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.wording import listed, quoted
from rules.engine.world import World

NEW = "new"


class WatchScene(Edit, tag="watch-scene"):
    action = "Switch to a scene"
    roles = ANYONE
    essential = True

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return Spotlight.of(world).live

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        for scene in scenes_open_to(world, viewer):
            if scene.id == about:
                return cls.offering(about, label=scene.title)
        raise Refusal("That scene is not one that you can watch now.")

    def apply(self, play: Play) -> None:
        play.change(Watching.of(play, play.seat.id), scene=self.about)


class SplitParty(SceneMove, tag="split-party"):
    """Some of a scene's cast go to another, which the GM goes on to watch."""

    action = "Split the party"

    who: tuple[str, ...]
    to: str
    kind: str
    title: str
    unaware: bool
    sheets: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = cls.scene(world, viewer, about)
        require_installed(kind_of(world, scene), scene)
        if not scene.cast[1:]:
            raise Refusal("It takes two to split up.")
        kinds, if_new = kind_options(world), f"to={NEW}"
        return cls.offering(
            about,
            Picks("who", "Who goes", actor_options(scene.actors(world)), required=True),
            Pick("to", "Where to", (Option(NEW, "A new scene"), *_destinations(world))),
            Pick("kind", "Kind", kinds, when=if_new),
            Text("title", "Title", "", NAME_LIMIT, required=False, when=if_new),
            *sheet_fields(world, scene),
            Flag("unaware", "Each half is unaware of the other", True),
            button="Split",
        )

    def apply(self, play: Play) -> None:
        old = play.need(Scene, self.about)
        if len(self.who) == len(old.cast):
            raise Refusal("Leave someone behind, or start the next scene instead.", "who")
        _ask_before_dropping_waits(play, old, self.who)
        new = self._new_scene(play) if self.to == NEW else play.need(Scene, self.to)
        leave_other_scenes(play, new, self.who)
        if self.unaware:
            _keep_apart(play, play.need(Scene, old.id))
            # If the old scene was private before the split, rejoining must not make it public.
            was_private = old.private and not old.apart
            new = play.change(new, private=True) if was_private else _keep_apart(play, new)
        # Whoever else is in a live scene stays there, even if this one was prepared with them.
        busy = playing_elsewhere(play, new.id)
        cast = dict.fromkeys((*(id for id in new.cast if id not in busy), *self.who))
        recast(play, play.change(new, party=False), tuple(cast))
        if self.to == NEW:
            give_sheets(play, play.need(Scene, new.id), new.kind, self.sheets)
        put_on(play, play.need(Scene, new.id))
        _note_companions(play, new.id, self.who)

    def _new_scene(self, play: Play) -> Scene:
        book, old = Rulebook.of(play), play.need(Scene, self.about)
        name, taken = book.kinds[self.kind].name, {scene.title for scene in live_scenes(play)}
        titles = chain([name], (f"{name} {number}" for number in count(2)))
        title = self.title or next(title for title in titles if title not in taken)
        system = book.system(self.kind, old.system)
        return play.keep(Scene(title, self.kind, system, party=False, id=play.lasting_id()))


def _destinations(world: World) -> list[Option]:
    scenes = (*world.filed(Scene, "running"), *world.filed(Scene, "prepared"))
    return [
        Option(scene.id, scene.title, detail="waiting" if scene.status == "running" else "")
        for scene in scenes
        if not scene.is_on(world) and kind_of(world, scene) is not MISSING
    ]


def _keep_apart(play: Play, scene: Scene) -> Scene:
    return scene if scene.private else play.change(scene, private=True, apart=True)


def _ask_before_dropping_waits(play: Play, scene: Scene, leaving: Iterable[str]) -> None:
    waits = (wait for wait in play.filed(Wait, scene.id) if not wait.optional)
    involved = {id for wait in waits for id in wait.involves}
    if names := [play.need(Actor, id).name for id in leaving if id in involved]:
        play.ask(f"A roll or an answer is still open for {listed(names)}. Drop it, and go ahead?")


def _note_companions(play: Play, scene_id: str, arrivals: tuple[str, ...]) -> None:
    scene = play.need(Scene, scene_id)
    came = {*scene.companions, *arrivals}
    play.change(scene, companions=tuple(a.id for a in _npcs(play, scene) if a.id in came))


def _npcs(world: World, scene: Scene) -> list[Actor]:
    return [actor for actor in scene.actors(world) if not actor.pc]


def _onlookers(world: World) -> list[Actor]:
    """Player characters who are in no live scene, such as one made while the party is split."""
    return [actor for actor in world.filed(Actor, PARTY) if not scene_with(world, actor.id)]


def _is_newcomer(world: World, actor: Actor) -> bool:
    played = (*world.filed(Scene, "running"), *world.filed(Scene, "ended"))
    return bool(actor.seat) and not any(actor.id in scene.cast for scene in played)


class _Across(Command):
    """From the live scene that it is about to another, whichever the GM is watching."""

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        spotlight = Spotlight.of(world)
        return spotlight.live if spotlight.beside else ()

    @classmethod
    def ends(cls, world: World, about: str) -> tuple[Scene, tuple[Option, ...]]:
        """Where from, and where to."""
        if about not in Spotlight.of(world).live:
            raise Refusal("That scene is no longer on.")
        others = tuple(Option(s.id, s.title) for s in live_scenes(world) if s.id != about)
        if not others:
            raise Refusal("No other scene is on.")
        return world.need(Scene, about), others


class SendAcross(_Across, tag="send-across"):
    action = "Send someone to another scene"

    who: tuple[str, ...]
    to: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene, others = cls.ends(world, about)
        if not (actors := (*scene.actors(world), *_onlookers(world))):
            raise Refusal("Nobody is in that scene.")
        who = Picks("who", "Who goes", actor_options(actors), required=True)
        return cls.offering(about, who, Pick("to", "Where to", others), button="Send")

    def apply(self, play: Play) -> None:
        _ask_before_dropping_waits(play, play.need(Scene, self.about), self.who)
        there = play.need(Scene, self.to)
        recast(play, there, (*there.cast, *self.who))
        _note_companions(play, there.id, self.who)


class RejoinScene(_Across, tag="rejoin-scene"):
    """The scene that it is about ends, and its player characters and chosen NPCs join another."""

    action = "Rejoin"

    to: str
    npcs: tuple[str, ...] = ()
    onlookers: tuple[str, ...] = ()

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene, others = cls.ends(world, about)
        hint = f"{quoted(scene.title)} ends, and its player characters join the others."
        npcs = _npcs(world, scene)
        companions = tuple(npc.id for npc in npcs if npc.id in scene.companions)
        onlookers = _onlookers(world)
        newcomers = tuple(actor.id for actor in onlookers if _is_newcomer(world, actor))
        return cls.offering(
            about,
            Pick("to", "Rejoin in", others),
            Picks("npcs", "Who comes with them", actor_options(npcs), companions),
            Picks("onlookers", "Who joins from no scene", actor_options(onlookers), newcomers),
            button="Rejoin",
            hint=hint,
        )

    def apply(self, play: Play) -> None:
        old = play.need(Scene, self.about)
        party = [actor.id for actor in old.actors(play) if actor.pc or actor.id in self.npcs]
        _ask_before_dropping_waits(play, old, party)
        end_scene(play, old, "transition")
        there = play.need(Scene, self.to)
        if Spotlight.of(play).beside:
            for choice in play.filed(Watching, old.id):
                play.change(choice, scene=there.id)
        if there.apart and not _is_anyone_else_apart(play, there, party):
            there = play.change(there, private=False, apart=False)
        recast(play, there, (*there.cast, *party, *self.onlookers))
        _note_companions(play, there.id, self.npcs)


def _is_anyone_else_apart(world: World, there: Scene, coming: list[str]) -> bool:
    """In a third scene, live or set aside."""
    others = (s for s in world.filed(Scene, "running") if s.apart or s.is_on(world))
    together = {*there.cast, *coming}
    return any(a.pc and a.id not in together for scene in others for a in scene.actors(world))
