"""`parley` with no periodic check, so that only a bulletin can bring news from another process."""

from importlib import import_module

from config.cli import main
from config.server import run


def run_server(*arguments, **options):
    import_module("tables.live.rooms").CHECK_EVERY = 3600
    run.run_server(*arguments, **options)


if __name__ == "__main__":
    main.run_server = run_server
    main.parley()
