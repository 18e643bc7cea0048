"""The core's own scene kinds, commands and parts, registered as a rule set's are."""

from rules.core import glossary, pictures, table_rules
from rules.core.add_adventure import AddAdventure
from rules.core.bots.automatic_moves import ResumeBots, SetBots
from rules.core.bots.hold import Bots
from rules.core.casebook import bring_evidence, evidence, evidence_commands, record, statement_forms
from rules.core.casebook.board import card_moves, guesses
from rules.core.casebook.board.pins import Pin
from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.confront.commands import Confront, Confrontation, RuleConfrontation
from rules.core.casebook.links import Link
from rules.core.casebook.pages.facts import SharedFacts
from rules.core.casebook.pages.notes import CaseNotes, EditCaseNotes
from rules.core.casebook.pages.sharing import Share
from rules.core.casebook.places import Location
from rules.core.casebook.plot.commands import PLOT_COMMANDS
from rules.core.casebook.sightings import SightingCount, Sightings
from rules.core.casebook.statements import Statement
from rules.core.casebook.theories import Theory
from rules.core.cast import actor_commands, counters, hide_and_delete, loans, new_actors
from rules.core.cast.actors import Actor
from rules.core.cast.import_character import BringIn
from rules.core.cast.sheet_commands import EditSheet, NudgeSheet
from rules.core.chat import hidden_rolls, line_edits, safety_tools
from rules.core.chat.messages import Say
from rules.core.emblems.choice import ChosenEmblem
from rules.core.gauges.commands import RevealGauge, TickGauge
from rules.core.gauges.forms import AddGauge, EditGauge
from rules.core.gauges.gauge import Gauge
from rules.core.import_notes import ImportChoices, ImportNotes, Origin
from rules.core.journal import handouts, notes
from rules.core.journal.episodes import EndEpisode, Episode, StartEpisode, SumUpEpisode
from rules.core.kinds import action, travel
from rules.core.missing_rule_sets import UncheckedPart
from rules.core.names.former_names import FormerNames
from rules.core.rolls import saved_rolls
from rules.core.rolls.asked.ask_for_roll import AskForRoll
from rules.core.rolls.asked.asked_roll import AskedRoll
from rules.core.rolls.override import Override
from rules.core.rolls.roll_commands import AddModifier, RollDice, RollForPlayer
from rules.core.rule_choices import ChooseRules, EditHouse
from rules.core.rulebook import RuleSet
from rules.core.scenes import agenda, commands, forms, passages, split_party
from rules.core.scenes.arrangement import Arrangement, MovePlace
from rules.core.scenes.backdrop_form import SetScenePicture
from rules.core.scenes.backdrops import Scenery
from rules.core.scenes.ready_made_sheets import GiveSheets, HeldBack
from rules.core.scenes.scene import Scene, Spotlight, Watching
from rules.core.scenes.waits import Leftovers, Skip, Withdraw
from rules.core.time import effects, initiative
from rules.core.time.clock import Clock
from rules.core.time.clock_commands import PassTime, SetClock
from rules.core.upgrades import UPGRADES
from rules.core.views.panels.catalogue import PANELS
from rules.engine.decide import Pause
from rules.engine.history.steps import History
from rules.engine.history.undo import Redo, Undo

