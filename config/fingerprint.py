"""A name for the static files as they are now. It is in their addresses, so browsers keep them."""

import hashlib
from pathlib import Path

import django


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256(django.__version__.encode())  # The admin's files come with Django.
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
