"""A GM's own notes and spreadsheets, and what they become in a campaign."""
