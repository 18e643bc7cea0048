"""An adventure's images. One that a text shows, or that is used twice, is an `[upload.id]`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rules.core.pictures import Picture
from rules.core.text_pictures import SCHEME, picture_keys, with_keys_changed
from rules.engine.parts import Frozen, Part, words
from rules.engine.refusal import Refusal
from rules.engine.text.nested_text import map_text
from rules.engine.text.wording import quoted
from rules.files.toml_fields import key_of, lowered

UPLOAD = "upload"


class FileImage(Frozen):
    place: str
    base64: str


class ImageWriter:
    def __init__(self, parts: Sequence[Part], base64_of: Callable[[str], str]) -> None:
        uses = Counter(part.image for part in parts if isinstance(part, Picture))
        shown = (key for part in parts for text in words(part) for key in picture_keys(text))
        shared = dict.fromkeys((*shown, *(key for key, times in uses.items() if times > 1)))
        self._ids = {key: str(number) for number, key in enumerate(shared, 1)}
        self._base64_of = base64_of

    def with_ids(self, part: Part) -> Part:
        return map_text(part, lambda text: with_keys_changed(text, self._ids.__getitem__))

    def line_for(self, picture: Picture) -> str:
        id = self._ids.get(picture.image)
        return f'image = "{SCHEME}{id}"\n' if id else self._whole(picture.image)

    def uploads(self) -> Iterator[str]:
        return (f"\n[{UPLOAD}.{id}]\n{self._whole(key)}" for key, id in self._ids.items())

    def _whole(self, key: str) -> str:
        return f"image = '''\n{self._base64_of(key)}'''\n"


class ImageReader:
    """Every image gets a new key, so no text can name one that the campaign already has."""

    def __init__(self, uploads: object, new_id: Callable[[], str]) -> None:
        if not isinstance(uploads, dict) or not all(isinstance(u, dict) for u in uploads.values()):
            raise Refusal(f"a table under {quoted(UPLOAD)} lacks its id. Write [{UPLOAD}.someid].")
        self.images: dict[str, FileImage] = {}  # those in use, by their new keys
        self._uploads: dict[str, tuple[str, FileImage]] = {}
        self._new_id = new_id
        for id, table in lowered(uploads).items():
            place = f"[{UPLOAD}.{id}]"
            if lowered(table).keys() != {"image"}:
                raise Refusal(f"{place} must have one key, image.")
            self._uploads[id] = new_id(), FileImage(place, str(*table.values()))

    def with_keys(self, table: dict[str, Any]) -> dict[str, Any]:
        return map_text(table, lambda text: with_keys_changed(text, self._key_of_upload))

    def key_for(self, place: str, image: str) -> str:
        """For what a `[picture.id]` gives as its image."""
        if image.startswith(SCHEME):
            return self._key_of_upload(key_of(image.removeprefix(SCHEME)))
        self.images[key := self._new_id()] = FileImage(place, image)
        return key

    def _key_of_upload(self, id: str) -> str:
        if id not in self._uploads:
            raise Refusal(
                f"it shows a picture, and the file has no [{UPLOAD}.{id}]. "
                "An upload's id has only small letters and digits."
            )
        key, self.images[key] = self._uploads[id]
        return key
