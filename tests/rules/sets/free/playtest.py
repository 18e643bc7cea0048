"""The Free Scene for the shared property tests, and its secrets."""

from rules.testing.playtest import stage

__all__ = ["SECRETS", "stage"]
SECRETS = ()
