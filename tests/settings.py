"""The real settings, on a throwaway data directory instead of the developer's own site."""

import os
import tempfile

from django.conf import global_settings

scratch = tempfile.TemporaryDirectory(prefix="parley-tests-")
os.environ["PARLEY_DATA"] = scratch.name
os.environ["PARLEY_TAILSCALE"] = os.devnull  # never the developer's own
os.environ["PARLEY_NOTICE_STAND_INS"] = "1"
# All tests come from one address, and far faster than people do.
for rate in ("COMMANDS_PER_SECOND", "REQUESTS_PER_SECOND", "ARRIVALS_PER_MINUTE"):
    os.environ[f"PARLEY_{rate}"] = "1000000"

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, database  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Nothing is collected, or listed by each test client. The tests of static files turn that on again.
STORAGES = global_settings.STORAGES
SERVESTATIC_USE_MANIFEST = SERVESTATIC_USE_STATIC_ROOT = False

if "sqlite" in database["ENGINE"]:
    # A file, not memory: the live room reaches the database from other threads.
    database["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    database["OPTIONS"]["mode"] = "rwc"
    database["OPTIONS"]["synchronous"] = "OFF"
