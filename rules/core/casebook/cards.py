"""Statements and evidence as cards, each built up from what its viewer may know."""

from collections.abc import Collection

from rules.core.casebook.bring_evidence import BringEvidence, evidence_to_bring
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import contradiction
from rules.core.casebook.record import statements_to_bring
from rules.core.casebook.sightings import in_order_learned
from rules.core.casebook.statements import INTENTS, UNSPOKEN, Statement, on_record, unsaid
from rules.core.cast.actors import Actor
from rules.core.scenes.scene import Scene, scene_seen
from rules.engine.parts import Frozen
from rules.engine.seats import Viewer
from rules.engine.world import World


class Meaning(Frozen):
    """What only the GM and the speaker's player know."""

    only: str
    intent: str
    truth: str
    tell: str


class Objection(Frozen):
    """A clue, or another statement, that contradicts a statement."""

    id: str
    name: str
    emblem: str
    held: bool  # only the GM sees one that the players have not made
    is_refuted: bool  # by the statement, as the plot has it. Only the GM is told which is wrong.


class StatementCard(Frozen):
    id: str
    speaker: str
    colour: int
    text: str
    form: str  # what it is, unless it is words
    said: bool
    exposed: bool
    unshaken: bool
    consistent: bool
    tell: str
    links: tuple[Objection, ...]
    meaning: Meaning | None
    can_confront: bool


class EvidenceCard(Frozen):
    id: str
    name: str
    detail: str
    source: str
    shown: bool
    notes: str
    contradicts: int
    emblem: str


class CaseBoard(Frozen):
    statements: tuple[StatementCard, ...]
    evidence: tuple[EvidenceCard, ...]
    can_bring_statements: bool
    can_bring_evidence: bool


def case_board(
    world: World, viewer: Viewer, scene: Scene, *, with_hidden: bool = False
) -> CaseBoard:
    """A scene's record and evidence. `with_hidden` adds, for a GM, what is still to come out."""
    sees_all = with_hidden and viewer.is_gm
    listed = (*on_record(world, scene.id), *(unsaid(world, scene) if sees_all else ()))
    statements = tuple(
        statement_card(world, viewer, each, each.held_against(world, scene.id)) for each in listed
    )
    evidence = tuple(
        evidence_card(viewer, item, statements, shown=shown)
        for item in in_order_learned(world, viewer, world.filed(Evidence, scene.id))
        if (shown := scene.id in item.shown_in) or sees_all
    )
    may_bring = viewer.role in BringEvidence.roles and scene_seen(world, viewer) == scene
    return CaseBoard(
        statements,
        evidence,
        can_bring_statements=any(statements_to_bring(world, viewer, scene.id)),
        can_bring_evidence=may_bring and any(evidence_to_bring(world, viewer, scene.id)),
    )


def statement_card(
    world: World, viewer: Viewer, statement: Statement, held: Collection[Evidence | Statement]
) -> StatementCard:
    speaker = world.need(Actor, statement.speaker)
    knowers = speaker.confidants
    intent = "Intent not yet set" if statement.awaits_intent else INTENTS[statement.intent]
    meaning = Meaning(knowers.label(world), intent, statement.truth, statement.tell)
    marks = {mark for mark, finders in statement.marks.items() if viewer.hears(finders)}
    linked = statement.against(world) if viewer.is_gm else held
    return StatementCard(
        statement.id,
        speaker.name,
        speaker.colour,
        statement.text,
        UNSPOKEN.get(statement.form, ""),
        said=statement.heard_by is not None,
        exposed="exposed" in marks,
        unshaken="unshaken" in marks and "exposed" not in marks,
        consistent="consistent" in marks and not held,
        tell=statement.tell if "tell" in marks else "",
        links=tuple(_objection(world, statement, item, held=item in held) for item in linked),
        meaning=meaning if viewer.hears(knowers) else None,
        can_confront=viewer.role == "player" and not speaker.obeys(viewer),
    )


def _objection(
    world: World, statement: Statement, item: Evidence | Statement, *, held: bool
) -> Objection:
    if isinstance(item, Evidence):
        return Objection(item.id, item.name, item.shown_emblem, held, is_refuted=False)
    link = None if held else contradiction(world, statement.id, item.id)
    is_refuted = link is not None and link.target == item.id
    return Objection(item.id, item.cited(world), "", held, is_refuted)


def evidence_card(
    viewer: Viewer, item: Evidence, statements: Collection[StatementCard], *, shown: bool
) -> EvidenceCard:
    links = [link.id for card in statements if card.said for link in card.links if link.held]
    notes = item.notes if viewer.is_gm else ""
    return EvidenceCard(
        item.id,
        item.name,
        item.detail,
        item.remark("source", viewer.hears),
        shown,
        notes,
        links.count(item.id),
        item.shown_emblem,
    )
