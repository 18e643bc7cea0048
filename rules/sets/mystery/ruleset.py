from rules import api
from rules.sets.mystery import formats, glossary
from rules.sets.mystery.badges import condition_badges
from rules.sets.mystery.cases import cases, casework, revealed
from rules.sets.mystery.cases.casework import cast_entering
from rules.sets.mystery.chase import changes, picks, rounds, secret_picks, sides
from rules.sets.mystery.chase.exhaustion import Exhaustion, carry_exhaustion
from rules.sets.mystery.chase.kind import ChaseKind
from rules.sets.mystery.chase.state import Chase, Plan
from rules.sets.mystery.chase.views.gm_column import preparation
from rules.sets.mystery.clues import keep_clues_in_step
from rules.sets.mystery.crime import budget, leads, marks, place_edits, search, validation
from rules.sets.mystery.crime.board import CrimeSceneKind
from rules.sets.mystery.crime.hidden import CRIME_PANEL
from rules.sets.mystery.crime.places import Place
from rules.sets.mystery.crime.state import CrimeScene, Lead
from rules.sets.mystery.dice import effort, skill_rolls
from rules.sets.mystery.formats import format_line
from rules.sets.mystery.house import MysteryHouse
from rules.sets.mystery.montage import shot_rolls, tasks
from rules.sets.mystery.montage.board import MONTAGE_PANEL, Montage
from rules.sets.mystery.montage.state import Shot, Task
from rules.sets.mystery.sheet import MysterySheet
from rules.sets.mystery.status import corrections, reckoning, shadows, spends, status
from rules.sets.mystery.status.panel import STATUS_PANEL
from rules.sets.mystery.status.reckoning import episode_ending
from rules.sets.mystery.upgrades import UPGRADES


def _cast_entering(play: api.Play, scene: api.Scene) -> None:
    cast_entering(play, scene)
    carry_exhaustion(play, scene)


XOR_VEIL = api.RuleSet(
    key="mystery",
    position=5,
    old_tag_prefixes=("chase",),
    styles=("mystery.css", "crime-scene.css", "montage.css", "chase.css"),
    name="Xor'Veil",
    tagline="Detective stories: crime scenes, montages, chases.",
    kinds=(CrimeSceneKind(), Montage(), ChaseKind()),
    sheet=MysterySheet,
    house=MysteryHouse,
    revealed=revealed.facts,
    glossary=glossary.terms,
    panels=(
        STATUS_PANEL,
        CRIME_PANEL,
        MONTAGE_PANEL,
        api.Panel("chase-prepare", "Prepare a chase", preparation, listed=False),
    ),
    badges=condition_badges,
    cast_entering=_cast_entering,
    after_command=keep_clues_in_step,
    episode_ending=episode_ending,
    welcome=format_line,
    commands=(
        formats.SetFormat,
        status.Award,
        effort.AddDice,
        skill_rolls.RollSkill,
        spends.Favour,
        spends.CallForAid,
        spends.Bastard,
        shadows.CastShadow,
        shadows.PriceShadow,
        shadows.PayShadow,
        shadows.LiftShadow,
        cases.OpenCase,
        cases.EditCase,
        casework.MarkScene,
        reckoning.AddAward,
        corrections.CorrectReckoning,
        reckoning.Reckon,
        *CrimeSceneKind.moves,
        leads.HideLead,
        leads.EditLead,
        leads.RemoveLead,
        place_edits.NamePlaces,
        place_edits.ShowPlace,
        place_edits.EditPlace,
        search.AnswerSearch,
        marks.MarkFinding,
        budget.SetRolls,
        *Montage.moves,
        tasks.AddTask,
        tasks.EditTask,
        tasks.RemoveTask,
        *ChaseKind.moves,
        sides.SetSides,
        sides.SwapSides,
        picks.SetAtRandom,
        changes.TakeTarget,
        changes.CorrectTally,
    ),
    parts=(
        formats.Format,
        skill_rolls.SkillRoll,
        spends.FavourRoll,
        shadows.Shadow,
        shadows.ShadowRequest,
        shadows.ShadowPrice,
        cases.Case,
        cases.Stake,
        cases.Obsession,
        cases.SceneMarks,
        reckoning.StatusReckoning,
        CrimeScene,
        Lead,
        Place,
        search.SearchRoll,
        search.Discovery,
        validation.ValidationRoll,
        Task,
        Shot,
        shot_rolls.ShotRoll,
        shot_rolls.SpecialistShotRoll,
        Chase,
        Plan,
        Exhaustion,
        sides.Sides,
        picks.AtRandom,
        secret_picks.SecretPick,
        secret_picks.Reveal,
        rounds.RollOff,
        rounds.FreeChaser,
    ),
    upgrades=UPGRADES,
)
