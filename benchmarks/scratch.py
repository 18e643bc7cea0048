"""A site that exists only for one benchmark."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Protocol

import django
from django.core.management import call_command

from benchmarks.site import Campaign


class Seed(Protocol):
    def __call__(
        self, script: str, *, old: bool = False, played: bool = False, spectators: int = 0
    ) -> Campaign: ...


@contextmanager
def scratch_site() -> Iterator[tuple[str, Seed]]:
    """Yields its data folder, and a function that stores a campaign in it."""
    with tempfile.TemporaryDirectory(prefix="parley-bench-") as data:
        os.environ.update(PARLEY_DATA=data, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        yield data, import_module("benchmarks.seeding").seed
