"""The fight's pictures: the body to aim at, a hand of tidsmarker, and the level-0 line."""

from collections.abc import Sequence
from functools import cache, lru_cache

from django.utils.safestring import SafeString

from rulebook.sisu.battle import Span
from rulebook.sisu.body import PLACES
from rulebook.sisu.strays import length

# The list of places has them from the coarsest to the finest, and the figure ticks its buttons.
LISTED = sorted(PLACES, key=lambda place: len(PLACES[place]))

# Rounded rectangles: place, x, y, width, height and radius. Later ones lie on top.
_BARS = (
    ("kropp", 1, 1, 26, 248, 6),
    ("överkropp", 30, 1, 26, 103, 6),
    ("mitt", 30, 107, 26, 50, 6),
    ("underkropp", 30, 160, 26, 89, 6),
)
_SHAPES = (
    ("hals", 113, 38, 24, 20, 4),
    ("huvud", 104, 1, 42, 42, 20),
    ("arm", 71, 58, 23, 72, 11),
    ("arm", 156, 58, 23, 72, 11),
    ("hand", 69, 131, 26, 28, 12),
    ("hand", 155, 131, 26, 28, 12),
    ("bröstkorg", 96, 56, 58, 48, 12),
    ("hjärta", 126, 64, 24, 24, 12),
    ("mage", 99, 106, 52, 27, 7),
    ("underliv", 99, 135, 52, 22, 7),
    ("ben", 99, 159, 25, 72, 9),
    ("ben", 126, 159, 25, 72, 9),
    ("knä", 100, 184, 23, 23, 12),
    ("knä", 127, 184, 23, 23, 12),
    ("fot", 86, 231, 38, 18, 8),
    ("fot", 126, 231, 38, 18, 8),
    # The head and a hand again, close up.
    ("hals", 231, 100, 40, 32, 6),
    ("öra", 189, 44, 24, 36, 12),
    ("öra", 289, 44, 24, 36, 12),
    ("huvud", 207, 1, 88, 106, 42),
    ("ansikte", 214, 30, 74, 76, 33),
    ("öga", 219, 42, 28, 22, 11),
    ("öga", 255, 42, 28, 22, 11),
    ("näsa", 240, 63, 22, 26, 10),
    ("finger", 224, 156, 15, 50, 7),
    ("finger", 240, 146, 15, 60, 7),
    ("finger", 256, 150, 15, 56, 7),
    ("finger", 272, 162, 15, 44, 7),
    ("finger", 200, 208, 34, 17, 8),
    ("hand", 223, 197, 65, 52, 16),
)
# What makes it somebody: pupils, a mouth, and the lines to the close-ups.
_FEATURES = (
    '<path class="features" d="M233 53h.1M269 53h.1M117 20h.1M133 20h.1"/>'
    '<path class="lines" d="M238 95q13 6 26 0M119 31q6 3 12 0"/>'
    '<path class="leads" d="M149 22L204 28M183 150L218 184"/>'
)
_WHOLE = "0 0 314 250"
_MOST_DISCS = 12


@lru_cache(maxsize=512)
def body(place: str, aimed: str = "", *, with_thirds: bool = False) -> SafeString:
    """Fills `place` and all within it, and rings `aimed`. The page says the same in words."""
    parts = []
    for name, x, y, width, height, radius in (*(_BARS if with_thirds else ()), *_SHAPES):
        marks = "on" * (place in PLACES[name]) + " aimed" * (name == aimed)
        box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
        parts.append(f'<rect class="{marks}" {box} rx="{radius}"/>')
        if len(PLACES[name]) < 3:
            turned = f"translate({x + 17} {y + height / 2}) rotate(-90)"
            parts.append(f'<text class="{marks}" transform="{turned}">{name}</text>')
    view = _WHOLE if with_thirds else "66 0 248 250"
    return SafeString(
        f'<svg class="body" viewBox="{view}" aria-hidden="true">{"".join(parts)}{_FEATURES}</svg>'
    )


@cache
def taps() -> SafeString:
    """Labels to lay over the body. They stay while it is redrawn, so that no tap is lost."""
    labels = "".join(
        f"<g><title>{name}</title>"
        f'<foreignObject x="{x}" y="{y}" width="{width}" height="{height}" data-place="{name}">'
        f'<label for="id_aim_{LISTED.index(name)}"></label></foreignObject></g>'
        for name, x, y, width, height, _radius in (*_BARS, *_SHAPES)
    )
    return SafeString(
        f'<svg class="body taps" viewBox="{_WHOLE}" aria-hidden="true">{labels}</svg>'
    )


@lru_cache(maxsize=128)
def discs(tokens: int) -> SafeString:
    """A lane of the time track, with the places that are not held left empty."""
    held = min(tokens, _MOST_DISCS)
    return SafeString(
        f'<svg class="lane" viewBox="0 0 {_MOST_DISCS * 12} 12" aria-hidden="true">'
        f'<path class="empty-lane" d="M-6 6{"m12 0h.1" * _MOST_DISCS}"/>'
        f'<path class="held" d="M-6 6{"m12 0h.1" * held}"/></svg>'
    )


def level_zero(line: Sequence[Span], fell: int = 0) -> SafeString:
    """The spans are numbered as in the list that goes with it."""
    end = length(line)
    unit, parts = 300 / end, ['<rect class="nobody" x="0" y="10" width="300" height="20"/>']
    for number, span in enumerate(line, 1):
        x, width = (span.first - 1) * unit, (span.last - span.first + 1) * unit
        tone = "on" if span.first <= fell <= span.last else "odd" * (number % 2)
        parts.append(f'<rect class="{tone}" x="{x:.1f}" y="10" width="{width:.1f}" height="20"/>')
        if width >= 12:
            parts.append(f'<text class="{tone}" x="{x + width / 2:.1f}" y="24">{number}</text>')
    ticks = (max(1, end * quarter // 4) for quarter in range(5))
    parts += (f'<text x="{(tick - 0.5) * unit:.1f}" y="42">{tick}</text>' for tick in ticks)
    if fell:
        parts.append(f'<path d="M{(fell - 0.5) * unit:.1f} 12l-5-11h10z"/>')
    return SafeString(
        f'<svg class="level-zero" viewBox="-10 0 322 45" aria-hidden="true">{"".join(parts)}</svg>'
    )
