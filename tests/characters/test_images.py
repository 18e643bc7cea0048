from random import Random

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from characters.images import reencoded
from characters.pixels import FORMATS
from tests.pictures import opened, upload


def test_a_photo_is_turned_upright_scaled_down_and_stripped():
    photo = Image.new("RGB", (400, 200), "blue")
    photo.paste("red", (0, 0, 200, 200))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "MARKER"
    tags = {"exif": exif, "comment": "MARKER", "xmp": b"MARKER", "icc_profile": b"MARKER"}
    webp = reencoded(upload(photo, "JPEG", **tags), 100)
    assert b"MARKER" not in webp
    assert opened(webp).size == (50, 100)
    assert opened(webp).getpixel((25, 10)) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.parametrize(
    ("mode", "format"),
    [("L", "PNG"), ("LA", "PNG"), ("P", "GIF"), ("CMYK", "JPEG"), ("RGBA", "WEBP")],
)
def test_grey_stays_grey_in_any_mode(mode, format):
    image = Image.new("L", (8, 8), 128).convert(mode)
    kept = opened(reencoded(upload(image, format), 100))
    assert kept.size == (8, 8)
    assert kept.getpixel((4, 4))[:3] == pytest.approx((128, 128, 128), abs=4)


def test_a_sixteen_bit_scan_does_not_turn_white():
    kept = opened(reencoded(upload(Image.new("I;16", (8, 8), 2**15)), 100))
    assert kept.getpixel((4, 4)) == pytest.approx((128, 128, 128), abs=4)


def test_transparency_is_kept():
    kept = opened(reencoded(upload(Image.new("P", (8, 8)), transparency=0), 100))
    assert kept.getpixel((4, 4))[3] == 0


@pytest.mark.parametrize(
    "content",
    [b"", b"hello", b"<svg xmlns='http://www.w3.org/2000/svg'/>", upload(format="EPS").read()],
    ids=["empty", "text", "svg", "eps"],
)
def test_what_is_no_picture_is_refused(content):
    with pytest.raises(ValidationError, match="not a JPEG, PNG, WebP or GIF"):
        reencoded(SimpleUploadedFile("a.png", content), 100)


def test_a_large_file_is_refused():
    with pytest.raises(ValidationError, match="larger than 20 MB"):
        reencoded(SimpleUploadedFile("a.png", bytes(20 * 2**20 + 1)), 100)


@pytest.mark.parametrize("side", [7300, 12_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header_alone(side, recwarn):
    gif = bytearray(upload(format="GIF").read())
    gif[6:10] = side.to_bytes(2, "little") * 2
    with pytest.raises(ValidationError, match="more than 52 megapixels"):
        reencoded(SimpleUploadedFile("a.gif", gif), 100)


@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_file_gives_a_picture_or_a_refusal(format, recwarn):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.XResolution] = 6, 72
    whole, random, refused = upload(format=format, exif=exif).read(), Random(format), 0
    for reach in (20, 100, len(whole)) * 5:
        damaged = bytearray(whole[: random.choice([None, None, random.randrange(1, len(whole))])])
        damaged[random.randrange(min(len(damaged), reach))] = random.randrange(256)
        try:
            assert opened(reencoded(SimpleUploadedFile("a", damaged), 20)).format == "WEBP"
        except ValidationError:
            refused += 1
    assert 0 < refused < 15
