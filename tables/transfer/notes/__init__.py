"""Importing a GM's own notes and spreadsheets. See docs/importing-notes.md."""
