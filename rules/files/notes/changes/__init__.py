"""Making those values and ties true of a campaign."""
