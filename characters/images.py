"""No upload is stored as it came: it is decoded, and its pixels alone are encoded again."""

import subprocess
import sys
from threading import BoundedSemaphore

from django.core.exceptions import ValidationError
from django.core.files import File
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

from characters import pixels
from rules.core.pictures import MOST_MEGABYTES

NO_IMAGE = "That file is not a JPEG, PNG, WebP or GIF picture, or it is damaged."
TOO_MANY_PIXELS = (
    f"That picture has more than {pixels.MOST_MEGAPIXELS} megapixels. Scale it down first."
)

_decoding = BoundedSemaphore(2)  # at once, for the sake of memory


def reencoded(upload: "File[bytes]", side: int) -> bytes:
    """A WebP that is upright, within `side` pixels each way, and without metadata.

    It is slow, so call it from a view's own thread and never on the event loop.
    """
    if upload.size > MOST_MEGABYTES * 2**20:
        raise ValidationError(f"That file is larger than {MOST_MEGABYTES} MB.")
    upload.seek(0)
    command = (sys.executable, "-P", pixels.__file__, str(side))
    with _decoding:
        done = subprocess.run(command, input=upload.read(), capture_output=True, check=False)  # noqa: S603
    if done.returncode:
        raise ValidationError(TOO_MANY_PIXELS if done.returncode == pixels.TOO_LARGE else NO_IMAGE)
    return done.stdout


def image_response(request: HttpRequest, webp: bytes, version: str) -> HttpResponse:
    """A browser may keep it, but must ask each time whether it may still be shown."""
    headers = {"ETag": f'"{version}"', "Cache-Control": "private, no-cache"}
    response = HttpResponse(webp, content_type="image/webp", headers=headers)
    return get_conditional_response(request, headers["ETag"], response=response) or response
