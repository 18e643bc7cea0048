"""Clocks and tracks, of a scene or of the campaign."""
