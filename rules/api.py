"""All that a rule set imports. docs/rules-api.md says what each name is for.

Nothing else in Parley is public: it can move or change in any release.
"""

from rules.board.editor import MOST_PLACES, BoardForm, place_options
from rules.board.graph import Board, Route
from rules.board.layout import Layout, layout, pins
from rules.core.bots.chooser import StockAnswers
from rules.core.bots.scarce_moves import ONLY_ONE, Scarce, Supply
from rules.core.casebook.bring_evidence import BringEvidence
from rules.core.casebook.cards import (
    CaseBoard,
    EvidenceCard,
    StatementCard,
    case_board,
    evidence_card,
    statement_card,
)
from rules.core.casebook.confront.challenge import Challenge
from rules.core.casebook.evidence import (
    Evidence,
    EvidenceId,
    clue_card,
    discard_evidence,
    evidence_hidden,
    evidence_shown,
    show_evidence,
)
from rules.core.casebook.links import move_links, show_contradiction
from rules.core.casebook.pages.facts import Fact
from rules.core.casebook.record import MakeStatement, RecordLine, statements_to_bring
from rules.core.casebook.statement_forms import meaning_fields
from rules.core.casebook.statements import (
    INTENTS,
    MARKS,
    UNSPOKEN,
    Expression,
    Intent,
    Statement,
    already_recorded,
    on_record,
)
from rules.core.cast.actors import (
    PARTY,
    Actor,
    ActorId,
    actor_options,
    find_seat,
    new_actor,
    own_actor,
    who_acts,
    whom_to_address,
)
from rules.core.cast.definitions import DefinedLine, Definition, LineSort, checked_lines
from rules.core.cast.rating_renames import rename_in_saved_rolls
from rules.core.cast.relationships import Relationship, RelationshipForm, Tie
from rules.core.cast.sheets import RatedSheet, Sheet, SheetLine
from rules.core.chat.speech import spoken
from rules.core.emblems.choice import Emblem, emblem_of
from rules.core.emblems.matcher import emblem_for
from rules.core.gauges.gauge import Gauge, GaugeId, gauge_options, gauges_in, move_gauge
from rules.core.house_values import House, house_value
from rules.core.journal.episodes import Reckoning, close_episode, episode_on
from rules.core.kinds.action import ActionScene, EndTurn, TurnMove
from rules.core.kinds.kind import Badge, Kind
from rules.core.kinds.lookup import awaited_side
from rules.core.panels import PER_PAGE, Page, Panel, Query
from rules.core.pictures import Picture, picture_field, portrait_of, set_picture
from rules.core.rolls.asked.ask_for_roll import AskForRoll
from rules.core.rolls.asked.asked_roll import AskedRoll, Feed
from rules.core.rolls.asked.method_form import check_method, method_fields, method_from
from rules.core.rolls.asked.methods import PASS_OR_FAIL, Band, RollMethod
from rules.core.rolls.asked.throws import AskedThrow
from rules.core.rolls.roll import SUCCESS_OR_FAILURE, Roll, Throw, tell_roll
from rules.core.rolls.roll_commands import AddModifier
from rules.core.rulebook import RuleSet
from rules.core.scenes.lifecycle import change_kind, choose_cast, retire
from rules.core.scenes.moves import AboutCast, SceneMove
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import (
    A_PLAYER,
    FEW,
    ActorIds,
    Exhibit,
    Scene,
    SceneId,
    SceneItem,
    SceneState,
    recipients,
    scene_seen,
    scene_with,
    unfinished_scene,
    witnesses,
)
from rules.core.scenes.waits import (
    CAMPAIGN,
    Request,
    Wait,
    dormant_in,
    lapse,
    open_wait,
    take,
    to_answer,
)
from rules.core.table_rules import TableRules
from rules.core.terms import Term
from rules.core.time.clock import DAY, MINUTE, Clock, moment, span
from rules.core.time.clock_commands import pass_time
from rules.core.time.effects import Effect, count_round, end_effect
from rules.core.time.initiative import (
    Initiative,
    InitiativeRoll,
    TurnPlace,
    in_turn_order,
    modify_initiative,
    next_turn,
    roll_initiative,
    set_places,
    start_when_ready,
)
from rules.core.views.backdrop import Backdrop, backdrop_of
from rules.core.views.dock import DockForm
from rules.dice.odds.sums import chance_to_lead, chance_to_reach
from rules.engine.annotations import FreeText, Name, SmallNumber, TurnId, bounded
from rules.engine.commands import ANYONE, GM, PLAYERS, Command, Edit
from rules.engine.decide import offer_for, offers
from rules.engine.entries import Card, Die, Entry, Note, Row, Speech, Telling, Tone
from rules.engine.formats import Record, Records, Upgrade
from rules.engine.forms.fields import (
    NAME_LIMIT,
    PROSE_LIMIT,
    REMOVAL,
    Buttons,
    Field,
    Flag,
    Number,
    Option,
    Pick,
    Picks,
    Text,
    Value,
    capitalized,
    gm_notes,
    labelled,
    named,
    plain_signs,
)
from rules.engine.forms.modifiers import Bonus, Modifiers
from rules.engine.forms.name_lists import Names
from rules.engine.forms.offers import Forecast, Offer, Prospect, Submission
from rules.engine.forms.tips import KindSummary, Tip
from rules.engine.parts import Frozen, Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer, gms_and
from rules.engine.text.blank_text import is_blank
from rules.engine.text.inline_notes import literal, source_of
from rules.engine.text.wording import counted, folded, gist, listed, quoted, signed
from rules.engine.world import GONE, Attached, Draft, World, summary

