"""What happens when a scene starts, changes its cast or its kind, or ends."""

from rules.core.cast.actors import Actor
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
    Scene,
    SceneItem,
    SceneState,
    Spotlight,
    follow_audience,
    with_party,
)
from rules.core.scenes.waits import CAMPAIGN, Wait, age_optional_waits, dormant_in, lapse
from rules.core.time.effects import end_effect, lasting_for
from rules.core.time.initiative import leave_initiative
from rules.engine.entries import Card, Note
from rules.engine.play import Play
from rules.engine.refusal import Refusal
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
    """Puts a scene on. The one that was on waits, with its prompts."""
    kind = kind_of(play, scene)
    if scene.status == "prepared":
        open_scene(play, scene)
    play.change(Spotlight.of(play), scene=scene.id)
    if scene.status == "running":
        play.tell(Note(f"Back to {scene.title}.", scene=scene.id), scene.audience(play))
        _announce_cast(play, scene)
        if scene.party:
            recast(play, scene, with_party(play, scene.cast))
        return
    scene = scene.lined_up(play)
    scene = play.change(scene, status="running", party=_awaits_party(play, scene))
    fix_house_values(play, scene)
    verdict = "Begins" if scene.title == kind.name else kind.name
    opening = Card(scene.title, verdict, occasion="opening", scene=scene.id)
    play.tell(opening, scene.audience(play))
    hand_out_sheets(play, scene)
    _announce_cast(play, scene)
    kind.begin(play, scene)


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
    watching = scene.audience(play)
    stops_waiting = not scene.party and (was := play.base.find(Scene, scene.id)) and was.party
    scene = play.change(scene, cast=(*(id for id in scene.cast if id in cast), *joined))
    if scene.status != "running":
        return
    scene = play.change(scene, party=_awaits_party(play, scene))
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
    ending = Card(f"End of {scene.title}", REASONS[reason], occasion="ending", scene=scene.id)
    play.tell(ending, scene.audience(play))
    for effect in lasting_for(play, scene):
        end_effect(play, effect)
    lapse(play, play.filed(Wait, scene.id))
    for kind in (SceneState, SceneItem, Gauge):
        play.remove(*play.filed(kind, scene.id))
    for wait in play.filed(Wait, dormant_in(scene.id)):
        play.change(wait, scene=CAMPAIGN, dormant=False)
    age_optional_waits(play)
    play.change(scene, status="ended")
    if scene.is_on(play):
        play.change(Spotlight.of(play), scene="")
