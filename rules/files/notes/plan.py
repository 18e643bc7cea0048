"""All the changes that an import makes, and its account of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from rules.core.cast.actors import MOST_ACTORS, Actor
from rules.core.import_notes import ImportChoices, Origin
from rules.core.journal.notes import JournalNote
from rules.core.kinds.lookup import kind_of
from rules.core.rule_choices import turned_on
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene
from rules.engine.parts import Changes, Frozen
from rules.engine.play import Play
from rules.engine.text.wording import listed, quoted
from rules.files.notes.changes import ties
from rules.files.notes.changes.slots import blank
from rules.files.notes.changes.update import Update
from rules.files.notes.directory import Directory, name_of, sort_of
from rules.files.notes.drafts.drafter import Drafter
from rules.files.notes.guesses.choices import TEXT_TO, Choices, becomes_key, text_key
from rules.files.notes.guesses.columns import Columns
from rules.files.notes.guesses.guesser import Guesser
from rules.files.notes.guesses.sorter import Sorter
from rules.files.notes.items import Item
from rules.files.notes.preview import Difference, Group, Guess, Preview, Question, Row
from rules.files.notes.records import Reading, Record
from rules.files.notes.sorts import NPC, STATEMENT, digest

DELETED = "It was deleted in Parley."
CHANGED_MEANWHILE = "Nothing is imported yet, because there is something new to decide."

Progress = Callable[[str, float], None]  # given a stage, and how much of it is done


class Answers(Frozen):
    choices: Mapping[str, str] = {}
    agreed: frozenset[str] = frozenset()  # tokens of questions
    # Those that the GM was shown. Given these, any other question stops the import.
    shown: frozenset[str] | None = None


class Plan(NamedTuple):
    changes: Changes
    preview: Preview
    obstacle: str  # why it cannot be imported as it is


class Planner:
    def __init__(self, play: Play, answers: Answers, progress: Progress) -> None:
        self._play, self._answers, self._progress = play, answers, progress
        self._choices = Choices(answers.choices, ImportChoices.of(play).made)
        self._guesser = Guesser(play)
        self._columns = Columns(self._guesser, self._choices)
        self._sorter = Sorter(self._guesser, self._choices, self._columns)
        self._directory = Directory(play.base)
        self._items: list[Item] = []
        self._questions: list[Question] = []

    def plan(self, reading: Reading) -> Plan:
        play, book = self._play, Rulebook.of(self._play)
        self._items = self._sorter.sorted(reading.records, play.filed(Origin))
        self._find_things()
        self._draft()
        self._update()
        if (made := self._choices.remembered) != ImportChoices.of(play).made:
            play.change(ImportChoices.of(play), made=made)
        groups: defaultdict[str, list[Item]] = defaultdict(list)
        for item in self._items:
            groups[item.group].append(item)
        preview = Preview(
            tuple(self._group(name, items) for name, items in groups.items()),
            self._sorter.options,
            TEXT_TO,
            self._columns.shown,
            tuple(self._questions),
            reading.skipped,
            turned_on(book.in_use(play.base), book.in_use(play)),
        )
        return Plan(play.changes, preview, self._obstacle())

    def _obstacle(self) -> str:
        play, shown = self._play, self._answers.shown
        if len(play.filed(Actor)) > max(MOST_ACTORS, len(play.base.filed(Actor))):
            return f"A campaign holds up to {MOST_ACTORS:,} actors. Skip some of these."
        is_unasked = shown is not None and any(q.token not in shown for q in self._questions)
        return CHANGED_MEANWHILE if is_unasked else ""

    def _tracked(self, stage: str, items: list[Item]) -> Iterator[Item]:
        for number, item in enumerate(items):
            self._progress(stage, number / len(items))
            yield item

    @property
    def _live(self) -> list[Item]:
        return [item for item in self._items if item.status != "skipped"]

    def _find_things(self) -> None:
        """Gives each item a part: the one that it made before, one of its name, or a new one."""
        play, taken = self._play, set[str]()
        for item in self._live:
            thing = item.origin.thing if item.origin else ""
            if sort_of(play.part(thing)) is item.sort and thing not in taken:
                item.thing = thing
                taken.add(thing)
        # A part that one note made is not matched to another note, though it may be to a row.
        owned = {(origin.thing, bool(origin.row)) for origin in play.filed(Origin)}
        for item in (item for item in self._live if not item.thing):
            alike = self._directory.every(item.sort, item.name)
            free = (
                id for id in alike if id not in taken and (id, bool(item.record.row)) not in owned
            )
            item.thing = next(free, "")
            taken.add(item.thing)
            if not item.thing:
                self._start_afresh(item)
        for item in self._live:
            self._directory.add(item.sort, item.name, item.thing)

    def _start_afresh(self, item: Item) -> None:
        play, origin = self._play, item.origin
        old = play.part(origin.thing) if origin else None
        if origin and not (was := sort_of(old)):
            if not self._ask(item, [Difference("Import it again", DELETED, "", "")]):
                item.skip(DELETED)
                return
        elif origin and was and was is not item.sort:
            left = origin.fields.get("notes", ("", digest("")))[1]
            if isinstance(old, JournalNote) and not old.shared and digest(old.text) == left:
                play.remove(old)
            else:
                item.remarks.append(f"The {was.noun} that it became before stays in the campaign.")
        item.thing, item.status = play.new_id(), "new"

    def _draft(self) -> None:
        play, sorter = self._play, self._sorter
        drafter = Drafter(
            play.base, self._guesser, self._columns, self._directory, self._add_speaker
        )
        # The list grows by the speakers whom statements bring.
        for item in self._tracked("Sorting the notes", self._items):
            if item.status != "skipped":
                is_row = item.record.row and not item.record.name
                drafter.draft(item, sorter.name_of_row(item) if is_row else None)
            if item.sort is STATEMENT and item.status == "new" and "speaker" not in item.values:
                item.skip("A statement needs a speaker, and it names none.")
        ties.add_linked(self._live, self._directory, self._columns)
        ties.add_speakers(play.base, self._live)

    def _add_speaker(self, statement: Item, name: str) -> str:
        record = Record(statement.record.source, name, statement.record.row)
        item = Item(record, digest(statement.key, name), statement.group, NPC.key, NPC.key, name)
        item.thing, item.status, item.is_implied = self._play.new_id(), "new", True
        item.remarks.append(f"Nobody is called {quoted(name)}, so an NPC of that name is added.")
        self._items.append(item)
        self._directory.add(NPC, name, item.thing)
        return item.thing

    def _update(self) -> None:
        """New things come first, since the others may name them, and ties last."""
        play, live = self._play, self._live
        updates = {item: Update(play, item, self._guesser.ratings) for item in live}
        for item in self._tracked("Making what is new", [i for i in live if i.status == "new"]):
            play.put(blank(play, item.sort, item.thing, item.name))
            for change in list(updates[item].field_changes(None)):
                change.make()
        wanted = {tie for item in live for tie in item.ties}
        of_fields, of_ties = [], []
        for item in self._tracked("Comparing with the campaign", live):
            update = updates[item]
            fields = [] if item.status == "new" else [*update.field_changes(self._covered(item))]
            tied = [*update.tie_changes(wanted)]
            asked = [change.asked for change in (*fields, *tied) if change.asked]
            is_agreed = bool(asked) and self._ask(item, asked)
            of_fields += [change for change in fields if is_agreed or not change.asked]
            of_ties += [change for change in tied if is_agreed or not change.asked]
            if item.may_be_another and asked and not is_agreed:
                item.skip("A note of that name came from another folder, and is left as it is.")
        # What leaves a scene makes room for what comes into it.
        for change in (*of_fields, *sorted(of_ties, key=lambda change: not change.frees_room)):
            change.make()
        for item in self._live:
            play.put(updates[item].origin())

    def _covered(self, item: Item) -> set[str] | None:
        if not item.record.row:
            return None
        headings, meant = self._sorter.headings[item.group], self._guesser.ratings.meant
        fields = {self._columns.field(item.sort, heading) for heading in headings}
        return fields | {"more"} | {rating.key for f in fields for rating in meant.get(f, ())}

    def _ask(self, item: Item, differences: list[Difference]) -> bool:
        token = digest(item.key, differences)
        is_agreed = token in self._answers.agreed
        self._questions.append(Question(token, item.name, item.where, (*differences,), is_agreed))
        return is_agreed

    def _group(self, name: str, items: list[Item]) -> Group:
        key, rows = digest(name), tuple(map(self._row, items))
        becomes = {item.becomes for item in items if not item.is_implied}
        texts = {row.text.value for row in rows if row.text}
        return Group(
            name.rstrip("/") or "In no folder",
            self._guess(becomes_key(key), _only(becomes), self._sorter.options),
            self._guess(text_key(key), _only(texts), TEXT_TO) if texts else None,
            rows,
        )

    def _row(self, item: Item) -> Row:
        becomes = self._guess(becomes_key(item.key), item.becomes, self._sorter.options)
        return Row(
            item.name or item.where,
            item.where,
            item.sort.key,
            item.status,
            None if item.is_implied else becomes,
            self._guess(text_key(item.key), item.text_goes, TEXT_TO) if item.text_goes else None,
            "" if item.status == "skipped" else self._details(item),
            tuple(dict.fromkeys(item.remarks)),
        )

    def _guess(self, key: str, value: str, options: Mapping[str, str]) -> Guess:
        chosen = self._choices.now(key, options)
        return Guess(key, chosen or value, bool(chosen))

    def _details(self, item: Item) -> str:
        """What was made of its links and properties, so that a wrong guess can be seen."""
        play, found = self._play, defaultdict[str, list[str]](list)
        if isinstance(scene := play.part(item.thing), Scene):
            found["Kind"] = [kind_of(play, scene).name]
            found["Areas"] = [place.label for place in kind_of(play, scene).places(play, scene)]
        if "speaker" in item.values:
            found["Speaker"] = [name_of(play.part(str(item.values["speaker"].value)))]
        for tie in (tie for tie in item.ties if ties.holds(play, tie)):
            if tie.source == item.thing:
                found[tie.relation.capitalize()].append(name_of(play.part(tie.target)))
            elif tie.target == item.thing:
                found[_FROM_TARGET[tie.relation]].append(name_of(play.part(tie.source)))
        said = (f"{label}: {listed(names)}" for label, names in found.items() if names)
        return " · ".join((*said, *(["With a picture"] if "picture" in item.values else [])))


_FROM_TARGET = {"in": "With", "contradicts": "Contradicted by", "supports": "Supported by"}


def _only(values: set[str]) -> str:
    return next(iter(values)) if len(values) == 1 else ""
