"""The secrets that any scene can have. Each finds one in a world, and says how to twist it."""

from collections.abc import Callable
from random import Random

from msgspec.structs import asdict, replace

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.sightings import Sightings
from rules.core.casebook.subjects import knowers
from rules.core.cast.actors import PARTY, Actor
from rules.core.cast.counters import Counter
from rules.core.journal.handouts import Handout
from rules.core.kinds.travel import Leg
from rules.core.pictures import Picture
from rules.core.scenes.scene import Scene, live_scenes, scene_with
from rules.core.time.effects import Effect
from rules.engine.seats import GMS
from rules.engine.world import P, StoredWorld, World
from rules.testing.properties.asked_rolls import ASKED_ROLL_SECRETS
from rules.testing.secrecy import MARKER, Run, Twist, one_of, twisted
from rules.testing.secrets.board import a_private_theory
from rules.testing.secrets.confront import a_prepared_contradiction
from rules.testing.secrets.gauges import GAUGE_SECRETS
from rules.testing.secrets.pages import someone_whom_one_player_has_met
from rules.testing.secrets.plot import PLOT_SECRETS


def gm_notes(world: StoredWorld, random: Random) -> Twist | None:
    parts = (*world.filed(Actor), *world.filed(Scene), *world.filed(Evidence))
    return twisted(one_of(parts, random), notes=MARKER)


def a_prepared_scene(world: StoredWorld, random: Random) -> Twist | None:
    scene = one_of(world.filed(Scene, "prepared"), random)
    return twisted(scene, lambda scene, run: scene.status != "prepared", title=MARKER)


def a_private_scene(world: StoredWorld, random: Random) -> Twist | None:
    scene = one_of(live_scenes(world), random)
    # Those who have left it still know where they were.
    seen_by = scene and scene.audience(world) | Sightings.of(world, scene.id).audience
    if not scene or not seen_by or seen_by.everyone:
        return None
    return twisted(
        scene,
        lambda now, run: now.audience(run.world) != scene.audience(world),
        seen_by.seats,
        title=MARKER,
    )


def an_npc_not_yet_met(world: StoredWorld, random: Random) -> Twist | None:
    met = {id for scene in world.filed(Scene) if scene.status != "prepared" for id in scene.cast}
    log = repr([part for part in world if part.tag() == "entry"])
    unmet = (a for a in world.filed(Actor) if not a.pc and a.id not in met and a.name not in log)

    def introduced(actor: Actor, run: Run) -> object:
        in_scene = scene_with(run.world, actor.id)
        return in_scene or knowers(run.world, actor) != GMS

    return twisted(one_of(unmet, random), introduced, name=MARKER, description=MARKER)


def hidden_evidence(world: StoredWorld, random: Random) -> Twist | None:
    item = one_of((e for e in world.filed(Evidence) if e.known_to == GMS), random)
    return twisted(item, lambda item, run: item.known_to != GMS, name=MARKER, detail=MARKER)


def a_secret_effect(world: StoredWorld, random: Random) -> Twist | None:
    effect = one_of((e for e in world.filed(Effect) if e.audience == GMS), random)
    return Twist({effect.id: None}) if effect else None


def _of_a_players_character(
    world: World,
    actor: Actor,
    part: P,
    disclosed: Callable[[P], bool] | None = None,
    **fields: object,
) -> Twist | None:
    """A secret of one actor's, which is disclosed to whoever is given that actor."""

    def known(now: P, run: Run) -> object:
        return run.world.need(Actor, actor.id).seat != actor.seat or (disclosed and disclosed(now))

    return twisted(part, known, (actor.seat,), **fields)


def a_players_bio(world: StoredWorld, random: Random) -> Twist | None:
    actor = one_of(world.filed(Actor, PARTY), random)
    return _of_a_players_character(world, actor, actor, bio=MARKER) if actor else None


def a_players_own_counter(world: StoredWorld, random: Random) -> Twist | None:
    counter = one_of((c for c in world.filed(Counter) if c.seen_by == "player"), random)
    if not counter:
        return None
    actor = world.need(Actor, counter.actor)
    return _of_a_players_character(
        world, actor, counter, lambda now: now.seen_by == "everyone", name=MARKER
    )


def a_planned_leg(world: StoredWorld, random: Random) -> Twist | None:
    leg = one_of((leg for leg in world.filed(Leg) if leg.arrived is None), random)
    return twisted(leg, lambda leg, run: leg.arrived is not None, to=MARKER, seconds=60)


def a_handout_for_some(world: StoredWorld, random: Random) -> Twist | None:
    handout = one_of((h for h in world.filed(Handout) if not h.audience.everyone), random)
    if not handout:
        return None
    twist = twisted(
        handout,
        lambda now, run: now.audience | handout.audience != handout.audience,
        handout.audience.seats,
        title=MARKER,
        text=MARKER,
    )
    picture = replace(Picture.of(world, handout.id), image="marker")
    assert twist
    twist.changes[picture.id] = picture
    return twist


def a_note_in_any_prepared_text(world: StoredWorld, random: Random) -> Twist | None:
    """Written into the part itself, as by an import or an earlier release."""
    texts = [
        (part, name, text)
        for part in world
        if part.in_adventure
        for name, text in asdict(part).items()
        if type(text) is str and " " in text
    ]
    part, name, text = random.choice(texts)
    return Twist({part.id: replace(part, **{name: f"{text} <!-- {MARKER}"})})


CORE_SECRETS = (
    a_note_in_any_prepared_text,
    gm_notes,
    a_prepared_scene,
    a_private_scene,
    an_npc_not_yet_met,
    someone_whom_one_player_has_met,
    hidden_evidence,
    a_prepared_contradiction,
    a_secret_effect,
    a_players_bio,
    a_players_own_counter,
    a_planned_leg,
    a_handout_for_some,
    a_private_theory,
    *PLOT_SECRETS,
    *GAUGE_SECRETS,
    *ASKED_ROLL_SECRETS,
)
