"""A campaign's parts, indexed so that reading a scene costs the same in any size of campaign."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache, wraps
from itertools import product
from operator import attrgetter
from typing import Any, Self, TypeVar, cast

from rules.engine.parts import Changes, Part
from rules.engine.read_tracker import CachedSummary, Read, ReadTracker, Shelf, SummaryCall
from rules.engine.refusal import Refusal
from rules.engine.text.nested_text import with_notes_hidden

P = TypeVar("P", bound=Part)
F = TypeVar("F", bound=Callable[..., object])

GONE = "That is no longer there."
in_order = attrgetter("rank", "id")


class World:
    """The reading side, shared by the stored world and by drafts on top of it."""

    rules: object  # read it with `CommandBook.of` or `Rulebook.of`
    last_rank: int

    def part(self, id: str) -> Part | None:
        raise NotImplementedError

    def filed(self, kind: type[P], under: str = "") -> tuple[P, ...]:
        """The parts of a kind that are filed under a name (or all of them), oldest first."""
        raise NotImplementedError

    def summarised(self, call: SummaryCall) -> object:
        raise NotImplementedError

    def find(self, kind: type[P], id: str) -> P | None:
        part = self.part(id)
        return part if part is not None and isinstance(part, kind) else None

    def need(self, kind: type[P], id: str) -> P:
        part = self.part(id)
        if isinstance(part, kind):
            return part
        raise Refusal(GONE)


def summary(function: F) -> F:
    """For a function of the world and of frozen arguments, which asks nothing of a viewer.

    All seats share its value, so nobody may alter that. A view that reads it is rebuilt only when
    the value changes.
    """

    @wraps(function)
    def read(world: World, *arguments: Hashable) -> object:
        return world.summarised((function, arguments))

    return cast("F", read)


class StoredWorld(World):
    """The world as committed. It notes what is read, so that a view knows when it is stale."""

    def __init__(self, rules: object, parts: Iterable[Part] = ()) -> None:
        self.rules = rules
        self.last_rank = 0
        self.reads: set[Read] | None = None  # set it to start noting them
        self._parts: dict[str, Part] = {}
        self._shelves: defaultdict[Shelf, dict[str, Part]] = defaultdict(dict)
        self._sorted: dict[Shelf, tuple[Any, ...]] = {}
        self._tracker = ReadTracker()
        self._summarising = False
        self.commit({part.id: part for part in parts})

    def __iter__(self) -> Iterator[Part]:
        return iter(self._parts.values())

    def part(self, id: str) -> Part | None:
        if self.reads is not None:
            self.reads.add(id)
        return self._parts.get(id)

    def filed(self, kind: type[P], under: str = "") -> tuple[P, ...]:
        shelf = (kind, under)
        if self.reads is not None:
            self.reads.add(shelf)
        if shelf not in self._sorted:
            if shelf not in self._shelves:
                return ()
            self._sorted[shelf] = tuple(sorted(self._shelves[shelf].values(), key=in_order))
        return self._sorted[shelf]

    def summarised(self, call: SummaryCall) -> object:
        cached = self._tracker.cached.get(call)
        if not cached:
            # Commits trim the cache, but a table can serve any number of requests without a commit.
            if self.reads is None and self._tracker.is_full():
                return call[0](self, *call[1])
            cached = self._cached(call)
        if self.reads is not None:
            self.reads.update(cached.reads if self._summarising else (cached.call,))
        return cached.value

    def cached_despite(self, call: SummaryCall, changes: Changes) -> CachedSummary | None:
        """The summary, if it is cached and these changes could not affect it."""
        cached = self._tracker.cached.get(call)
        if not (cached and cached.holds_despite(changes)):
            return None
        if self.reads is not None:
            self.reads |= cached.reads
        return cached

    def _cached(self, call: SummaryCall) -> CachedSummary:
        if call not in self._tracker.cached:
            self._tracker.cached[call] = self._compute(call)
        return self._tracker.cached[call]

    def _compute(self, call: SummaryCall) -> CachedSummary:
        (function, arguments), outer, within = call, self.reads, self._summarising
        self.reads, self._summarising = set(), True
        try:
            value = function(self, *arguments)
            return CachedSummary(call, value, frozenset(self.reads))
        except Exception:
            if outer is not None:  # The caller catches the error, and so depends on what was read.
                outer |= self.reads
            raise
        finally:
            self.reads, self._summarising = outer, within

    def reads_the_same(self, stale: Iterable[Read]) -> bool:
        """Whether these are all summaries to which the last commit made no difference."""
        old = {call: self._tracker.dropped.get(call) for call in stale}
        if not all(old.values()):
            return False
        try:
            calls = cast("dict[SummaryCall, CachedSummary]", old)
            # Even a full cache takes them: a view that is kept hears of changes only through it.
            return all(self._cached(call).value == was.value for call, was in calls.items())
        except Exception:  # noqa: BLE001 - it fails again for whoever reads it
            return False

    def commit(self, changes: Changes) -> set[Read]:
        """Takes the changes in, and returns what may now read differently."""
        stale: set[Shelf] = set()
        for id, written in changes.items():
            # Every stored part passes here, so no text can skip this.
            part = with_notes_hidden(written)
            if old := self._parts.pop(id, None):
                for shelf in shelves_of(old):
                    stale.add(shelf)
                    del self._shelves[shelf][id]
            if part:
                self._parts[id] = part
                self.last_rank = max(self.last_rank, part.rank)
                for shelf in shelves_of(part):
                    stale.add(shelf)
                    self._shelves[shelf][id] = part
        for shelf in stale:
            self._sorted.pop(shelf, None)
            if not self._shelves[shelf]:
                del self._shelves[shelf]
        return self._tracker.invalidate({*stale, *changes})


class _ShelvedChanges(Changes):
    """Changes that can be found by shelf, as a stored world's parts can."""

    def __init__(self, changes: Changes) -> None:
        super().__init__()
        self._ids: defaultdict[Shelf, set[str]] = defaultdict(set)
        for id, part in changes.items():
            self[id] = part

    def __setitem__(self, id: str, part: Part | None) -> None:
        super().__setitem__(id, part)
        for shelf in shelves_of(part) if part else ():
            self._ids[shelf].add(id)

    def ever_on(self, shelf: Shelf) -> Iterable[Part | None]:
        return map(self.get, self._ids.get(shelf, ()))


