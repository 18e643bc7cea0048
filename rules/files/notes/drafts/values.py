"""A value as its field would take it from a form. One that does not fit raises a `Refusal`."""

from typing import cast

from rules.core.casebook.statements import INTENTS
from rules.core.cast.actor_commands import ActorName
from rules.core.journal.handouts import TEXT_LIMIT
from rules.core.scenes.opening import opening_fields
from rules.core.scenes.scene import Scene
from rules.core.time.typed_moments import moment_field
from rules.engine.forms.fields import LINE_LIMIT, NAME_LIMIT, PROSE_LIMIT, Text
from rules.engine.refusal import Refusal
from rules.engine.text.inline_notes import source_of
from rules.engine.text.wording import listed
from rules.engine.world import World
from rules.files.notes.guesses.guesser import Guesser
from rules.files.notes.markup import PICTURE, plain, unquoted
from rules.files.notes.sorts import CONCLUSION, HANDOUT, NPC, STATEMENT, Sort, name_key

_INTENTS: dict[str, str] = {
    name_key(w): key for key, label in INTENTS.items() for w in (key, label)
}
_INTENTS |= {
    "truth": "true",
    "honest": "true",
    "false": "lie",
    "lying": "lie",
    "mistaken": "mistake",
}
_YES = dict.fromkeys(("yes", "y", "true", "x", "1"), True)
_YES |= dict.fromkeys(("no", "n", "false", "0"), False)


def understood(world: World, guesser: Guesser, sort: Sort, field: str, written: str) -> object:
    label, key = sort.field_label(field), name_key(written)
    meant: object
    match field:
        case "picture":
            meant = picture["key"] if (picture := PICTURE.search(written)) else None
            advice = "no picture of that name came with the notes"
        case "kind":
            meant = kind.key if (kind := guesser.kind(written)) else None
            advice = f"the kinds in use are {listed([kind.name for kind in guesser.kinds])}"
        case "intent":
            meant, advice = _INTENTS.get(key), f"the intents are {listed([*INTENTS.values()])}"
        case "rehearsed":
            meant, advice = _YES.get(key), "write yes or no"
        case "claimed_at":
            return moment_field(world, field, label, None).clean(written)
        case "starts_at":
            return opening_fields(Scene("", "", "", id=""))[0].clean(written)
        case _:
            return _text(sort, field, written)
    if meant is None:
        raise Refusal(f"{label}: {advice}.")
    return meant


def name_limit(sort: Sort) -> int:
    return LINE_LIMIT if sort in (STATEMENT, CONCLUSION) else NAME_LIMIT


def _text(sort: Sort, field: str, written: str) -> str:
    label = sort.field_label(field)
    match field:
        case "description":
            limit = TEXT_LIMIT if sort is HANDOUT else PROSE_LIMIT
            form = Text(field, label, "", limit, required=False, long=True, writer="gm")
        case "name":
            kind = ActorName if sort is NPC else Text
            form = kind(field, label, "", name_limit(sort), writer="gm")
            written = unquoted(written) if sort is STATEMENT else written
        case "title":
            form, written = Text(field, label, "", NAME_LIMIT, False, writer="gm"), plain(written)
        case _:
            form = Text(field, label, "", LINE_LIMIT, required=False, writer="gm")
    return source_of(cast("str", form.clean(written)))
