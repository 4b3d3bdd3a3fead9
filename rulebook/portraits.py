"""Converts an uploaded picture to a portrait or a handout: an upright JPEG without metadata."""

import struct
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from rulebook.archives import too_large
from rulebook.schema import Malformed, gettext_noop

MAX_BYTES = 25_000_000
# A JPEG is decoded at an eighth of its size. The other formats have to be decoded whole, and
# an iPhone's largest HEIC has 49 million pixels.
MAX_JPEG_PIXELS = 120_000_000
MAX_HEIC_PIXELS = 50_000_000
MAX_PIXELS = 40_000_000
SIDE = 640
_THUMBNAIL = 128
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "BMP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
_JFIF_LENGTH = 14
_MOST_PIXELS = {"JPEG": MAX_JPEG_PIXELS, "MPO": MAX_JPEG_PIXELS, "HEIF": MAX_HEIC_PIXELS}

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Ours are lower than where Pillow refuses, and are checked below.


class Size(NamedTuple):
    """The most that a stored picture has, of pixels on its longer side and of bytes."""

    side: int
    stored: int


PORTRAIT = Size(SIDE, 500_000)
# Enough to read a map or a page of handwriting.
HANDOUT = Size(2400, 8_000_000)


def as_portrait(content: bytes, size: Size = PORTRAIT) -> bytes:
    """A finished portrait is returned unchanged, as each JPEG encoding would lose quality."""
    if len(content) > MAX_BYTES:
        raise too_large("", MAX_BYTES)
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as picture:
            most = _MOST_PIXELS.get(picture.format or "", MAX_PIXELS)
            if picture.width * picture.height > most:
                problem = gettext_noop("the picture has more than %(most)s million pixels")
                raise Malformed("", problem, most=most // 1_000_000)
            if _is_portrait(picture, content, size):
                picture.load()
                return content
            return _encoded(picture, size.side)
    except _DAMAGE:
        problem = gettext_noop("not a picture that can be read: use JPEG, PNG or WebP")
        raise Malformed("", problem) from None


def thumbnail(portrait: bytes) -> bytes:
    """The square that a small round face shows, in a few kB."""
    with Image.open(BytesIO(portrait), formats=("JPEG",)) as picture:
        square = ImageOps.fit(picture, (_THUMBNAIL, _THUMBNAIL), centering=(0.5, 0))
    output = BytesIO()
    square.save(output, "JPEG", quality=65, optimize=True)
    return output.getvalue()


def is_portrait(content: bytes, size: Size = PORTRAIT) -> bool:
    try:
        with Image.open(BytesIO(content), formats=("JPEG",)) as picture:
            return _is_portrait(picture, content, size)
    except _DAMAGE:
        return False


def _is_portrait(picture: Image.Image, content: bytes, size: Size) -> bool:
    small = max(picture.size) <= size.side and len(content) <= size.stored
    segments = [(name, len(data)) for name, data in getattr(picture, "applist", ())]
    # After the start of the scan, 0xFF is followed by 0 until the one marker that ends the file.
    scan = content.partition(b"\xff\xda")[2]
    bare = scan.endswith(b"\xff\xd9") and scan.count(b"\xff") == scan.count(b"\xff\x00") + 1
    return small and bare and picture.mode == "RGB" and segments == [("APP0", _JFIF_LENGTH)]


def _encoded(picture: Image.Image, side: int) -> bytes:
    profile = picture.info.get("icc_profile")
    picture.draft("RGB", (max(side, SIDE * 2),) * 2)
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda level: level / 256)
    upright = ImageOps.exif_transpose(picture)
    # A profile for inks or greys fits only the picture's own channels.
    if profile and upright.mode in ("CMYK", "L"):
        upright, profile = _in_srgb(upright, profile), None
    seen = upright.convert("RGBA")
    seen.thumbnail((side, side), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", seen.size, "white")
    flat.paste(seen, mask=seen)
    # A new image has the pixels and nothing else.
    clean = Image.new("RGB", seen.size)
    clean.paste(_in_srgb(flat, profile) if profile else flat)
    output = BytesIO()
    clean.save(output, "JPEG", quality=85, icc_profile=None)
    return output.getvalue()


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """A portrait keeps no colour profile, so the colours are converted. A broken one is ignored."""
    with suppress(ImageCms.PyCMSError, OSError):
        srgb = ImageCms.createProfile("sRGB")
        return (
            ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB") or picture
        )
    return picture
