"""A program that reads a picture and writes its pixels alone as a WebP: `pixels.py SIDE`.

It has a process of its own because decoding can hold Python's lock for a tenth of a second, which
every table would wait for, and can take some hundreds of megabytes.
"""

import sys
from io import BytesIO

from PIL import Image, ImageOps

MOST_MEGAPIXELS = 52  # what a phone's "50 MP" camera takes
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
TOO_LARGE = 3  # its exit status


def as_webp(picture: bytes, side: int) -> bytes:
    with Image.open(BytesIO(picture), formats=FORMATS) as image:
        if image.width * image.height > MOST_MEGAPIXELS * 10**6:
            raise Image.DecompressionBombError
        pixels = _upright_within(image, side)
    pixels.info.clear()
    pixels.save(webp := BytesIO(), "WEBP", quality=85)
    return webp.getvalue()


def _upright_within(image: Image.Image, side: int) -> Image.Image:
    image.draft(None, (side, side))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 256)  # Converting would clip it to white.
    pixels = image.convert("RGBA" if image.has_transparency_data else "RGB")
    pixels.thumbnail((side, side))
    return pixels


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(as_webp(sys.stdin.buffer.read(), int(sys.argv[1])))
    except Image.DecompressionBombError:
        sys.exit(TOO_LARGE)
