"""The paths that a command is told to read and to write."""

import os
from collections.abc import Callable
from pathlib import Path

import click

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def destination(typed: str, file_in: Callable[[Path], Path]) -> Path:
    """A file, or one in a folder. It takes text: a `Path` would drop the slash of `new-folder/`."""
    path = Path(typed).expanduser()
    return file_in(path) if path.is_dir() or typed.endswith(("/", os.sep)) else path
