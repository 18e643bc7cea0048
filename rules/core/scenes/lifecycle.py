"""What happens when a scene starts, changes its cast or its kind, or ends."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.core.cast.actors import PARTY, Actor
from rules.core.gauges.gauge import Gauge
from rules.core.kinds.action import system_after
from rules.core.kinds.lookup import kind_of
from rules.core.rule_choices import fix_house_values
from rules.core.rulebook import Rulebook
from rules.core.scenes.backdrops import keep_backdrop
from rules.core.scenes.opening import open_scene
from rules.core.scenes.ready_made_sheets import hand_out_sheets
from rules.core.scenes.scene import (
    MOST_IN_SCENE,
    MOST_LIVE,
    Scene,
    SceneItem,
    SceneState,
    Spotlight,
    Watching,
    follow_audience,
    live_scenes,
    playing_elsewhere,
    scene_seen,
    with_party,
)
from rules.core.scenes.waits import CAMPAIGN, Wait, age_optional_waits, dormant_in, lapse
from rules.core.time.effects import carry_effects, end_effect, lasting_for
from rules.core.time.initiative import leave_initiative
from rules.engine.entries import Card, Note
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS
from rules.engine.text.wording import listed
from rules.engine.world import World

REASONS = {
    "resolved": "Conflict resolved",
    "location": "New location",
    "time": "Time passes",
    "objective": "New objective",
    "others": "The story shifts to others",
    "transition": "The story moves on",
    "abandoned": "Abandoned",
}


def cut_to(play: Play, scene: Scene) -> None:
    """Puts a scene on in place of the sender's, which waits with its prompts."""
    put_on(play, scene, instead_of=scene_seen(play, play.viewer))


def put_on(play: Play, scene: Scene, instead_of: Scene | None = None) -> None:
    """Makes a scene live, beside any others that are."""
    kind, live = kind_of(play, scene), Spotlight.of(play).live
    if scene.status == "prepared":
        open_scene(play, scene)
    old = instead_of.id if instead_of else ""
    live = tuple(scene.id if id == old else id for id in live) if old in live else (*live, scene.id)
    if len(live) > MOST_LIVE:
        raise Refusal(f"Up to {MOST_LIVE} scenes can be live at once. End one, or set it aside.")
    play.put(Spotlight.of(play).showing(live))
    if live[1:]:
        scene = _fit_beside_others(play, scene, instead_of)
    if scene.status == "running":
        play.tell(Note(f"Back to {scene.title}.", scene=scene.id), scene.audience(play))
        _announce_cast(play, scene)
        if scene.party:
            recast(play, scene, with_free_party(play, scene, scene.cast))
        return
    scene = _starting_cast(play, scene)
    scene = play.change(scene, status="running", party=_awaits_party(play, scene))
    fix_house_values(play, scene)
    verdict = "Begins" if scene.title == kind.name else kind.name
    opening = Card(scene.title, verdict, occasion="opening", scene=scene.id)
    play.tell(opening, scene.audience(play))
    hand_out_sheets(play, scene)
    _announce_cast(play, scene)
    kind.begin(play, scene)


def _fit_beside_others(play: Play, scene: Scene, old: Scene | None) -> Scene:
    """It takes over the watchers and the privacy of the scene that it follows, and its own cast."""
    followers = play.filed(Watching, old.id) if old else ()
    for choice in (*followers, Watching.of(play, play.seat.id)):
        play.change(choice, scene=scene.id)
    if old and old.apart and not scene.private:
        scene = play.change(scene, private=True, apart=True)
    named = (*scene.cast, *scene.wings) if scene.status == "prepared" else scene.cast
    wanted = [id for id in named if not play.need(Actor, id).hidden]
    if taken := [id for id in wanted if id in playing_elsewhere(play, scene.id)]:
        names = listed([play.need(Actor, id).name for id in taken])
        play.ask(f"This takes {names} out of another live scene. Go ahead?")
        leave_other_scenes(play, scene, taken)
    return scene


def with_free_party(world: World, scene: Scene, cast: tuple[str, ...]) -> tuple[str, ...]:
    """The party, as a live scene means it, is whoever is not playing in another."""
    busy = playing_elsewhere(world, scene.id).difference(cast)
    return tuple(id for id in with_party(world, cast) if id not in busy)


def _starting_cast(world: World, scene: Scene) -> Scene:
    scene, busy = scene.lined_up(world), playing_elsewhere(world, scene.id)
    return replace(scene, cast=tuple(id for id in scene.cast if id not in busy))


def leave_other_scenes(play: Play, scene: Scene, actors: Collection[str]) -> None:
    for other in live_scenes(play):
        if other.id != scene.id and not set(actors).isdisjoint(other.cast):
            carry_effects(play, actors, other, scene)
            recast(play, other, tuple(id for id in other.cast if id not in actors))


