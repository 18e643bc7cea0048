"""The settings of a site that any number of processes serve. See docs/scaling.md."""

from importlib.util import find_spec
from typing import Any

import environ

DATABASE_URL, REDIS_URL, SECRET_KEY = TOGETHER = (
    "PARLEY_DATABASE_URL",
    "PARLEY_REDIS_URL",
    "PARLEY_SECRET_KEY",
)
SCHEMES = {
    DATABASE_URL: ("postgres://", "postgresql://"),
    REDIS_URL: ("redis://", "rediss://", "unix://"),
}
EXTRA = ("psycopg", "psycopg_pool", "channels_redis")


def is_wanted(env: environ.Env) -> bool:
    """Ends the program, with one line, if it is wanted and cannot work."""
    if not any(env.str(name, "") for name in SCHEMES):
        return False
    if missing := [name for name in TOGETHER if not env.str(name, "")]:
        together = f"{DATABASE_URL}, {REDIS_URL} and {SECRET_KEY} go together"
        raise SystemExit(f"Error: set {' and '.join(missing)} too: {together}.")
    for name, schemes in SCHEMES.items():
        if not env.str(name).startswith(schemes):
            raise SystemExit(f"Error: {name} must start with {' or '.join(schemes)}")
    if not all(map(find_spec, EXTRA)):
        advice = 'In Parley\'s folder, run: pip install ".[postgres]"'
        raise SystemExit(f"Error: PostgreSQL and Redis need the postgres extra. {advice}")
    return True


def database(env: environ.Env, patience: int) -> dict[str, Any]:
    named: dict[str, Any] = env.db_url(DATABASE_URL)
    options = {
        "connect_timeout": patience,
        # A machine that loses power closes no connection, so each end must give up on the other.
        "keepalives_idle": patience,
        "keepalives_interval": patience,
        "tcp_user_timeout": 3 * patience * 1000,
        "options": f"-c idle_in_transaction_session_timeout={3 * patience}s",
        # Left to itself, the pool would retry ever more rarely, for five minutes.
        "pool": {"min_size": 2, "max_size": 15, "timeout": patience, "reconnect_timeout": 2},
    }
    return named | {
        "ENGINE": "config.db.postgresql",
        "CONN_MAX_AGE": 0,  # The pool keeps connections, and refuses to share the job.
        "OPTIONS": options | named.get("OPTIONS", {}),
    }


def bulletin_layer(env: environ.Env, site: str) -> dict[str, Any]:
    # The relay keeps its own time. On Python 3.11, redis-py's timeout can swallow a cancellation.
    host = {"address": env.str(REDIS_URL), "socket_timeout": None}
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        # Redis publishes across its numbered databases, so only a prefix keeps two sites apart.
        "CONFIG": {"hosts": [host], "prefix": f"parley-{site}"},
    }
