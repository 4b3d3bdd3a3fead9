"""{% face name portrait side %}: a portrait, or else initials on a colour that follows the name."""

import re
from functools import lru_cache
from zlib import crc32

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

# As many as static/paper.css has.
HUES = 8


def initials(name: str) -> str:
    """Åsa av Myrarna is ÅM, and Vakt 12 is V12."""
    words: list[str] = re.findall(r"\w+", name) or ["?"]
    last = words[-1] if len(words) > 1 else ""
    return words[0][0].upper() + (last[:2] if last.isdecimal() else last[:1].upper())


@register.simple_tag
@lru_cache(maxsize=2000, typed=True)
def face(name: str, portrait: str = "", side: str = "") -> SafeString:
    """`portrait` is a picture's address. The `side` "foe" or "ally" has a shape of its own."""
    if portrait:
        return format_html('<img class="face {}" src="{}" alt="">', side, portrait)
    span = '<span class="face hue-{} {}" data-initials="{}" aria-hidden="true"></span>'
    return format_html(span, crc32(name.encode()) % HUES, side, initials(name))
