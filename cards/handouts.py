"""A card as a PDF to hand across the table: its title, picture and text, and never its secret."""

from io import BytesIO

from cards.markup import as_tree
from cards.models import Card
from cards.pictures import jpeg_of
from rulebook.files import portrait_address
from rulebook.schema import Json
from sheets.drawn import drawn
from sheets.printing import Printout, pdf

_SHORT = 600


def handout_pdf(card: Card) -> bytes:
    paper = {
        "title": card.title,
        "body": as_tree(card.text),
        "picture": _picture(card),
        "short": len(card.text) <= _SHORT,
    }
    return pdf([Printout("cards/handout.typ", paper)], card.title)


def _picture(card: Card) -> Json | None:
    """Typst cannot read base64, but an SVG can."""
    from PIL import Image  # Pillow is slow to import.

    if not (jpeg := jpeg_of(card.picture)):
        return None
    with Image.open(BytesIO(jpeg)) as picture:
        width, height = picture.size
    size = {"width": str(width), "height": str(height)}
    svg = drawn("cards/picture.svg", size | {"address": portrait_address(jpeg)})
    return {"svg": svg, "ratio": height / width}
