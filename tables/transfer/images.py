"""The pictures in a file are decoded like any upload."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile

from characters.images import Decoder
from rules.core.pictures import PICTURE_SIDE
from rules.engine.refusal import Refusal


@contextmanager
def decoding(side: int = PICTURE_SIDE) -> Iterator[Callable[[bytes], bytes]]:
    """Yields a function that gives a picture as it is to be stored."""

    def as_stored(image: bytes) -> bytes:
        try:
            return decoder.webp(ContentFile(image))
        except ValidationError as error:
            raise Refusal(error.messages[0]) from error

    with closing(Decoder(side, keep_own=True)) as decoder:
        yield as_stored
