"""The log as one seat reads it: in pages, searched, or one episode at a time."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from django.db import connection
from django.db.models import BigIntegerField, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce, Greatest

from rules.codec import ENTRIES
from rules.core.journal.episodes import Episode
from rules.core.text_pictures import MARK, picture_keys
from rules.core.views.log import Line, line
from rules.engine.seats import Viewer
from rules.engine.text.search import searchable
from tables.models import EntryRecord
from tables.storage.reading import written_since
from tables.storage.writing import EVERYONE, GMS, reader_mark

PAGE = 50
MOST_UNREAD = 99
UNREAD_AMONG = 1000  # the latest entries, since a seat may be able to read none of a long log
# Stored JSON that lets the database skip most rows. Typed text has its quotes escaped.
HOUSEKEEPING = '"housekeeping":true'
SIGNS: dict[str, tuple[str, ...]] = {
    "story": (),
    "talk": ('"manner":"aside"', '"manner":"emote"', '"occasion":"safety"'),
    "whispers": ('"manner":"whisper"',),
}


def oldest_first(campaign: str) -> QuerySet[EntryRecord]:
    rows = EntryRecord.objects.order_by("campaign_id", "id")
    if connection.vendor == "postgresql":
        # With a single value, the database would scan all campaigns' logs by primary key.
        return rows.filter(campaign__id__range=(campaign, campaign))
    return rows.filter(campaign_id=campaign)


class Log:
    def __init__(self, campaign: str, viewer: Viewer, without: Collection[str] = ()) -> None:
        """`without` has the threads to leave out."""
        self._without = without
        self._campaign = campaign
        self._only = ""
        self._viewer = viewer
        self._all = EntryRecord.objects.filter(campaign_id=campaign)
        readers = (EVERYONE, viewer.seat, *([GMS] if viewer.is_gm else []))
        heard = Q(*(Q(readers__contains=reader_mark(r)) for r in readers), _connector=Q.OR)
        self._readable = oldest_first(campaign).filter(heard)

    def narrow_to(self, sort: str) -> None:
        """Leaves out every other sort of line. One that is not known changes nothing."""
        if sort in SIGNS:
            self._only = sort
            self._readable = self._readable.filter(_holding(SIGNS[sort]))

    def unread_after(self, key: str) -> int:
        """Others' lines since this entry, without housekeeping. It stops one past `MOST_UNREAD`."""
        position = Coalesce(self._position(key), 0)
        start = Greatest(position, self._horizon(), output_field=BigIntegerField())
        elsewhere = (f'"thread":"{thread}"' for thread in self._without)
        skipped = (HOUSEKEEPING, f'"seat":"{self._viewer.seat}"', *elsewhere)
        rows = self._readable.filter(id__gt=start).exclude(_holding(skipped))
        return rows.values("id")[: MOST_UNREAD + 1].count()

    def has_whispers(self) -> bool:
        """Among the latest entries, so that it costs the same in any campaign."""
        return self._readable.filter(_holding(SIGNS["whispers"]), id__gt=self._horizon()).exists()

    def latest(self) -> list[Line]:
        return self._newest(self._readable, PAGE)

    def latest_at(self, version: int) -> list[Line]:
        """Without what has been stored since, which a room at that version has yet to push."""
        lines = self.latest()
        to_come = written_since(self._campaign, version)
        return [seen for seen in lines if seen.id not in to_come]

    def before(self, key: str, number: int = PAGE) -> list[Line]:
        return self._newest(self._readable.filter(id__lt=self._position(key)), number)

    def starting_at(self, key: str) -> list[Line]:
        later = self._readable.filter(id__gte=self._position(key))
        return list(islice(self._lines(later), PAGE))

    def search(self, text: str) -> list[Line]:
        """The newest entries with every word in them."""
        words = searchable(text).split()
        # A row's search text holds every telling, so only the viewer's own can confirm a match.
        rows = self._readable.filter(*(Q(search__contains=word) for word in words)).reverse()
        found = (
            seen
            for seen in self._lines(rows)
            if all(word in searchable(seen.body.words()) for word in words)
        )
        return list(islice(found, PAGE)) if words else []

    def shows_picture(self, key: str) -> bool:
        lines = self._lines(self._readable.filter(data__contains=MARK + key).reverse())
        return any(key in picture_keys(seen.body.words()) for seen in lines)

    def of_episode(self, episode: Episode) -> Iterator[Line]:
        if episode.since is None:
            rows = self._readable.filter(id__gte=self._position(episode.first_entry))
        else:
            rows = self._readable.filter(id__gt=Coalesce(self._position(episode.since), 0))
        if episode.last_entry:
            rows = rows.filter(id__lte=self._position(episode.last_entry))
        return self._lines(rows)

    def _horizon(self) -> Coalesce:
        latest = oldest_first(self._campaign).reverse().values("id")
        before = Subquery(latest[UNREAD_AMONG : UNREAD_AMONG + 1])
        return Coalesce(before, 0, output_field=BigIntegerField())

    def _position(self, key: str) -> Subquery:
        return Subquery(self._all.filter(key=key).values("id"))

    def _newest(self, rows: QuerySet[EntryRecord], number: int) -> list[Line]:
        return list(islice(self._lines(rows.reverse()), number))[::-1]

    def _lines(self, rows: QuerySet[EntryRecord]) -> Iterator[Line]:
        for data in _in_pages(rows):
            seen = line(ENTRIES.decode(data), self._viewer)
            if seen and self._only in ("", seen.sort) and seen.thread not in self._without:
                yield seen


def _holding(signs: Iterable[str]) -> Q:
    return Q(*(Q(data__contains=sign) for sign in signs), _connector=Q.OR)


def _in_pages(rows: QuerySet[EntryRecord]) -> Iterable[str]:
    """Each page is a query of its own, so that stopping early leaves no cursor open."""
    rest, size = rows, PAGE
    while page := list(rest.values_list("id", "data")[:size]):
        yield from (data for _, data in page)
        if len(page) < size:
            return
        descending = page[0][0] > page[-1][0]
        rest = rows.filter(**{"id__lt" if descending else "id__gt": page[-1][0]})
        size = min(size * 4, 2000)
