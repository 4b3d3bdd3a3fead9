"""Any picture as a portrait: a small, upright JPEG that says nothing of where it was taken."""

import struct
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from rulebook.archives import too_large
from rulebook.schema import Malformed, gettext_noop

MAX_BYTES = 25_000_000
# A JPEG is decoded at an eighth of its size. The other formats have to be decoded whole.
MAX_JPEG_PIXELS = 120_000_000
MAX_PIXELS = 40_000_000
SIDE = 640
_STORED_BYTES = 500_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
_JFIF_LENGTH = 14

Image.MAX_IMAGE_PIXELS = None  # Ours are lower than where Pillow refuses, and are checked below.


def as_portrait(content: bytes) -> bytes:
    """One that already is a portrait is kept byte for byte, so that it does not wear with use."""
    if len(content) > MAX_BYTES:
        raise too_large("", MAX_BYTES)
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as picture:
            most = MAX_JPEG_PIXELS if picture.format in ("JPEG", "MPO") else MAX_PIXELS
            if picture.width * picture.height > most:
                problem = gettext_noop("the picture has more than %(most)s million pixels")
                raise Malformed("", problem, most=most // 1_000_000)
            if _is_portrait(picture, content):
                picture.load()
                return content
            return _encoded(picture)
    except _DAMAGE:
        problem = gettext_noop("not a picture that can be read: use JPEG, PNG or WebP")
        raise Malformed("", problem) from None


def is_portrait(content: bytes) -> bool:
    try:
        with Image.open(BytesIO(content), formats=("JPEG",)) as picture:
            return _is_portrait(picture, content)
    except _DAMAGE:
        return False


def _is_portrait(picture: Image.Image, content: bytes) -> bool:
    small = max(picture.size) <= SIDE and len(content) <= _STORED_BYTES
    segments = [(name, len(data)) for name, data in getattr(picture, "applist", ())]
    # After the start of the scan, 0xFF is followed by 0 until the one marker that ends the file.
    scan = content.partition(b"\xff\xda")[2]
    bare = scan.endswith(b"\xff\xd9") and scan.count(b"\xff") == scan.count(b"\xff\x00") + 1
    return small and bare and picture.mode == "RGB" and segments == [("APP0", _JFIF_LENGTH)]


def _encoded(picture: Image.Image) -> bytes:
    profile = picture.info.get("icc_profile")
    picture.draft("RGB", (SIDE * 2, SIDE * 2))
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda level: level / 256)
    seen = ImageOps.exif_transpose(picture).convert("RGBA")
    seen.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    # A new image has the pixels and nothing else.
    clean = Image.new("RGB", seen.size, "white")
    clean.paste(seen, mask=seen)
    if profile:
        # Phones use wider colour spaces, which look dull once their profile is gone.
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(clean, BytesIO(profile), srgb, inPlace=True)
    output = BytesIO()
    clean.save(output, "JPEG", quality=85, icc_profile=None)
    return output.getvalue()
