"""Xor'Veil's scenes for the shared property tests, its secrets, and what discloses them."""

from msgspec.structs import replace

from rules.api import PARTY
from rules.core.cast.actors import Actor
from rules.core.kinds.lookup import awaited_side
from rules.core.scenes.waits import Wait
from rules.engine.entries import Card
from rules.sets.mystery.cases.cases import Case, Obsession
from rules.sets.mystery.chase.advantage import BEATS
from rules.sets.mystery.chase.rounds import RollOff
from rules.sets.mystery.chase.secret_picks import Reveal, SecretPick, picks_in
from rules.sets.mystery.chase.state import Chase, Plan
from rules.sets.mystery.chase.tally import winner
from rules.sets.mystery.crime.state import FEWEST_CLUES, MOST_CLUES, CrimeScene, Lead, clue_count
from rules.sets.mystery.dice.effort import Effort
from rules.sets.mystery.montage.state import Shot, Task
from rules.sets.mystery.sheet import ATHLETICS, GUILE, SKILLS, MysterySheet
from rules.testing.playtest import stage as stage_any
from rules.testing.ruses import Ruse
from rules.testing.secrecy import MARKER, Twist, one_of, twisted
from rules.testing.table import first_scene


def stage(table, kind):
    for lost in (actor for actor in table.world.filed(Actor) if actor.pc and actor.retired):
        table.gm.restore_actor(lost.id)
    if not table.world.filed(Actor, PARTY):  # Random edits can make NPCs of them all.
        table.gm.add_actor(name="A newcomer", played_by="Ann")
    stage_any(table, kind)
    if kind == "crime-scene":
        for number, nature in enumerate(("junk", "clue", "clue", "junk", "clue", "clue", "clue")):
            skills = list(SKILLS[number % 2 :: 2])
            table.gm.hide_lead(name=f"Lead {number}", nature=nature, skills=skills, difficulty=3)
        table.gm.name_places(names="the bell, the stairs")
        table.gm.hide_lead(name="Lead 7", nature="junk", at="the bell", difficulty=3)
        table.gm.open_search()
    elif kind == "montage":
        table.gm.add_task(title="Ask around", hope="a name", skills=[GUILE], answer="Corvin")
    elif kind == "chase":
        table.gm.change_cast(newcomers="A thief")


def check(table):
    world = table.world
    assert all(min(sheet.values.values(), default=0) >= 0 for sheet in world.filed(MysterySheet))
    assert all(vow.points >= 0 for vow in world.filed(Obsession))
    for crime in world.filed(CrimeScene):
        assert not crime.is_open or FEWEST_CLUES <= clue_count(world, crime.owner) <= MOST_CLUES
    for chase in world.filed(Chase):
        for track in chase.tracks:
            assert not any(winner(track.form, track.tally[:n]) for n in range(len(track.tally)))
    scene = first_scene(world)
    chase = scene and scene.kind == "chase" and Chase.of(world, scene.id)
    if chase and chase.round and not chase.over and not world.filed(Wait, scene.id):
        to_pick = set(chase.pickers) - picks_in(world, scene.id).keys()
        assert to_pick or awaited_side(world, scene), "It waits for nobody."


def headlines_differ(one, other):
    cards = [[b for b in run.told() if isinstance(b, Card)] for run in (one, other)]
    return len({tuple((card.title, card.verdict) for card in told) for told in cards}) > 1


def a_pick(world, random):
    pick = one_of((p for p in world.filed(SecretPick) if not world.filed(Reveal, p.id)), random)
    if not pick:
        return None
    move = one_of((move for move in BEATS if move != pick.move), random)
    other = replace(pick, move=move, skill="Reason", effort=Effort((MARKER,), "own"))

    def revealed(*runs):
        return any(run.world.filed(Reveal, pick.id) for run in runs)

    return Twist({pick.id: other}, (pick.seat, *pick.shared_with), from_gm=True, disclosed=revealed)


def _of_an_actor(world, part, disclosed, **fields):
    """Its actor's player knows it, and so does anyone who is given that actor."""
    if not part:
        return None
    seat = world.need(Actor, part.actor).seat

    def known(now, run):
        return run.world.need(Actor, part.actor).seat != seat or disclosed(now, run)

    return twisted(part, known, (seat,), **fields)