class Draft(World):
    """Another world as it would be after some changes."""

    def __init__(self, base: World, parts: Iterable[Part] = ()) -> None:
        self.base = base
        self.rules = base.rules
        self.last_rank = base.last_rank
        self.changes: Changes = {part.id: with_notes_hidden(part) for part in parts}

    def part(self, id: str) -> Part | None:
        return self.changes[id] if id in self.changes else self.base.part(id)

    def filed(self, kind: type[P], under: str = "") -> tuple[P, ...]:
        parts = [part for part in self.base.filed(kind, under) if part.id not in self.changes]
        changes = self.changes
        changed = (
            changes.ever_on((kind, under))
            if isinstance(changes, _ShelvedChanges)
            else changes.values()
        )
        parts += [
            part
            for part in changed
            if isinstance(part, kind) and (not under or under in part.filed_under())
        ]
        return tuple(sorted(parts, key=in_order))

    def expect_many_changes(self) -> None:
        """Otherwise `filed` looks through every change, which is quickest for an ordinary move."""
        self.changes = _ShelvedChanges(self.changes)

    def summarised(self, call: SummaryCall) -> object:
        base = self.base
        if isinstance(base, StoredWorld) and (cached := base.cached_despite(call, self.changes)):
            return cached.value
        function, arguments = call
        return function(self, *arguments)


class Attached(Part, kw_only=True):
    """A part of which each owner (an actor, a scene, a seat, the campaign) has exactly one.

    Until it is first changed it is not stored, and reads as its defaults.
    """

    owner: str = ""

    def updated(self, world: World) -> Self:
        """This earlier copy in today's terms, such as a sheet whose lines were renamed since."""
        return self

    @classmethod
    def of(cls, world: World, owner: str = "") -> Self:
        blank = _blank(cls, owner)
        part = world.part(blank.id)
        return part if type(part) is cls else blank  # type: ignore[return-value]


@lru_cache(maxsize=16_384)
def _blank(kind: type[Attached], owner: str) -> Attached:
    return kind(id=f"{owner}:{kind.tag()}", owner=owner)


def shelves_of(part: Part) -> frozenset[Shelf]:
    return _shelves(type(part), part.filed_under())


@lru_cache(maxsize=2048)
def _shelves(kind: type, names: tuple[str, ...]) -> frozenset[Shelf]:
    kinds = (k for k in kind.__mro__ if issubclass(k, Part) and k not in (Part, Attached))
    return frozenset(product(kinds, ("", *names)))
