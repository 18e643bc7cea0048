"""A Social Scene for the shared property tests, its secrets, and the results that disclose them."""

from msgspec.structs import replace

from rules.core.cast.actors import Actor
from rules.core.time.initiative import Initiative, InitiativeRoll
from rules.engine.entries import Card
from rules.engine.seats import Audience
from rules.sets.maneuvers.attempts.accounts import Account
from rules.sets.maneuvers.dice.carry import CARRY
from rules.sets.maneuvers.encounter.bearing import Bearing, Edge
from rules.sets.maneuvers.encounter.floor import Floor
from rules.sets.maneuvers.encounter.setting import Setting
from rules.sets.maneuvers.house import ManeuversHouse
from rules.sets.maneuvers.moves.catalogue import MANEUVERS
from rules.sets.maneuvers.people.relationships import Rapport
from rules.sets.maneuvers.people.secrets import Secret
from rules.sets.maneuvers.responses.waits import Appeal
from rules.sets.maneuvers.sheet import DECEIT, RATINGS, STORY_POINTS, ManeuversSheet
from rules.testing.playtest import stage as stage_any
from rules.testing.ruses import Ruse
from rules.testing.secrecy import MARKER, Twist, one_of
from rules.testing.table import first_scene


def stage(table, kind):
    stage_any(table, kind)
    npc, *party = table.scene.cast
    table.gm.add_secret(actor=npc, topic="the bell", text="It was rung early.", privacy=1)
    for id in party:
        table.gm.edit_sheet(f"{id}:{ManeuversSheet.tag()}", **{DECEIT: 7})
    for id in party[:1]:
        table.gm.edit_sheet(f"{id}:{ManeuversSheet.tag()}", **{STORY_POINTS: 2})
        table.gm.edit_bearing(id, banked=3)
        table.gm.set_disposition(actor=npc, toward=party, disposition="wary")


def check(table):
    scene = table.scene
    if not scene or scene.kind != "maneuvers":
        return
    floor, house = Floor.of(table.world, scene.id), ManeuversHouse.of(table.world, scene.id)
    assert {floor.speaker, *floor.subjects} <= {"", *scene.cast}
    assert floor.speaker not in floor.subjects
    assert floor.speaker or not (floor.subjects or floor.carry or floor.opening)
    assert all(0 != edge.dice == house.cut(edge.dice) for edge in floor.carry)
    for bearing in table.world.filed(Bearing, scene.id):
        assert min(bearing.banked, bearing.braced) >= 0
        assert not bearing.gone or bearing.actor not in (floor.speaker, *floor.subjects)


def _results(run):
    """What players may learn from a roll: its verdict, a PC's carry, and who is asked to answer."""
    told = [
        # An NPC's pool of another size shifts which dice fall to whoever rolls after it.
        (body.verdict, body.lines, [row.dice for row in body.rows])
        if isinstance(body, Card)
        else body
        for body in run.told()
    ]
    floors = [
        (floor.carry, floor.last_net)
        for floor in run.world.filed(Floor)
        if floor.speaker and run.world.need(Actor, floor.speaker).pc and not floor.is_hushed
    ]
    initiative = [each.order for each in run.world.filed(Initiative)]
    initiative += [roll.throws for roll in run.world.filed(InitiativeRoll)]
    return told, floors, initiative, len(run.world.filed(Appeal))


def results_differ(one, other):
    return _results(one) != _results(other)


def _became_known(npc):
    return lambda one, other: one.world.need(Actor, npc).is_open or results_differ(one, other)


def _closed_npc(world, random):
    scene = first_scene(world)
    return scene and one_of((a for a in scene.actors(world) if not a.is_open), random)


def _secret(world, random, disclosed, **fields):
    secret = one_of((s for s in world.filed(Secret) if s.told == Audience()), random)
    if not secret:
        return None
    seat = world.need(Actor, secret.holder).seat

    def is_out(run):
        given = run.world.need(Actor, secret.holder).seat != seat
        return given or (run.world.find(Secret, secret.id) or secret).told != Audience()

    def known(one, other):
        return is_out(one) or is_out(other) or disclosed(one, other)

    return Twist({secret.id: replace(secret, **fields)}, (seat,), disclosed=known)


def a_secrets_text(world, random):
    def read_out(one, other):
        return any(MARKER in body.words() for body in other.told())

    return _secret(world, random, read_out, text=MARKER)


def a_secrets_topic_and_privacy(world, random):
    return _secret(world, random, results_differ, topic=MARKER, privacy=7)


def an_npcs_ratings(world, random):
    if npc := _closed_npc(world, random):
        ratings = {name: random.randint(0, 5) for name in RATINGS}
        sheet = replace(ManeuversSheet.of(world, npc.id), values=ratings)
        return Twist({sheet.id: sheet}, disclosed=_became_known(npc.id))
    return None