def a_round_to_come_around(world, random):
    plans = (p for p in world.filed(Plan) if p.arrives > Chase.of(world, p.owner).round)
    plan = one_of(plans, random)

    def arrived(now, run):
        return Chase.of(run.world, plan.owner).round >= plan.arrives

    return plan and _of_an_actor(world, plan, arrived, arrives=plan.arrives + 1)


def an_npcs_dots(world, random):
    npc = one_of((actor for actor in world.filed(Actor) if not actor.is_open), random)
    if not npc:
        return None
    dots = {skill: random.randint(2, 6) for skill in (ATHLETICS, GUILE)}
    sheet = replace(MysterySheet.of(world, npc.id), values=dots, abilities=(MARKER,))

    def disclosed(one, other):
        # The runs share one stream of dice, so a larger pool moves everyone else's along.
        rolled = any(isinstance(body, Card) and body.rows for body in one.told())
        return rolled or one.world.need(Actor, npc.id).is_open or pursues_in_company(one.world)

    def pursues_in_company(world):
        """Whether a known pursuer is asked to roll tells how the NPC compares."""
        packs = (roll.chasers for roll in world.filed(RollOff) if npc.id in roll.chasers)
        return any(world.need(Actor, id).is_open for pack in packs for id in pack)

    return Twist({sheet.id: sheet}, disclosed=disclosed)


# The number of clues is public.
RECOUNTS = ("edit-lead", "remove-lead", "edit-evidence", "move-clue")


def which_is_the_clue(world, random):
    doubts = [lead for lead in world.filed(Lead) if not lead.validated]
    clue = one_of((lead for lead in doubts if lead.is_clue), random)
    junk = one_of((j for j in doubts if clue and j.owner == clue.owner and not j.is_clue), random)
    if not junk:
        return None

    def disclosed(one, other):
        edited = one.sent.command in RECOUNTS
        return edited or headlines_differ(one, other)

    swapped = {lead.id: replace(lead, is_clue=not lead.is_clue) for lead in (clue, junk)}
    return Twist(swapped, disclosed=disclosed)


def what_lies_hidden(world, random):
    lead = one_of((lead for lead in world.filed(Lead) if not lead.finding(world)), random)
    changed = {"place": MARKER, "difficulty": 1, "skills": (GUILE,)}
    return twisted(lead, lambda lead, run: lead.finding(run.world), **changed)


def a_tasks_answer(world, random):
    clues = filter(None, (task.clue(world) for task in world.filed(Task)))
    clue = one_of((clue for clue in clues if not clue.is_found), random)
    return twisted(clue, lambda clue, run: clue.is_found, name=MARKER, detail=MARKER)


def an_untold_result(world, random):
    shot = one_of((shot for shot in world.filed(Shot) if shot.rolled and not shot.shown), random)
    return shot and _of_an_actor(world, shot, lambda now, run: now.shown, success=not shot.success)


def who_the_quarry_is(world, random):
    case = one_of((case for case in world.filed(Case) if case.is_at_large), random)
    culprit = one_of(world.filed(Actor), random)
    changed = {"culprit": culprit.id, "in_hand": case and not case.in_hand}
    return twisted(case, lambda case, run: case.caught or not case.quarry, **changed)


SECRETS = (
    who_the_quarry_is,
    a_pick,
    a_pick,
    a_round_to_come_around,
    an_npcs_dots,
    which_is_the_clue,
    what_lies_hidden,
    a_tasks_answer,
    an_untold_result,
)


def another_pick(player, actor, victim, random):
    def picking(tactic, **choices):
        return player.submission("pick-move", tactic=tactic, **choices)

    def revealed(one, other):
        return any("The picks" in words for words in one.told)

    chase = Chase.of(player.table.world, player.table.scene.id)
    if actor.id not in chase.pickers or victim.id in chase.group(actor.id):
        return None
    points = player.offer("pick-move").fields[-1].options
    point = [option.value for option in points if not option.barred][-1]
    return Ruse(actor, picking("hide", skill=GUILE, point=point), picking("run"), revealed)


def a_later_round(player, actor, victim, random):
    plans = (player.submission("plan-chase", way="around", arrives=round) for round in "46")
    return Ruse(actor, *plans)


RUSES = {"chase": (another_pick, a_later_round)}
PUBLIC = (Case,)
