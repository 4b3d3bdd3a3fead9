"""Rollformulär of any game as one PDF, set by Typst.

Users' text reaches the templates as JSON input, so it is never read as Typst code.
"""

import io
import json
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import segno
from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rulebook.files import portrait_address
from rulebook.schema import Json
from sheets.drawn import drawn

if TYPE_CHECKING:
    from typst import Compiler

_DOCUMENT = b"""
#let job = json(bytes(sys.inputs.job))
#set document(title: job.title)
#set text(lang: job.language)
#for each in job.sheets {
  import "/" + each.template: rollformular
  rollformular(each.paper, each.live)
}
"""
# Anything but Latin letters and common punctuation, which Typst's own fonts are sure to have.
_UNCOMMON = re.compile("[^\x00-\u017f\u2013\u2014\u2018-\u201e\u2022\u2026\u20ac\u2212]")
# Typst's memory grows with the pages of one job, so a larger party is set in parts and joined.
SHEETS_AT_ONCE = 6
# A compiler holds the input of the job that it is working on.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Printout:
    """One rollformulär: its game's `paper_template`, and what the game's `paper` gave."""

    template: str
    paper: Json
    # The address of the live sheet, for a QR code.
    address: str = ""
    portrait: bytes = b""


def pdf(printouts: Sequence[Printout], title: str) -> bytes:
    """The printouts in the given order, each starting a new page, in the active language."""
    if len(printouts) <= SHEETS_AT_ONCE:
        return _typeset(printouts, title)
    from pypdf import PdfWriter

    whole, result = PdfWriter(), io.BytesIO()
    for start in range(0, len(printouts), SHEETS_AT_ONCE):
        whole.append(io.BytesIO(_typeset(printouts[start : start + SHEETS_AT_ONCE], title)))
    whole.add_metadata({"/Title": title})
    whole.write(result)
    return result.getvalue()


def _typeset(printouts: Sequence[Printout], title: str) -> bytes:
    sheets = [
        {"template": one.template, "paper": _with_portrait(one), "live": _live(one.address)}
        for one in printouts
    ]
    language = (get_language() or settings.LANGUAGE_CODE).partition("-")[0]
    job = json.dumps({"title": title, "language": language, "sheets": sheets}, ensure_ascii=False)
    with _one_at_a_time:
        compiler = _compiler(system_fonts=bool(_UNCOMMON.search(job)))
        return cast("bytes", compiler.compile(_DOCUMENT, format="pdf", sys_inputs={"job": job}))


def _with_portrait(printout: Printout) -> Json:
    """Typst cannot read base64, but an SVG can, and crops the picture to its frame too."""
    if not printout.portrait:
        return printout.paper
    svg = drawn("sheets/portrait.svg", {"address": portrait_address(printout.portrait)})
    return printout.paper | {"portrait": svg}


def _live(address: str) -> Json | None:
    if not address:
        return None
    # The page's white is the quiet zone.
    svg = segno.make(address, error="m", micro=False).svg_inline(border=0, omitsize=True)
    svg = svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    return {"address": address, "svg": svg, "caption": _("The live sheet")}


@cache
def _compiler(*, system_fonts: bool) -> "Compiler":
    """Finding the system's fonts takes longer than setting a page, so it waits until needed."""
    import typst

    engine: dict[str, Any] = settings.TEMPLATES[0]
    fonts = typst.Fonts(include_system_fonts=system_fonts)
    return typst.Compiler(root=Path(engine["DIRS"][0]), font_paths=fonts)
