import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from django.urls import reverse
from PIL import Image, ImageCms

from rulebook.portraits import as_portrait
from rulebook.schema import Malformed
from sheets.models import Character, Status
from sheets.registry import SYSTEMS
from tests.storage.generated import damaged
from tests.tables import Table
from tests.uploads import photo, upload


def from_a_phone():
    """Stored lying down, with what should be its top to the left, and red."""
    picture = Image.new("RGB", (2000, 1500), "blue")
    picture.paste("red", (0, 0, 1000, 1500))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Hemligfon"
    exif.get_ifd(0x8825)[1] = "N"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    output = BytesIO()
    picture.save(output, "JPEG", exif=exif, comment="Hemlig", xmp=b"Hemlig", icc_profile=profile)
    return output.getvalue()


def test_a_photo_is_turned_scaled_and_stripped():
    content = as_portrait(from_a_phone())
    picture = Image.open(BytesIO(content))
    assert picture.size == (480, 640)
    assert picture.getpixel((240, 50))[0] > 200 > picture.getpixel((240, 590))[0]
    assert [name for name, _ in picture.applist] == ["APP0"]
    assert b"Hemlig" not in content
    assert as_portrait(content) == content


@pytest.mark.parametrize(
    "content", [photo(comment="Hemlig"), photo() + b"Hemlig\xff\xd9"], ids=["comment", "trailer"]
)
def test_a_small_picture_is_stripped_too(content):
    assert b"Hemlig" not in as_portrait(content)


def test_what_is_transparent_becomes_white():
    output = BytesIO()
    Image.new("RGBA", (8, 8)).save(output, "PNG")
    assert min(Image.open(BytesIO(as_portrait(output.getvalue()))).getpixel((4, 4))) > 250


def test_a_heic_photo_from_an_iphone_is_read_upright():
    output = BytesIO()
    with Image.open(BytesIO(from_a_phone())) as lying:
        lying.resize((200, 150)).save(output, "HEIF", exif=lying.info["exif"])
    assert output.getvalue()[4:12] == b"ftypheic"
    content = as_portrait(output.getvalue())
    picture = Image.open(BytesIO(content))
    assert (picture.format, picture.size, b"Hemlig" in content) == ("JPEG", (150, 200), False)
    assert picture.getpixel((75, 20))[0] > 200 > picture.getpixel((75, 180))[0]


def press_profile(lightness, a, b):
    """The smallest ICC profile for CMYK: cyan with magenta gives this Lab colour."""
    ramp = bytes(range(256))
    white, black = bytes([255, 128, 128]), bytes([0, 128, 128])
    corners = white + black * 11 + bytes([round(lightness * 2.55), a + 128, b + 128]) + black * 3
    unit = struct.pack(">9i", *(65536 * (place % 4 == 0) for place in range(9)))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + unit + ramp * 4 + corners + ramp * 3
    size, d50 = 144 + len(table), (63190, 65536, 54061)
    head = struct.pack(">I4xI12s12x4s28x3i48x", size, 0x02100000, b"prtrCMYKLab ", b"acsp", *d50)
    return head + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_a_picture_made_for_print_gets_the_colours_of_its_profile():
    output = BytesIO()
    # sRGB (39, 75, 147) is Lab (32, 8, -44). Without the profile these inks are (0, 0, 255).
    inks = Image.new("CMYK", (16, 16), (255, 255, 0, 0))
    inks.save(output, "JPEG", icc_profile=press_profile(32, 8, -44))
    colour = Image.open(BytesIO(as_portrait(output.getvalue()))).getpixel((8, 8))
    assert colour == pytest.approx((39, 75, 147), abs=6)


def test_too_many_pixels_are_refused_from_the_header():
    png = photo(kind="PNG")
    head = b"IHDR" + struct.pack(">II", 30_000, 30_000) + png[24:29]
    with pytest.raises(Malformed, match="more than 40 million pixels"):
        as_portrait(png[:12] + head + struct.pack(">I", zlib.crc32(head)) + png[33:])


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "HEIF"])
def test_a_damaged_picture_is_read_or_refused(kind):
    random, refused = Random(3), 0
    for _ in range(60):
        try:
            content = as_portrait(damaged(photo(kind=kind), random))
        except Malformed:
            refused += 1
        else:
            assert Image.open(BytesIO(content)).format == "JPEG"
    assert refused


def test_it_is_shown_to_the_table_and_undo_brings_the_old_one_back(table, ingrid):
    for colour in ("red", "blue"):
        upload(table.owner, photo(colour=colour), "change_portrait", ingrid.id)
    table.undo(table.owner)
    ingrid.refresh_from_db()
    assert table.other.get(ingrid.portrait_url).content == photo(colour="red")
    assert ingrid.portrait_url in table.owner.open("character", ingrid.id)
    for visitor in (table.gm, table.other):
        assert ingrid.portrait_url in visitor.open("campaign", table.id)
    table.owner.post(reverse("change_portrait", args=[ingrid.id]), {"removing": "1"})
    assert table.owner.get(ingrid.portrait_url).status_code == 404


@pytest.mark.parametrize("private", [{"status": Status.DRAFT}, {"deleted": True}])
def test_other_players_do_not_see_one_that_is_not_in_the_party(table, ingrid, private):
    upload(table.owner, photo(), "change_portrait", ingrid.id)
    Character.objects.update(**private)
    url = reverse("portrait", args=[ingrid.id])
    assert [each.get(url).status_code for each in (table.gm, table.other)] == [200, 404]


def test_something_else_gets_a_fault_at_the_field(table, ingrid):
    response = upload(table.owner, b"<svg onload=x>", "change_portrait", ingrid.id)
    assert (response.status_code, "Not a picture" in response.text) == (422, True)


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_is_printed(db, system):
    table = Table.of(system)
    character = table.add_character({"name": "Åke"})
    url = reverse("character_pdf", args=[character.id])
    assert b"/DCTDecode" not in table.owner.get(url).content
    upload(table.owner, photo(), "change_portrait", character.id)
    assert b"/DCTDecode" in table.owner.get(url).content
