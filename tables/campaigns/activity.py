"""How busy and how big a campaign is, as annotations. Neither reads what was played."""

from functools import cache, reduce
from operator import add
from typing import Any

from django.db import connection, models
from django.db.models import BigIntegerField, Expression, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce, Length

from tables.models import Campaign, StepRecord


class _Size(Length):
    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        """`octet_length` gives a value's size without reading it."""
        return self.as_sql(compiler, connection, function="OCTET_LENGTH")


def last_activity(campaign: str) -> Expression:
    """When the latest step was taken, in seconds since 1970."""
    steps = StepRecord.objects.filter(campaign=OuterRef(campaign)).order_by("-version")
    return Coalesce(Subquery(steps.values("at")[:1]), 0, output_field=BigIntegerField())


def contents() -> list[type[models.Model]]:
    """Every model whose rows belong to a campaign."""
    return [relation.field.model for relation in Campaign._meta.related_objects]


def stored_size(campaign: str) -> Expression:
    """Roughly the bytes that its play and its pictures take up."""
    sizes: list[Expression] = [
        _column_size(model, field.name, campaign)
        for model in contents()
        for field in model._meta.fields
        if isinstance(field, models.TextField | models.BinaryField)
    ]
    return reduce(add, sizes)


def bytes_stored(campaign_id: str) -> int:
    sql, parameters = _size_query()
    with connection.cursor() as cursor:
        cursor.execute(sql, [*parameters[:-1], campaign_id])
        return sum(size for (size,) in cursor.fetchall())


@cache
def _size_query() -> tuple[str, tuple[Any, ...]]:
    """Cached: each table in play runs it again and again, and it is slow to build."""
    return Campaign.objects.filter(pk="").values_list(stored_size("pk")).query.sql_with_params()


def _column_size(model: type[models.Model], column: str, campaign: str) -> Expression:
    rows = model._default_manager.filter(campaign=OuterRef(campaign)).values("campaign")
    return Coalesce(Subquery(rows.annotate(size=Sum(_Size(column))).values("size")), 0)