def take_off(play: Play, scene: Scene) -> None:
    spotlight = Spotlight.of(play)
    if scene.id in spotlight.live:
        play.put(spotlight.showing(id for id in spotlight.live if id != scene.id))


def _announce_cast(play: Play, scene: Scene) -> None:
    for rules in Rulebook.of(play).in_use(play):
        if rules.cast_entering:
            rules.cast_entering(play, scene)


def _awaits_party(world: World, scene: Scene) -> bool:
    return scene.party and not any(world.need(Actor, id).pc for id in scene.cast)


def change_kind(play: Play, scene: Scene, key: str) -> None:
    """Initiative, Action Points and effects carry on. Open prompts lapse."""
    kind = Rulebook.of(play).kinds[key]
    lapse(play, play.filed(Wait, scene.id))
    keep_backdrop(play, scene)
    scene = play.change(scene, kind=key, system=system_after(play, scene, key))
    play.tell(f"The scene goes on, now as: {kind.name}.", scene.audience(play))
    _announce_cast(play, scene)
    kind.begin(play, scene)


def recast(play: Play, scene: Scene, cast: tuple[str, ...]) -> None:
    joined = tuple(id for id in cast if id not in scene.cast)
    left = tuple(id for id in scene.cast if id not in cast)
    if joined and len(cast) > MOST_IN_SCENE:
        raise Refusal(f"A scene holds up to {MOST_IN_SCENE} actors.", "cast")
    if joined and scene.is_on(play):
        leave_other_scenes(play, scene, joined)
    # Those who are left out of a half's scene before it goes on must not hear of it.
    watching = GMS if scene.apart and not scene.is_on(play) else scene.audience(play)
    stops_waiting = not scene.party and (was := play.base.find(Scene, scene.id)) and was.party
    scene = play.change(scene, cast=(*(id for id in scene.cast if id in cast), *joined))
    if scene.status != "running":
        return
    scene = play.change(scene, party=_awaits_party(play, scene))
    if joined and scene.apart and all(a.id in cast for a in play.filed(Actor, PARTY)):
        scene = play.change(scene, private=False, apart=False)
    if not (joined or left or stops_waiting):
        return
    for ids, verb, audience in ((left, "leave", watching), (joined, "join", scene.audience(play))):
        if names := [play.need(Actor, id).name for id in ids]:
            text = f"{listed(names)} {verb}{'s' * (len(ids) == 1)} the scene."
            entered = scene.id if scene.is_on(play) else ""
            play.tell(Note(text, housekeeping=play.is_housekeeping, scene=entered), audience)
    follow_audience(play, scene)  # first, since ending a round can end an effect
    lapse(play, (w for w in play.filed(Wait, scene.id) if not set(w.involves).isdisjoint(left)))
    leave_initiative(play, scene, left)
    if joined:
        _announce_cast(play, scene)
    kind_of(play, scene).cast_changed(play, scene, joined, left)


def choose_cast(play: Play, scene: Scene, ids: tuple[str, ...]) -> None:
    """Those of them who are hidden wait in the wings."""
    wings = tuple(id for id in ids if play.need(Actor, id).hidden)
    recast(play, play.change(scene, wings=wings), tuple(id for id in ids if id not in wings))


def scenes_with(world: World, actor: str) -> list[Scene]:
    """Those that are running. A prepared scene's cast is worked out when it starts."""
    scenes = world.filed(Scene, "running")
    return [scene for scene in scenes if actor in (*scene.cast, *scene.wings)]


def retire(play: Play, actor: Actor) -> None:
    for scene in scenes_with(play, actor.id):
        choose_cast(play, scene, tuple(id for id in (*scene.cast, *scene.wings) if id != actor.id))
    play.change(play.need(Actor, actor.id), retired=True)


def end_scene(play: Play, scene: Scene, reason: str) -> None:
    """It calls nothing of the scene's kind, so that even a broken scene can be ended."""
    close_scene(play, scene, reason)
    take_off(play, scene)


def close_scene(play: Play, scene: Scene, reason: str) -> None:
    """Ends it, but leaves its place among the live scenes for the next to take."""
    ending = Card(f"End of {scene.title}", REASONS[reason], occasion="ending", scene=scene.id)
    play.tell(ending, scene.audience(play))
    for effect in lasting_for(play, scene):
        end_effect(play, effect)
    lapse(play, play.filed(Wait, scene.id))
    for kind in (SceneState, SceneItem, Gauge):
        play.remove(*play.filed(kind, scene.id))
    for wait in play.filed(Wait, dormant_in(scene.id)):
        play.change(wait, scene=CAMPAIGN, dormant=False)
    # Only the last live scene ages them, so two halves that end together count as one scene.
    if all(id == scene.id for id in Spotlight.of(play).live):
        age_optional_waits(play)
    play.change(scene, status="ended")
