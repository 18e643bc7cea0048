"""Takes a part from one side of a step to the other, and leaves what was edited since."""

from typing import Any

from msgspec.structs import asdict, replace

from rules.engine.parts import Frozen, Part
from rules.engine.world import Attached


class Restored(Frozen):
    part: Part | None
    overwrites: bool = False  # a later edit of a number or a choice that the step also changed


def restored(now: Part | None, expected: Part | None, wanted: Part | None) -> Restored:
    """`expected` is what the part would be if nobody had edited it. None is a missing part."""
    if now in (expected, wanted):
        return Restored(wanted)
    if expected == wanted:
        return Restored(now)
    if isinstance(now, Attached) and not (expected and wanted):
        blank = _blank(now)
        return _merged(now, expected or blank, wanted or blank, edits_stand=True)
    start = expected or (wanted and wanted.unmade())
    end = wanted or (expected and expected.unmade())
    return _merged(now, start, end) if now and start and end else Restored(wanted, overwrites=True)


def reconciled(
    now: Part | None, expected: Part | None, wanted: Part | None, *, overtaken: bool
) -> Restored | None:
    """As `restored`, for a part whose `shared_fields` other threads may have changed meanwhile."""
    part = now or expected or wanted
    if not (part and part.shared_fields):
        return None
    if now == expected and not overtaken:
        return Restored(wanted)
    blank = _blank(part) if isinstance(part, Attached) else None
    present, start, end = now or blank, expected or blank, wanted or blank
    if not (present and start and end):
        return None
    if not (result := present.reconciled(start, end, overtaken=overtaken)):
        return None
    values = {name: getattr(result, name) for name in part.shared_fields}
    merged = restored(*(replace(each, **values) for each in (present, start, end)))
    return Restored(None) if merged.part == blank and not wanted else merged


def changed_values(before: Part | None, after: Part | None) -> set[tuple[str, Any]]:
    """By field and key. A part that is not there has no values, unless it reads as its defaults."""
    part = after or before
    blank = _blank(part) if isinstance(part, Attached) else None
    old, new = (_values(each) if each else {} for each in (before or blank, after or blank))
    changed = {key for key in old | new if old.get(key) != new.get(key)}
    if part and any(name in part.interlocked for name, _ in changed):
        changed |= {(name, None) for name in part.interlocked}
    return changed


def _blank(part: Attached) -> Attached:
    return type(part)(id=part.id, owner=part.owner, rank=part.rank)


def _merged(now: Part, start: Part, end: Part, *, edits_stand: bool = False) -> Restored:
    old, new, present = _values(start), _values(end), _values(now)
    changed = changed_values(start, end)
    edited = {key for key in changed if present.get(key) not in (old.get(key), new.get(key))}
    texts = {key for key in edited if isinstance(present.get(key), str)}
    standing = edited if edits_stand else {key for key in texts if key[0] not in now.interlocked}
    fields = {name: dict(v) if isinstance(v, dict) else v for name, v in asdict(now).items()}
    for key in sorted(changed - standing, key=str):
        name, item = key
        if item is None:
            fields[name] = new[key]
        elif key in new:
            fields[name][item] = new[key]
        else:
            fields[name].pop(item, None)
    return Restored(replace(now, **fields), overwrites=edited != standing)


def _values(part: Part) -> dict[tuple[str, Any], object]:
    """By field and, for each item of a dict such as a sheet's ratings, by its key."""
    return {
        (name, key): value
        for name, held in asdict(part).items()
        for key, value in (held.items() if isinstance(held, dict) else [(None, held)])
    }
