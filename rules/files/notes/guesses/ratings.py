"""What an NPC's sheets can hold, by the labels that the sheets themselves give it."""

from collections import defaultdict

from rules.core.cast.actors import Actor
from rules.core.cast.sheet_commands import sheets_of
from rules.core.cast.sheets import Sheet
from rules.engine.forms.fields import Field, Number, Pick, Text, Value
from rules.engine.parts import Frozen
from rules.engine.refusal import Refusal
from rules.engine.world import Draft, World
from rules.files.notes.sorts import heading_key, name_key

RATING = "rating:"


class Rating(Frozen):
    sheet: type[Sheet]
    field: Field  # as a new NPC has it

    @property
    def key(self) -> str:
        return f"{RATING}{self.sheet.tag()}:{self.field.name}"

    @property
    def label(self) -> str:
        return f"{self.field.label} ({self.sheet.title})"

    def understood(self, written: str) -> Value:
        """As its form would send it. Raises a `Refusal` if it does not fit."""
        sent = written.removesuffix(".0") if isinstance(self.field, Number) else written
        if isinstance(self.field, Pick):
            options = (o.value for o in self.field.options if name_key(o.label) == name_key(sent))
            sent = next(options, sent)
        try:
            cleaned = self.field.clean(sent)
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(self.field.label, self.label, 1)) from refusal
        return cleaned if isinstance(cleaned, int) else sent


class Ratings:
    """A label that several sheets have stands for all of them, unless it names its sheet."""

    def __init__(self, world: World) -> None:
        npc = Actor("", 1, id="npc")
        world = Draft(world, [npc])
        alike: defaultdict[str, list[Rating]] = defaultdict(list)
        for sheet in sheets_of(world, npc):
            for field in sheet.fields(world):
                if isinstance(field, Number | Pick | Text):
                    alike[heading_key(field.label)].append(Rating(type(sheet), field))
        self.each = {rating.key: rating for group in alike.values() for rating in group}
        self.meant = {key: [rating] for key, rating in self.each.items()}
        self.labels: dict[str, str] = {}
        self.by_heading: dict[str, str] = {}
        for heading, group in sorted(alike.items()):
            if group[1:]:
                self.meant[RATING + heading] = group
                self.labels[RATING + heading] = f"{group[0].field.label} (every sheet)"
            for rating in group:
                label, key = rating.field.label, RATING + heading if group[1:] else rating.key
                self.labels[rating.key] = rating.label
                self.by_heading |= {
                    heading: key,
                    heading_key(label.partition("(")[0]): key,
                    heading_key(rating.label): rating.key,
                    heading_key(f"{rating.sheet.title} {label}"): rating.key,
                }
