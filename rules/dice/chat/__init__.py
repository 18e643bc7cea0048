"""A line from the composer: its command, whom it whispers to, and the rolls inside it."""
