"""Parts that were imported while their rule set was not installed are checked once it is."""

import logging
from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from django.db.models import Q, QuerySet
from msgspec import json

from rules.codec import encode
from rules.core.cast.actors import Actor
from rules.core.missing_rule_sets import UNCHECKED, ForeignPart, UncheckedPart
from rules.core.rulebook import RuleSet
from rules.core.scenes.scene import Scene
from rules.engine.decide import Outcome
from rules.engine.formats import Record
from rules.engine.parts import Changes, Part
from rules.engine.refusal import Refusal
from rules.engine.world import StoredWorld
from rules.files.bounds import check_bounds
from rules.files.faults import BadFile, Faults
from rules.files.references import loose_ends
from rules.files.trial import Trial, check_fixed_choice
from rules.files.upgrades import NEWER, Placed, upgraded_records
from rules.registry import RULEBOOK
from tables.live.pages.frames import region_html
from tables.models import PartRecord
from tables.storage.chance import REAL_CHANCE
from tables.storage.reading import news_since
from tables.storage.site import store_after
from tables.transfer.exports.reader import LAX_PARTS, PART_ID
from tables.transfer.progress import Report, unwatched
from tables.transfer.worker_process import in_own_process

logger = logging.getLogger(__name__)

STAGE = "Trying it out"
OTHER = "The rest of the campaign"


def check_imported_parts() -> None:
    """When the site starts. Those that fail stay as they are, and are tried again next time."""
    for campaign in set(_due().filter(campaign__deleted=False).values_list("campaign", flat=True)):
        try:
            in_own_process(partial(check_parts_of, campaign), unwatched)
        except BadFile as faults:
            _log(campaign, faults)


def check_parts_of(campaign: str, report: Report) -> None:
    for rules in RULEBOOK.sets:
        while _due(rules).filter(campaign=campaign).exists() and (
            news := news_since(campaign, None)
        ):
            world = StoredWorld(RULEBOOK, filter(None, news.outcome.changes.values()))
            try:
                changes = _checked(world, rules, report)
            except BadFile as faults:
                _log(campaign, faults)
                break
            if not changes or store_after(campaign, news.version, Outcome(changes)):
                break


def _due(*sets: RuleSet) -> QuerySet[PartRecord]:
    starts = (Q(key__startswith=f"{UNCHECKED}:{rules.key}:") for rules in sets or RULEBOOK.sets)
    return PartRecord.objects.filter(reduce(or_, starts))


def _log(campaign: str, faults: BadFile) -> None:
    logger.warning(
        "Parts that were imported into campaign %s stay out of play: %s", campaign, faults.faults
    )


def _checked(world: StoredWorld, rules: RuleSet, report: Report) -> Changes:
    """Checks a rule set's parts as an import would. It changes the world that it is given."""
    unchecked, faults, places = world.filed(UncheckedPart, rules.key), Faults(), {}
    changes: Changes = {part.id: None for part in unchecked}
    for place, record in _upgraded(world, rules, unchecked):
        with faults.at(place):
            part = LAX_PARTS.decode(json.encode(record))
            if type(part) not in rules.stored or not PART_ID.fullmatch(part.id):
                raise Refusal(f"it is no part of {rules.name}.")
            if world.part(part.id):
                raise Refusal("the campaign has another part with that id.")
            check_bounds(part)
            world.commit({part.id: part})
            changes[part.id], places[part.id] = part, place
    for id, place in places.items():
        for fault in loose_ends(world, world.need(Part, id)):
            faults.add(place, fault)
    faults.raise_any()
    scenes = {scene.id: scene.id for scene in world.filed(Scene) if scene.system == rules.key}
    actors = {actor.id: actor.id for actor in world.filed(Actor)}
    trial = Trial(world, places | scenes | actors, region_html, partial(report, STAGE))
    trial.run(check_fixed_choice)
    return changes


def _upgraded(
    world: StoredWorld, rules: RuleSet, unchecked: Sequence[UncheckedPart]
) -> list[Placed]:
    """An upgrade sees the whole campaign, and only its own records are taken from it."""
    faults, own = Faults(), []
    for part in unchecked:
        with faults.at(part.id):
            own.append((part.id, json.decode(part.record, type=Record)))
    faults.raise_any()
    written = max((part.format for part in unchecked), default=1)
    if written > RULEBOOK.formats[rules.key]:
        raise BadFile(NEWER)
    others = [
        (OTHER, json.decode(encode(p), type=Record))
        for p in world
        if not isinstance(p, ForeignPart)
    ]
    records = upgraded_records([*own, *others], rules.upgrades[written - 1 :], REAL_CHANCE.new_id)
    return [(place or rules.name, record) for place, record in records if place != OTHER]
