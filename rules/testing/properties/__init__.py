"""The property tests. Each takes a `Playtest` and a seed."""