# fmt: off
__all__ = [  # noqa: RUF022 - by subject
    # The rule set
    "RuleSet", "Kind", "KindSummary", "Tip", "Term", "Badge", "Panel", "Page", "Query", "PER_PAGE",
    "Upgrade", "Records", "Record",
    # What is stored
    "Frozen", "Part", "Attached", "SceneState", "SceneItem", "Exhibit", "Sheet", "RatedSheet",
    "Definition", "DefinedLine", "LineSort", "checked_lines", "SheetLine",
    "rename_in_saved_rolls", "check_method",
    "House", "house_value", "ActorId", "ActorIds", "SceneId", "Name", "FreeText", "SmallNumber",
    "TurnId",
    "FEW", "bounded",
    # Reading and changing it
    "World", "Draft", "Play", "summary", "TableRules", "Picture", "Passage",
    "portrait_of", "emblem_of", "emblem_for", "Emblem", "Backdrop", "backdrop_of",
    # Who may know
    "Viewer", "Audience", "EVERYONE", "GMS", "gms_and", "witnesses", "find_seat",
    # Commands
    "Command", "Edit", "SceneMove", "TurnMove", "AboutCast", "GM", "PLAYERS", "ANYONE", "Refusal",
    "GONE", "Offer", "Forecast", "Submission", "DockForm", "offers", "offer_for",
    # Fields
    "Field", "Text", "Number", "Flag", "Pick", "Picks", "Buttons", "Modifiers", "Names", "Option",
    "Value", "named", "labelled", "capitalized", "gm_notes", "REMOVAL", "NAME_LIMIT", "PROSE_LIMIT",
    # The log
    "Entry", "Telling", "Note", "Speech", "Card", "Row", "Die", "Tone", "spoken", "clue_card",
    # Waits and rolls
    "Wait", "Request", "CAMPAIGN", "open_wait", "to_answer", "take", "lapse", "dormant_in", "Roll",
    "Throw", "Bonus", "SUCCESS_OR_FAILURE", "AddModifier", "tell_roll", "chance_to_reach",
    "chance_to_lead", "Prospect",
    "RollMethod", "Band", "PASS_OR_FAIL", "method_fields", "method_from", "AskForRoll", "AskedRoll",
    "AskedThrow", "Feed",
    # Actors
    "Actor", "PARTY", "new_actor", "own_actor", "retire", "who_acts", "whom_to_address",
    "actor_options", "recipients", "Relationship", "RelationshipForm", "Tie", "Fact",
    # Scenes and episodes
    "Scene", "scene_seen", "scene_with", "unfinished_scene", "change_kind", "choose_cast",
    "awaited_side", "A_PLAYER", "ActionScene", "Reckoning", "episode_on", "close_episode",
    # Time and turns
    "Clock", "MINUTE", "DAY", "moment", "span", "pass_time", "Effect", "end_effect", "count_round",
    "Initiative", "InitiativeRoll", "TurnPlace", "EndTurn", "roll_initiative", "modify_initiative",
    "set_places", "start_when_ready", "next_turn", "in_turn_order",
    # Clocks and tracks
    "Gauge", "GaugeId", "gauges_in", "gauge_options", "move_gauge",
    # Evidence and statements
    "CaseBoard", "case_board",
    "EvidenceId", "evidence_hidden", "discard_evidence", "picture_field", "set_picture",
    "Evidence", "EvidenceCard", "BringEvidence", "evidence_card", "evidence_shown", "show_evidence",
    "Statement", "StatementCard", "MakeStatement", "RecordLine", "statement_card", "on_record",
    "already_recorded", "statements_to_bring", "meaning_fields", "Intent", "INTENTS", "Expression",
    "UNSPOKEN", "MARKS", "Challenge", "show_contradiction", "move_links",
    # Places
    "Board", "BoardForm", "Route", "Layout", "layout", "pins", "place_options", "MOST_PLACES",
    # Bots
    "StockAnswers", "Scarce", "Supply", "ONLY_ONE",
    # Text
    "counted", "listed", "quoted", "signed", "folded", "gist", "is_blank", "plain_signs", "literal",
    "source_of",
]
# fmt: on
