"""Tags and filters that every template has without loading them."""

from functools import cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns import phrases
from campaigns.dice import odds, pending, working
from rulebook import text

register = template.Library()

register.filter("signed", text.signed)
register.filter("sentence", phrases.sentence)
register.filter("percent", odds.percent)
register.filter("decimal", odds.decimal)
register.filter("code", working.pool_code)
register.filter("working", working.pool_html)
register.filter("terms", lambda terms: working.terms_html(terms, linked=True))
register.simple_tag(pending.awaited_in)
# For aria-pressed, and for the value that a toggle sends.
register.filter("truth", lambda value: "true" if value else "false")
register.filter("flipped", lambda value: "false" if value else "true")

# Strokes on a 24 × 24 grid.
_ICONS = {
    "book": "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "cards": "M8 7h12v14H8zM4 17V3h12M11 12h6M11 16h4",
    "check": "M4 13l5 5L20 6",
    "clock": "M12 3a9 9 0 110 18 9 9 0 010-18M12 7v5l3 3",
    "file": "M4 15v5h16v-5M12 16V4M7 9l5-5 5 5",
    "flame": "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-3 2-4 2-6 1 1 2 2 2 3 2-3 2-6 2-9",
    "handout": "M3 6h18v13H3zM3 7l9 7 9-7",
    "heart": "M12 20C0 12 5 1 12 8c7-7 12 4 0 12",
    "target": "M12 5a7 7 0 110 14 7 7 0 010-14M12 2v6M12 16v6M2 12h6M16 12h6",
    "shield": "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15z",
    "chart": "M4 4v16h16M9 16v-5M13 16V7M17 16v-3",
    "close": "M6 6l12 12M18 6L6 18",
    "die": "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
    "down": "M6 9l6 6 6-6",
    "hidden": "M3 12c4-7 14-7 18 0-4 7-14 7-18 0M5 20L19 4",
    "idea": "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "more": "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
    "note": "M5 4h14v11l-5 5H5zM19 15h-5v5M9 9h6M9 12.5h3",
    "party": "M9 4a3 3 0 110 7 3 3 0 010-7M3 20c0-8 12-8 12 0M16 5c3 1 3 5 0 6M18 15c2 1 3 3 3 5",
    "pen": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "pin": "M8 3h8M10 3v7l-4 5h12l-4-5V3M12 15v6",
    "place": "M12 21C1 10 7 3 12 3s11 7 0 18M12 8a2 2 0 110 4 2 2 0 010-4",
    "plus": "M12 5v14M5 12h14",
    "print": "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2",
    "scroll": "M18 16V6q0-2-2-2H5Q3 4 3 8h4M5 4q2 0 2 2v12c0 3 4 3 4-2h10q0 4-2 4H9M11 9h3",
    "search": "M10.5 4a6.5 6.5 0 110 13 6.5 6.5 0 010-13M15.5 15.5L21 21",
    "sheet": "M6 3h9l4 4v14H6zM9 11h7M9 15h7M9 7h3",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "swords": "M4 4l14 14M20 4L6 18M15 20l5-5M4 15l5 5M18 18l2 2M6 18l-2 2",
    "thing": "M8 11a4.5 4.5 0 110 9 4.5 4.5 0 010-9M11.5 12.5L20 4M17 7l3 3M14.5 9.5l2 2",
    "undo": "M8 5L3 10l5 5M3 10h11c8 0 8 10 0 10h-3",
    "up": "M6 15l6-6 6 6",
}


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    svg = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return format_html(svg, _ICONS[name])
