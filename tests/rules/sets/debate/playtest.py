"""A debate for the shared property tests, what must always hold in it, and its secrets."""

from functools import partial
from random import Random

from msgspec.structs import replace

from rules.core.bots.automatic_moves import wanted_move
from rules.core.scenes.scene import Scene, live_scenes
from rules.engine.decide import decide
from rules.engine.play import Chance
from rules.sets.debate.debate import Debate
from rules.sets.debate.library.items import Scenario
from rules.sets.debate.library.shelves import shelf
from rules.sets.debate.library.terms import Branch
from rules.sets.debate.state import Talent
from rules.testing.playtest import stage as stage_any
from rules.testing.ruses import Ruse
from rules.testing.secrecy import MARKER, Twist, one_of, twisted
from rules.testing.table import counting_ids, first_scene


def stage(table, kind):
    stage_any(table, kind)
    if scenarios := shelf(table.world, Scenario):
        table.gm.use_scenario(scenario=scenarios[len(table.log) % len(scenarios)].id)
        table.gm.edit_terms(**{"Condition 1": "judged", "1 event": "The clerk gives in"})


def debate_on(world):
    scene = first_scene(world)
    return Debate(world, scene.id) if scene and scene.kind == "debate" else None


def check(table):
    for scene in table.world.filed(Scene, "running"):
        debate = Debate(table.world, scene.id)
        assert abs(debate.score.counter) <= debate.reach
        for actor in scene.cast if scene.kind == "debate" else ():
            kit, piles = debate.kit(actor), debate.piles(actor)
            dealt = range(len(kit.cards) if kit.party else 0)
            assert sorted(piles.hand + piles.deck + piles.discards) == list(dealt)
            assert 0 <= debate.footing(actor).will <= kit.full_will
            assert debate.positions.at[actor] in debate.stage.ids
    for scene in live_scenes(table.world):
        if scene.kind == "debate" and (move := wanted_move(table.world, scene)):
            chance = Chance(partial(Random(0).randint, 1), counting_ids(10**8), int)
            # The policy's move is never refused.
            decide(table.world, table.gm.seat, replace(move, scene=scene.id), chance)


def a_hand(world, random):
    """One card in a hand changes places with one in the deck."""
    debate = debate_on(world)
    if not debate or not debate.house.always_ask:
        return None
    actor = one_of((a for a in debate.scene.actors(world) if debate.piles(a.id).hand), random)
    if not actor or not (piles := debate.piles(actor.id)).deck:
        return None
    kit, held, drawn = debate.kit(actor.id), random.choice(piles.hand), random.choice(piles.deck)
    cards = list(kit.cards)
    cards[held], cards[drawn] = cards[drawn], cards[held]

    def shown(run):
        now = Debate(run.world, debate.id)
        played = set(piles.hand) - set(now.piles(actor.id).hand)
        return now.actor(actor.id).seat != actor.seat or (played and run.sent.command != "discard")

    changes = {kit.id: replace(kit, cards=tuple(cards))}
    return Twist(changes, (actor.seat,), disclosed=lambda *runs: any(map(shown, runs)))


def _an_opponent(world, random, change, disclosed):
    debate = debate_on(world)
    actors = debate.scene.actors(world) if debate else ()
    npc = one_of((a for a in actors if not a.is_open and not debate.kit(a.id).party), random)
    if not npc:
        return None
    kit = debate.kit(npc.id)

    def revealed(one, other):
        return Debate(one.world, debate.id).actor(npc.id).is_open or disclosed(one, other)

    return Twist({kit.id: change(debate, npc.id, kit)}, disclosed=revealed)


def an_opponents_unplayed_cards(world, random):
    def renamed(debate, id, kit):
        seen = debate.footing(id).seen
        cards = (c if n in seen else replace(c, name=MARKER) for n, c in enumerate(kit.cards))
        return replace(kit, cards=tuple(cards))

    def played(one, other):
        return any(MARKER in repr(part) for part in other.world if part.tag() != "debate.kit") or (
            MARKER in repr(other.told()) or one.sent.command in ("react", "play-card")
        )

    return _an_opponent(world, random, renamed, played)


def an_opponents_nature(world, random):
    def changed(debate, id, kit):
        return replace(kit, talent=Talent(kit.talent.name), charisma=(20,), initiative=(20,))

    def rolled(one, other):
        """A strength or a weakness shows when it counts, and a roll shows its total."""
        return any(getattr(body, "rows", ()) or getattr(body, "lines", ()) for body in one.told())

    return _an_opponent(world, random, changed, rolled)


def an_outcome(world, random):
    debate = debate_on(world)
    if not debate or debate.score.ending:
        return None
    terms = replace(
        debate.terms,
        branches=(Branch("success", MARKER), Branch("failure", MARKER)),
        objectives=tuple(replace(each, story=MARKER) for each in debate.terms.objectives),
    )

    def ended(setting, run):
        return Debate(run.world, debate.id).score.ending or run.sent.command == "edit-terms"

    return twisted(debate.setting, ended, terms=terms)


SECRETS = (a_hand, a_hand, an_opponents_unplayed_cards, an_opponents_nature, an_outcome)


def another_discard(player, actor, victim, random):
    (cards,) = player.offer("discard").fields
    kept = [option.value for option in cards.options if option.value not in cards.default]
    discards = (cards.default, [*cards.default[1:], random.choice(kept)])
    return Ruse(actor, *(player.submission("discard", cards=each) for each in discards))


RUSES = {"debate": (another_discard,)}
