"""The threads on which rooms use the database.

Channels gives all sockets one thread, on which a slow query would stall every table.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, IntegrityError, OperationalError, connection, connections

T = TypeVar("T")


class Disconnected(OperationalError):
    """PostgreSQL is out of reach. Whatever it was last sent may have been committed."""


def _leave_the_pool() -> None:
    """Gives this thread its own connection. It would never return one to the pool."""
    own = connection.copy()
    own.settings_dict["OPTIONS"].pop("pool", None)
    connections[own.alias] = own


def _start_reading() -> None:
    _leave_the_pool()
    if connection.vendor == "sqlite":
        # Any commit empties the other connections' caches, so a large one only holds memory.
        connection.settings_dict["OPTIONS"]["init_command"] = "PRAGMA cache_size=-256"


_readers = ThreadPoolExecutor(4, "parley-reader", _start_reading)
_writer = ThreadPoolExecutor(1, "parley-writer", _leave_the_pool)


async def read(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_readers, _reconnecting, work)


async def write(work: Callable[[], T]) -> T:
    """The work may be done twice, so the database's constraints must refuse a repeat."""
    return await asyncio.get_running_loop().run_in_executor(_writer, _reconnecting, work)


def _reconnecting(work: Callable[[], T]) -> T:
    """Each thread keeps its connection, and learns only by using it that it has died."""
    try:
        return _attempt(work)
    except Disconnected:
        return _attempt(work)


def _attempt(work: Callable[[], T]) -> T:
    used = None
    try:
        connection.ensure_connection()
        used = connection.connection
        return work()
    except IntegrityError:
        raise
    except Error as error:
        is_lost = connection.vendor == "postgresql" and (used is None or used.closed)
        connection.close()
        if is_lost:
            raise Disconnected(*error.args) from error
        raise
