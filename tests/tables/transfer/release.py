"""The database, export and adventure that every later release must open whole.

To release a format, run `python -m tests.tables.transfer.release` and commit what it writes.
"""

# ruff: noqa: E402 - the script must set Django up before it imports a model

import hashlib
import json
import os
import secrets
import sys
from pathlib import Path

import django

RELEASED = Path(__file__).with_name("released")
DATABASE, EXPORT, ADVENTURE, FACTS = "site.db", "campaign.parley", "adventure.toml", "facts.json"

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

from django.core.management import call_command
from django.db import connection

from rules.core.casebook.links import Link
from rules.core.casebook.sightings import SightingCount, Sightings
from rules.core.cast.actors import Actor
from rules.core.scenes.scene import Scene
from rules.core.table_rules import TableRules
from rules.engine.history.steps import History
from rules.engine.seats import Seat, Viewer
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from tables.models import User
from tables.storage.log import Log
from tables.storage.reading import news_since
from tables.transfer.adventures import write_adventure
from tables.transfer.progress import unwatched
from tables.transfer.snapshots import Snapshot
from tests.tables.transfer.sample import exported, sample_campaign, stored_parts

# No export has the first, and upgrades add the rest.
UNCOUNTED = (History, Sightings, SightingCount, Link, TableRules)


def world_of(campaign):
    return StoredWorld(RULEBOOK, news_since(campaign.id, None).outcome.changes.values())


def facts(campaign):
    """What people would miss, in terms that outlast any change of format."""
    world = world_of(campaign)
    last = campaign.entryrecord_set.latest("id").key
    logs = {seat.name: Log(campaign.id, Viewer(seat)) for seat in world.filed(Seat)}
    images = campaign.imagerecord_set.values_list("webp", flat=True)
    return {
        "name": campaign.name,
        "parts": sum(not isinstance(part, UNCOUNTED) for part in stored_parts(world)),
        "actors": [actor.name for actor in world.filed(Actor)],
        "scenes": [[scene.title, scene.kind, scene.status] for scene in world.filed(Scene)],
        "images": [hashlib.sha256(webp).hexdigest() for webp in images],
        "logs": {
            name: [line.body.words() for line in (*log.before(last, 10**6), *log.starting_at(last))]
            for name, log in logs.items()
        },
    }


def release(campaign, folder):
    folder.mkdir(parents=True)  # a released format never changes
    (folder / EXPORT).write_bytes(exported(campaign))
    with Snapshot.of(campaign.id) as snapshot, (folder / ADVENTURE).open("wb") as file:
        write_adventure(snapshot, file, unwatched, party=True)
    text = json.dumps(facts(campaign), indent=1, ensure_ascii=False)
    (folder / FACTS).write_text(text, encoding="utf-8")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(folder / DATABASE)])
    return folder


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    gm = User.objects.create_user("gwen", password=secrets.token_hex(), invited=True)
    folder = release(sample_campaign(gm), RELEASED / str(RULEBOOK.formats["core"]))
    sys.stdout.write(f"Wrote {folder}\n")
