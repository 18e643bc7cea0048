"""Which notes and rows were imported before, though files may have been moved or renamed."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from rules.core.import_notes import Origin
from rules.files.notes.items import Item
from rules.files.notes.sorts import NOTE

DISTINCTIVE = 40  # characters. Less than that may well be the same in two notes.
ALIKE = 0.6


class _Traits(NamedTuple):
    source: str
    row: int
    called: str
    content: str
    guess: str
    sort: str

    @classmethod
    def of(cls, each: Item | Origin, source: str, row: int) -> "_Traits":
        sort = each.becomes.partition(":")[0]
        return cls(source, row, each.called, each.content, each.guess, sort)


def find_origins(items: list[Item], origins: Iterable[Origin]) -> None:
    """The surest signs come first. A note and a row have separate origins, even for one thing."""
    free = {origin.id: origin for origin in origins}

    def pair(
        sign: Callable[[_Traits], Hashable],
        fits: Callable[[Item, Origin], object] = lambda item, origin: True,
    ) -> list[Item]:
        def key(traits: _Traits) -> Hashable:
            return sign(traits), traits.guess if traits.row else None

        waiting: defaultdict[Hashable, deque[Origin]] = defaultdict(deque)
        for origin in free.values():
            waiting[key(_Traits.of(origin, origin.source, origin.row))].append(origin)
        paired = []
        for item in (item for item in items if free and not item.origin):
            queue = waiting.get(key(_Traits.of(item, item.record.source, item.record.row)))
            if queue and fits(item, queue[0]):
                item.origin = free.pop(queue.popleft().id)
                paired.append(item)
        return paired

    pair(lambda t: (t.source, t.called, t.content))
    pair(lambda t: (t.source, t.called))
    pair(lambda t: (*t.source.split("/")[-2:], t.called))
    pair(lambda t: (t.called, t.content), lambda item, _: _is_distinctive(item))
    # If some of these files came before, one that is missing has been moved or renamed.
    is_repeat = any(item.origin for item in items)
    by_name = pair(lambda t: (t.called, t.guess)) + pair(lambda t: (t.called, t.sort))
    for item in by_name:
        item.may_be_another = not is_repeat and item.sort is NOTE and bool(item.record.folders)
    pair(lambda t: t.called, lambda item, _: not (item.guess or item.record.folders))
    if is_repeat or by_name[1:]:
        pair(lambda t: t.content, lambda item, _: _is_distinctive(item))
        pair(lambda t: (t.source, t.content), _is_reworded)
        pair(lambda t: (t.source, t.row), _is_reworded)


def _is_distinctive(item: Item) -> bool:
    record = item.record
    return len(record.text) >= DISTINCTIVE or any(
        len(each.value) >= DISTINCTIVE and each.value != item.name for each in record.properties
    )


def _is_reworded(item: Item, origin: Origin) -> bool:
    return SequenceMatcher(None, item.called, origin.called, autojunk=False).ratio() >= ALIKE
