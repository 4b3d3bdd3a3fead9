"""The fight's pictures: the body to aim at, a hand of tidsmarker, and the level-0 line."""

from functools import cache, lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString

from rulebook.sisu.battle import Span
from rulebook.sisu.body import PLACES
from rulebook.sisu.strays import length
from sheets.drawn import drawn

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
_MOST_DISCS = 12
_LINE_WIDTH = 300


class Shape(NamedTuple):
    place: str
    x: int
    y: int
    width: int
    height: int
    radius: int


@lru_cache(maxsize=512)
def body(place: str, aimed: str = "", *, with_thirds: bool = False) -> SafeString:
    """Fills `place` and all within it, and rings `aimed`. The page says the same in words."""
    shapes = [
        {
            "shape": shape,
            "marks": "on" * (place in PLACES[shape.place]) + " aimed" * (shape.place == aimed),
            "label_at": f"{shape.x + 17} {shape.y + shape.height / 2}" if row in _BARS else "",
        }
        for row in (*(_BARS if with_thirds else ()), *_SHAPES)
        for shape in [Shape(*row)]
    ]
    return drawn("combat/sisu/body.html", {"shapes": shapes, "with_thirds": with_thirds})


@cache
def taps() -> SafeString:
    """Labels to lay over the body. They stay while it is redrawn, so that no tap is lost."""
    shapes = [(Shape(*row), LISTED.index(row[0])) for row in (*_BARS, *_SHAPES)]
    return drawn("combat/sisu/taps.html", {"shapes": shapes})


@lru_cache(maxsize=128)
def discs(tokens: int) -> SafeString:
    """A lane of the time track, with the places that are not held left empty."""
    context = {"places": range(_MOST_DISCS), "held": range(min(tokens, _MOST_DISCS))}
    return drawn("combat/sisu/lane.html", context)


@lru_cache(maxsize=64)
def level_zero(line: tuple[Span, ...], fell: int = 0) -> SafeString:
    """SI-15's line, with a mark where the die `fell`. The spans are numbered as in its legend."""
    end = length(line)

    def scaled(numbers: float) -> str:
        """As text, so that the page's language does not give it a decimal comma."""
        return f"{numbers * _LINE_WIDTH / end:.1f}"

    spans = [
        {
            "tone": "on" if span.first <= fell <= span.last else "odd" * (number % 2),
            "x": scaled(span.first - 1),
            "width": scaled(numbers := span.last - span.first + 1),
            "middle": scaled(span.first - 1 + numbers / 2),
            "roomy": numbers * _LINE_WIDTH / end >= 12,
        }
        for number, span in enumerate(line, 1)
    ]
    ticks = [max(1, end * quarter // 4) for quarter in range(5)]
    context = {
        "spans": spans,
        "ticks": [(tick, scaled(tick - 0.5)) for tick in ticks],
        "fell": scaled(fell - 0.5) if fell else "",
    }
    return drawn("combat/sisu/line.html", context)
