"""From a GM's files to a `Reading`. Start at `reading.py`."""
