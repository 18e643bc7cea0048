"""`parley replay`: plays a script with no database, and prints the log."""

from pathlib import Path
from textwrap import indent

import click

from config.cli.paths import EXISTING_FILE
from rules.core.views.log import Line
from rules.registry import RULEBOOK
from rules.replay.script import GM, ScriptError, read_script, seat_named
from rules.replay.script import replay as play_script


@click.command()
@click.argument("file", type=EXISTING_FILE)
@click.option("--as", "seat", default=GM, metavar="SEAT", help="Whose log to print. [default: GM]")
def replay(file: Path, seat: str) -> None:
    """Play a TOML script of cast, dice and commands, and print the log."""
    try:
        script = read_script(file.read_text(encoding="utf-8-sig"))
        reader = seat_named(script.seats(), seat)
        table = play_script(RULEBOOK, script)
    except UnicodeDecodeError as error:
        raise click.ClickException(f"{file} is not UTF-8. Save it as UTF-8 text.") from error
    except (ScriptError, OSError) as error:
        raise click.ClickException(f"{file}: {error}") from error
    for line in table.lines(reader):
        click.echo(_printed(line))


def _printed(line: Line) -> str:
    first, _, rest = line.body.words().partition("\n")
    marks = "".join(f"({mark}) " for mark in (line.struck and "undone", line.only) if mark)
    return f"{marks}{first}\n{indent(rest, '    ')}".rstrip()
