"""From a record to the values and ties that it asks for. Whatever has no field is kept as notes."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from rules.core.import_notes import NotedTie
from rules.core.rulebook import Rulebook
from rules.engine.forms.fields import CONTROL, NAME_LIMIT, NOTES_LIMIT
from rules.engine.refusal import Refusal
from rules.engine.text.wording import counted, listed, quoted
from rules.engine.world import World
from rules.files.notes import markup
from rules.files.notes.changes.ties import LISTS, tie_for
from rules.files.notes.directory import Directory
from rules.files.notes.drafts.values import name_limit, understood
from rules.files.notes.guesses.choices import SKIP, TO_NOTES, TO_PLAYERS
from rules.files.notes.guesses.columns import Columns
from rules.files.notes.guesses.guesser import Guesser
from rules.files.notes.items import Item, Wanted
from rules.files.notes.records import Property
from rules.files.notes.sorts import HANDOUT, NPC, SCENE, STATEMENT, name_key

ROOM_TO_EDIT = 2000  # characters
KEPT = "It is kept in the GM's notes."
THE_PARTY = ("party", "the party", "pcs", "the pcs", "players", "the players", "everyone")
# A line of a note's text never fills these, since players would read it.
FROM_PROPERTIES_ONLY = ("name", "title", "description", "picture", "notes", SKIP)


class Drafter:
    """`add_speaker` makes an NPC of a name that nobody has, and returns its id."""

    def __init__(
        self,
        world: World,
        guesser: Guesser,
        columns: Columns,
        directory: Directory,
        add_speaker: Callable[[Item, str], str],
    ) -> None:
        self._world, self._guesser, self._columns = world, guesser, columns
        self._directory, self._add_speaker = directory, add_speaker

    def draft(self, item: Item, name_cell: Property | None) -> None:
        sort, text = item.sort, item.record.text.strip()
        if name_cell:
            self._columns.field(sort, name_cell.heading, name_cell.value, usual="name")
        for each in item.record.properties:
            says_sort = self._guesser.only_says_sort(each, sort)
            if each.value.strip() and each is not name_cell and not says_sort:
                self._take(item, each)
        # Someone whom a scene's secrets mention is not therefore in it.
        for each in markup.stated(markup.public(text) if sort is SCENE else text):
            self._take_stated(item, each)
        if sort is SCENE:
            self._settle_scene(item)
        elif sort is STATEMENT and "speaker" not in item.values:
            self._find_speaker(item)
        text = self._place_text(item, self._take_passage(item, self._take_picture(item, text)))
        self._settle_name(item)
        self._settle_notes(item, text)

    def _take(self, item: Item, each: Property) -> None:
        value = each.value.strip()
        field = self._columns.field(item.sort, each.heading, value)
        if field == SKIP or (field == "name" and name_key(value) == item.called):
            return
        if field == "notes" and self._guesser.field(item.sort, each.heading) == "notes":
            item.leftovers.append(value)
        # A note's name is its file's, and a field holds one value.
        elif field in ("notes", *item.values) or (field == "name" and item.sort is not STATEMENT):
            _keep(item, each.heading, value)
        elif faults := self._fill(item, field, each):
            _keep(item, each.heading, value)
            item.remarks.append(" ".join((*faults, KEPT)))

    def _take_stated(self, item: Item, each: Property) -> None:
        """A line such as "Cast: Hob". It stays in the text, so a misfit needs no remark."""
        guess = self._guesser.field(item.sort, each.heading)
        if guess and guess not in (*FROM_PROPERTIES_ONLY, *item.values, *item.stated):
            field = self._columns.field(item.sort, each.heading, each.value)
            if field not in FROM_PROPERTIES_ONLY:
                self._fill(item, field, each, is_sure=False)

    def _fill(self, item: Item, field: str, each: Property, *, is_sure: bool = True) -> list[str]:
        """Returns what does not fit."""
        value, faults = each.value.strip(), []
        if field in LISTS:
            return self._fill_list(item, field, each)
        ratings = {rating.key: rating for rating in self._guesser.ratings.meant.get(field, ())}
        for key in ratings or (field,):
            try:
                if ratings:
                    meant: object = ratings[key].understood(value)
                else:
                    meant = self._meant(item, key, value, is_sure)
                item.values.setdefault(key, Wanted(meant, value))
            except Refusal as refusal:
                item.unfit.add(key)
                faults.append(str(refusal))
        return faults

    def _meant(self, item: Item, field: str, value: str, is_sure: bool) -> object:
        if field == "zones":
            return tuple({name_key(name): name for name in markup.names(value)}.values())
        if field != "speaker":
            return understood(self._world, self._guesser, item.sort, field, value)
        name = next(iter(markup.links(value)), value)
        if id := self._directory.find(NPC, name, loosely=True):
            return id
        if not is_sure:
            raise Refusal("It names nobody.")
        return self._add_speaker(
            item, str(understood(self._world, self._guesser, NPC, "name", name))
        )

    def _fill_list(self, item: Item, field: str, each: Property) -> list[str]:
        def tie(name: str) -> NotedTie | None:
            return tie_for(self._directory, item, field, name, loosely=True)

        names = [each.value] if tie(each.value) else markup.names(each.value)
        ties = {name: tie(name) for name in names if name_key(name) not in THE_PARTY}
        item.ties += filter(None, ties.values())
        unknown = [quoted(name) for name, found in ties.items() if not found]
        if len(unknown) < len(ties):
            item.stated.add(field)
        elif field == "place" and names[1:] and self._holds_places(item, each):
            return []
        nouns = " or ".join(sort.noun for sort in LISTS[field].sorts)
        return [f"{each.heading}: no {nouns} is called {listed(unknown)}."] if unknown else []

    def _holds_places(self, item: Item, each: Property) -> bool:
        """A crime scene's "Places" are those to search, if the story has no places so called."""
        kinds = (self._guesser.kind(p.value) for p in item.record.properties)
        has_room = any(kind and kind.most_places for kind in kinds)
        return has_room and "zones" not in item.values and not self._fill(item, "zones", each)

    def _settle_scene(self, item: Item) -> None:
        zones, kinds = item.values.get("zones"), Rulebook.of(self._world).kinds
        if chosen := item.scene_kind:
            item.values["kind"] = Wanted(chosen, kinds[chosen].name)
        elif "kind" not in item.values and (
            likely := self._guesser.likely_kind(item.name, has_zones=bool(zones))
        ):
            item.values["kind"] = Wanted(likely.key, likely.name)
        stated = item.values.get("kind")
        kind = kinds[str(stated.value)] if stated else self._guesser.kinds[0]
        if not zones:
            return
        names = cast("tuple[str, ...]", zones.value)
        if len(names) > kind.most_places or any(len(name) > NAME_LIMIT for name in names):
            room = f"up to {kind.most_places}, of {NAME_LIMIT} characters each"
            room = room if kind.most_places else "none"
            item.remarks.append(f"Areas: a {kind.name} has {room}. {KEPT}")
            _keep(item, "Areas", item.values.pop("zones").written)
            item.unfit.add("zones")

    def _find_speaker(self, item: Item) -> None:
        """The first person that its text links to, or whose name its folder has."""
        for name in (*markup.links(item.record.text), *item.record.folders[-1:]):
            if id := self._directory.find(NPC, name):
                item.values["speaker"] = Wanted(id, name)
                return

    def _take_picture(self, item: Item, text: str) -> str:
        """Takes the first public picture out of the text, as the portrait or picture."""
        if "picture" not in item.sort.fields or "picture" in item.values:
            return text
        first = markup.PICTURE.search(markup.public(text))
        purpose = "Portrait" if item.sort is NPC else "Picture"
        if not (first and self._columns.uses(item.sort, "The first picture", purpose, item.name)):
            return text
        item.values["picture"] = Wanted(first["key"], first[0])
        return re.sub(
            rf"^{re.escape(first[0])}[ \t]*$\n?", "", text, count=1, flags=re.MULTILINE
        ).strip()

    def _take_passage(self, item: Item, text: str) -> str:
        """Takes the first part of a scene's text that is marked to be read aloud."""
        if item.sort is not SCENE or "description" in item.values or item.text_to == TO_PLAYERS:
            return text
        block, words = markup.read_aloud(text)
        if not (words and self._columns.uses(SCENE, "Boxed text", "To read aloud", words)):
            return text
        if self._fill(item, "description", Property("", words)):
            return text
        return text.replace(block, "", 1).strip()

    def _place_text(self, item: Item, text: str) -> str:
        """Returns what is left of it for the GM's notes."""
        sort = item.sort
        if not text or not ("description" in sort.fields or sort is STATEMENT):
            return text
        lacks_words = sort is STATEMENT and "name" not in item.values
        item.text_goes = item.text_to or (
            TO_PLAYERS if lacks_words or sort is HANDOUT else TO_NOTES
        )
        if item.text_goes == TO_NOTES:
            return text
        if sort is STATEMENT:
            if words := markup.first_words(text):
                self._fill(item, "name", Property("", words))
            is_all = "name" in item.values and words == markup.unquoted(text.lstrip("> "))
            return "" if is_all else text
        shown, secrets = markup.split_secrets(text)
        if not shown:
            return text
        before = item.values.pop("description", None)
        whole = f"{before.written}\n\n{shown}" if before else shown
        if faults := self._fill(item, "description", Property("", whole)):
            item.remarks.append(" ".join((*faults, KEPT)))
            item.values |= {"description": before} if before else {}
            return text
        return secrets

    def _settle_name(self, item: Item) -> None:
        if "name" in item.values:
            return
        sort = item.sort
        if faults := self._fill(item, "name", Property("", item.name)):
            _keep(item, sort.field_label("name"), item.name)
            safe = re.sub(r"%%|<!--|\[!|^[-+\s]+", "", item.name).strip()
            short = safe[: name_limit(sort) - 1].rstrip() + "…"
            for stand_in in (short if short[:-1] != safe else f"{safe} ({sort.noun})", sort.label):
                self._fill(item, "name", Property("", stand_in))
            called = quoted(item.values["name"].written)
            item.remarks.append(f"{faults[0]} It is called {called}. The GM's notes have it all.")

    def _settle_notes(self, item: Item, text: str) -> None:
        notes = CONTROL.sub("", "\n\n".join(filter(None, (text, *item.leftovers))))
        if not notes:
            return
        more = markup.pieces(notes, NOTES_LIMIT - ROOM_TO_EDIT)
        if item.sort not in (HANDOUT, STATEMENT):
            item.values["notes"] = Wanted(more[0], more.pop(0))
        elif self._add_inline(item, notes):
            return
        if more:
            item.values["more"] = Wanted(tuple(more), "\n\n".join(more))
            where = f"{counted(len(more), 'note')} in the GM's journal"
            item.remarks.append(f"It has no room for all its notes, which go on in {where}.")

    def _add_inline(self, item: Item, notes: str) -> bool:
        """A handout or a statement has no field for notes, so they become an inline GM's note."""
        field, gap = ("description", "\n\n") if item.sort is HANDOUT else ("truth", " ")
        before = item.values[field].written if field in item.values else ""
        lines = notes.split("\n") if item.sort is HANDOUT else [" ".join(notes.split())]
        whole = f"{before}{gap}> [!gm] " + "\n> ".join(lines)
        with suppress(Refusal):
            meant = understood(self._world, self._guesser, item.sort, field, whole)
            item.values[field] = Wanted(meant, whole.strip())
            return True
        return False


def _keep(item: Item, heading: str, value: str) -> None:
    gap = "\n" if "\n" in value else " "
    item.leftovers.append(f"**{heading.strip().rstrip(':')}:**{gap}{value}" if heading else value)