CORE = RuleSet(
    key="core",
    name="Any rule set",
    kinds=(action.ActionScene(), travel.TravelScene()),
    house=initiative.ActionHouse,
    glossary=glossary.terms,
    after_command=effects.end_outlived_effects,
    panels=PANELS,
    upgrades=UPGRADES,
    badges=counters.counter_badges,
    commands=(
        Say,
        AskForRoll,
        RollDice,
        RollForPlayer,
        AddModifier,
        Withdraw,
        Skip,
        Undo,
        Redo,
        Override,
        ResumeBots,
        SetBots,
        StartEpisode,
        EndEpisode,
        SumUpEpisode,
        line_edits.EditLine,
        line_edits.DeleteLine,
        line_edits.HideLine,
        hidden_rolls.RevealRoll,
        safety_tools.PauseTable,
        safety_tools.ResumeTable,
        safety_tools.AddLimit,
        safety_tools.RemoveLimit,
        notes.AddNote,
        notes.EditNote,
        EditCaseNotes,
        Share,
        counters.AddCounter,
        counters.EditCounter,
        counters.Nudge,
        AddGauge,
        EditGauge,
        TickGauge,
        RevealGauge,
        saved_rolls.SaveRoll,
        saved_rolls.EditSavedRoll,
        saved_rolls.RollSaved,
        saved_rolls.RollRating,
        loans.Lend,
        loans.EndLoan,
        hide_and_delete.HideActor,
        hide_and_delete.RevealActor,
        hide_and_delete.DeleteActor,
        hide_and_delete.RestoreActor,
        GiveSheets,
        agenda.MoveScene,
        agenda.DuplicateScene,
        agenda.DeleteScene,
        agenda.RestoreScene,
        passages.AddPassage,
        passages.EditPassage,
        passages.ReadAloud,
        PassTime,
        SetClock,
        EditSheet,
        NudgeSheet,
        EditHouse,
        ChooseRules,
        table_rules.SetHabits,
        actor_commands.Claim,
        actor_commands.MakeCharacter,
        new_actors.AddActor,
        new_actors.AddNpc,
        actor_commands.EditActor,
        forms.PrepareScene,
        forms.Improvise,
        forms.EditScene,
        commands.CutTo,
        commands.MoveOn,
        commands.SetAside,
        commands.ChangeCast,
        commands.ChangeKind,
        commands.EndScene,
        split_party.WatchScene,
        split_party.SplitParty,
        split_party.SendAcross,
        split_party.RejoinScene,
        effects.AddEffect,
        effects.ChangeEffect,
        evidence_commands.PrepareEvidence,
        evidence_commands.EditEvidence,
        evidence_commands.MoveClue,
        evidence_commands.RevealEvidence,
        bring_evidence.BringEvidence,
        statement_forms.PrepareStatement,
        statement_forms.EditStatement,
        statement_forms.MoveStatement,
        record.MakeStatement,
        record.RecordLine,
        record.SayStatement,
        record.SayInPassing,
        record.BringStatements,
        Confront,
        RuleConfrontation,
        initiative.EditInitiative,
        action.SpendPoints,
        action.SetPoints,
        action.EndTurn,
        travel.AddLeg,
        travel.TakeLeg,
        BringIn,
        AddAdventure,
        ImportNotes,
        pictures.SetPortrait,
        SetScenePicture,
        MovePlace,
        card_moves.MoveCard,
        card_moves.PutCardBeside,
        card_moves.TidyBoard,
        guesses.AddTheory,
        guesses.EditTheory,
        guesses.DrawLink,
        guesses.EditDrawnLink,
        *handouts.COMMANDS,
        *PLOT_COMMANDS,
    ),
    parts=(
        Actor,
        UncheckedPart,
        Scene,
        Spotlight,
        Watching,
        HeldBack,
        Leftovers,
        Clock,
        History,
        Pause,
        safety_tools.Limit,
        notes.JournalNote,
        CaseNotes,
        SharedFacts,
        counters.Counter,
        Gauge,
        saved_rolls.SavedRoll,
        AskedRoll,
        passages.Passage,
        Bots,
        Episode,
        table_rules.TableRules,
        table_rules.Habits,
        effects.Effect,
        evidence.Evidence,
        Statement,
        Confrontation,
        Location,
        Conclusion,
        Theory,
        Pin,
        Link,
        Sightings,
        SightingCount,
        FormerNames,
        initiative.Initiative,
        initiative.InitiativeRoll,
        action.Points,
        travel.Leg,
        pictures.Picture,
        ChosenEmblem,
        Scenery,
        Arrangement,
        handouts.Handout,
        Origin,
        ImportChoices,
    ),
)