def what_an_npc_has_built_up(world, random):
    if npc := _closed_npc(world, random):
        was = Bearing.at(world, first_scene(world).id, npc.id)
        now = replace(was, edges=(Edge(MARKER, 2),), banked=4, braced=2, threats=1, disguise=3)
        return Twist({now.id: now}, disclosed=_became_known(npc.id))
    return None


def _carrying_five(floor):
    return replace(floor, carry=(Edge(CARRY, 5),), last_net=5, accumulated=5)


def an_npcs_carry(world, random):
    floor = one_of(world.filed(Floor), random)
    speaker = floor and world.find(Actor, floor.speaker)
    if not speaker or speaker.pc:
        return None
    floor = _carrying_five(floor)
    return Twist({floor.id: floor}, disclosed=_became_known(speaker.id))


def a_players_veiled_carry(world, random):
    floor = one_of((floor for floor in world.filed(Floor) if floor.veiled), random)
    if not floor:
        return None
    return _of_a_speaker(world, floor.speaker, _carrying_five(floor), results_differ)


def what_an_active_read_carries(world, random):
    floor = one_of((floor for floor in world.filed(Floor) if floor.net_is_secret), random)
    return floor and Twist({floor.id: _carrying_five(floor)}, disclosed=results_differ)


def an_old_threat(world, random):
    tie = one_of(world.filed(Rapport), random)
    return tie and Twist({tie.id: replace(tie, fear=tie.fear + 3)}, disclosed=_is_recalled)


def _is_recalled(one, other):
    return one.world.filed(Bearing) != other.world.filed(Bearing)


def _of_a_speaker(world, speaker, part, disclosed):
    """The speaker's player knows it, and so does anyone who is given that character."""
    was = world.need(Actor, speaker)

    def known(one, other):
        return one.world.need(Actor, speaker).seat != was.seat or disclosed(one, other)

    return Twist({part.id: part}, (was.seat,), disclosed=known)


def a_disposition(world, random):
    tie = one_of((tie for tie in world.filed(Rapport) if not tie.shown), random)
    return tie and Twist({tie.id: replace(tie, disposition=3)}, disclosed=results_differ)


def what_a_read_cancels(world, random):
    scene = first_scene(world)
    if scene and scene.cast:
        was = Bearing.at(world, scene.id, random.choice(scene.cast))
        now = replace(was, insight=dict.fromkeys(scene.cast, 3), noted=dict.fromkeys(scene.cast, 4))
        return Twist({now.id: now}, disclosed=results_differ)
    return None


def the_crowds_ratings(world, random):
    scene = first_scene(world)
    setting = scene and replace(Setting.of(world, scene.id), crowd_grit=4, cover=2)
    return setting and Twist({setting.id: setting}, disclosed=results_differ)


def which_talk_it_was(world, random):
    account = one_of((each for each in world.filed(Account) if each.veiled), random)
    if not account:
        return None
    key = random.choice([key for key, rule in MANEUVERS.items() if rule.veiled])
    result = replace(account.result, attempt=replace(account.result.attempt, maneuver=key))

    def noticed_or_unheld(one, other):
        lines = [[b.lines for b in run.told() if isinstance(b, Card)] for run in (one, other)]
        return lines[0] != lines[1]

    account = replace(account, result=result)
    return _of_a_speaker(world, result.attempt.speaker, account, noticed_or_unheld)


SECRETS = (
    a_secrets_text,
    a_secrets_topic_and_privacy,
    an_npcs_ratings,
    what_an_npc_has_built_up,
    an_npcs_carry,
    a_players_veiled_carry,
    what_an_active_read_carries,
    an_old_threat,
    a_disposition,
    what_a_read_cancels,
    the_crowds_ratings,
    which_talk_it_was,
)


def _talk(maneuver, player, actor, victim, random):
    """Perhaps with an NPC among those addressed."""
    cast = player.table.scene.actors(player.table.world)
    also = [npc.id for npc in cast if not npc.pc and random.random() < 0.3]
    said = {"actor": actor.id, "subjects": [victim.id, *also], "words": "I was in bed by nine."}

    def noticed_or_unheld(one, other):
        openings = [Floor.of(run.world, player.table.scene.id).opening for run in (one, other)]
        return openings[0] != openings[1] or " notices " in repr(one.told)

    sent = (player.submission("maneuver", maneuver=m, **said) for m in (maneuver, "Converse"))
    return Ruse(actor, *sent, disclosed=noticed_or_unheld)


def a_lie(*at_the_table):
    return _talk("Deceive", *at_the_table)


def an_influence(*at_the_table):
    return _talk("Influence", *at_the_table)


def a_passive_interrogation(*at_the_table):
    return _talk("Passive interrogation", *at_the_table)


def an_active_read(*at_the_table):
    return _talk("Active read", *at_the_table)


RUSES = {"maneuvers": (a_lie, an_influence, a_passive_interrogation, an_active_read)}
