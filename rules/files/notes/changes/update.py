"""Bringing one thing into line with its note, by comparing both with what the last import left."""

from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import NamedTuple

from rules.core.cast.actors import Actor
from rules.core.import_notes import NotedTie, Origin
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.text.wording import quoted
from rules.files.notes.changes import ties
from rules.files.notes.changes.slots import FIXED_AT_THE_START, Slot, is_known, slot_for
from rules.files.notes.directory import name_of, sort_of
from rules.files.notes.guesses.ratings import Ratings
from rules.files.notes.items import Item, Wanted
from rules.files.notes.preview import Difference
from rules.files.notes.sorts import digest

SEEN = "Players can see this."
IN_PLAY = "Players may notice this."
EDITED = "This was written or edited in Parley."
ANOTHER = "This came from another file of the same name."
PLAYED = "This is a player character."
_VERBS = {"in": "is in", "contradicts": "contradicts", "supports": "supports"}


class Change(NamedTuple):
    make: Callable[[], None]
    asked: Difference | None = None
    frees_room: bool = False


class Update:
    """The changes that an item calls for. What is not made is found again by the next import."""

    def __init__(self, play: Play, item: Item, ratings: Ratings) -> None:
        self._play, self._item, self._ratings = play, item, ratings
        origin = item.origin if item.origin and item.origin.thing == item.thing else None
        self._fields = dict(origin.fields) if origin else {}
        self._ties = dict.fromkeys(origin.ties if origin else ())

    def field_changes(self, covered: Container[str] | None) -> Iterator[Change]:
        """For a row, `covered` has the fields that its table has columns for. Others are kept."""
        item = self._item
        dropped = (
            field
            for field in self._fields
            if field not in (*item.values, *item.unfit, "speaker")
            if covered is None or field in covered
        )
        # The kind comes before the zones, which it keeps.
        for field in sorted((*item.values, *dropped), key=lambda f: (f != "name", f != "kind")):
            wanted = item.values.get(field)
            if wanted and self._fields.get(field, ("",))[0] == digest(wanted.written):
                continue
            slot = slot_for(item.sort, field, self._ratings)
            if slot and (change := self._field_change(slot, wanted)):
                yield change

    def tie_changes(self, wanted_by_any: Container[NotedTie]) -> Iterator[Change]:
        """A tie that the GM has removed in Parley stays removed, and one added there stays."""
        own = set(self._item.ties)
        for tie in [tie for tie in self._ties if tie not in own]:
            if tie in wanted_by_any or not ties.holds(self._play.base, tie):
                del self._ties[tie]
            elif change := self._tie_change(tie, on=False):
                yield change
        for tie in [tie for tie in self._item.ties if tie not in self._ties]:
            if ties.holds(self._play.base, tie):
                self._ties[tie] = None
            elif change := self._tie_change(tie, on=True):
                yield change

    def origin(self) -> Origin:
        item, before = self._item, self._item.origin
        return Origin(
            id=before.id if before else self._play.new_id(),
            thing=item.thing,
            source=item.record.source,
            row=item.record.row,
            called=item.called,
            content=item.content,
            guess=item.guess or (before.guess if before else ""),
            becomes=item.becomes,
            text_to=item.text_to,
            fields=self._fields,
            ties=tuple(self._ties),
        )

    def _field_change(self, slot: Slot, wanted: Wanted | None) -> Change | None:
        play, item, part = self._play, self._item, self._part()
        if item.status == "new":
            return Change(partial(self._write, slot, wanted))
        now, empty = slot.read(play, part), slot.empty(play, part)
        value = wanted.value if wanted else empty
        if now == value:
            self._remember(slot, wanted)
            return None
        if slot.field in FIXED_AT_THE_START and is_known(play, part):
            item.remarks.append(f"{slot.label}: the scene has started, so this is left as it is.")
            return None
        left = self._fields[slot.field][1] if slot.field in self._fields else digest(empty)
        reasons = {
            EDITED: digest(now) != left,
            SEEN: slot.is_seen(play, part),
            ANOTHER: item.may_be_another,
            PLAYED: isinstance(part, Actor) and part.pc,
        }
        reason = " ".join(reason for reason, applies in reasons.items() if applies)
        new = slot.in_words(play, value)
        asked = Difference(slot.label, reason, slot.in_words(play, now), new) if reason else None
        return Change(partial(self._write, slot, wanted), asked)

    def _write(self, slot: Slot, wanted: Wanted | None) -> None:
        part = self._part()
        slot.write(self._play, part, wanted.value if wanted else slot.empty(self._play, part))
        self._remember(slot, wanted)
        self._note_change()

    def _remember(self, slot: Slot, wanted: Wanted | None) -> None:
        if wanted:
            left = slot.read(self._play, self._part())
            self._fields[slot.field] = (digest(wanted.written), digest(left))
        else:
            del self._fields[slot.field]

    def _tie_change(self, tie: NotedTie, *, on: bool) -> Change | None:
        play = self._play
        ends = (play.part(tie.source), play.part(tie.target))
        if not all(map(sort_of, ends)):
            return None
        try:
            ties.check_changeable(play, tie)
        except Refusal as refusal:
            self._item.remarks.append(str(refusal))
            return None
        asked = None
        if ties.is_seen(play, tie):
            source, target = (quoted(name_of(end)) for end in ends)
            label = f"{source} {_VERBS[tie.relation]} {target}"
            asked = Difference(label, IN_PLAY, *(("No", "Yes") if on else ("Yes", "No")))
        return Change(partial(self._set_tie, tie, on=on), asked, frees_room=not on)

    def _set_tie(self, tie: NotedTie, *, on: bool) -> None:
        try:
            ties.set_tie(self._play, tie, on=on)
        except Refusal as refusal:
            self._item.remarks.append(str(refusal))
            return
        if on:
            self._ties[tie] = None
        else:
            del self._ties[tie]
        self._note_change()

    def _note_change(self) -> None:
        if self._item.status == "unchanged":
            self._item.status = "updated"

    def _part(self) -> Part:
        return self._play.need(self._item.sort.part, self._item.thing)
