"""`parley export`, `parley import` and `parley restore-campaign`."""

from pathlib import Path

import click

from config.cli.paths import EXISTING_FILE
from config.site.access import data_option, site_in

owner_option = click.option(
    "--owner", metavar="USERNAME", default="", help="The account that becomes its GM."
)


@click.command("export")
@click.argument("campaign", default="")
@click.argument("file", default="")
@click.option("--adventure", is_flag=True, help="Only what is prepared, as TOML to share.")
@click.option("--party", is_flag=True, help="Put the party in the adventure too.")
@data_option
def export(campaign: str, file: str, adventure: bool, party: bool, data: Path) -> None:
    """Write CAMPAIGN (a name or an id) to FILE, with every secret. People can play meanwhile."""
    if party and not adventure:
        raise click.UsageError("--party goes with --adventure. A whole campaign always has it.")
    with site_in(data, existing=True):
        from config.cli import transfer_tasks

        transfer_tasks.export(campaign, file, adventure=adventure, party=party)


@click.command("import")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@owner_option
@click.option("--into", metavar="CAMPAIGN", help="Add notes or an adventure to this campaign.")
@click.option("--trust", is_flag=True, help="Take a file even if it has a broken scene.")
@data_option
def import_(path: Path, owner: str, into: str | None, trust: bool, data: Path) -> None:
    """Make a new campaign from PATH, or add to one.

    PATH is an export, an adventure, a spreadsheet, a Markdown note, or a folder or zip of notes.
    """
    if owner and into is not None:
        raise click.UsageError("--into adds to a campaign that already has an owner.")
    with site_in(data, existing=into is not None):
        from config.cli import transfer_tasks

        transfer_tasks.import_path(path, owner, into, with_trial=not trust)


@click.command("restore-campaign")
@click.argument("backup", type=EXISTING_FILE)
@click.argument("campaign", default="")
@owner_option
@data_option
def restore_campaign(backup: Path, campaign: str, owner: str, data: Path) -> None:
    """Copy one CAMPAIGN out of BACKUP, beside those that are here. People can play meanwhile."""
    with site_in(data):
        from config.cli import transfer_tasks

        transfer_tasks.restore_campaign(backup, campaign, owner)


COMMANDS = (export, import_, restore_campaign)
