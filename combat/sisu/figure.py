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

# What is tapped on templates/combat/sisu/body.html: place, x, y, width and height. Later ones win.
_TAPS = (
    ("kropp", 0, 0, 28, 250),
    ("överkropp", 29, 0, 28, 94),
    ("mitt", 29, 94, 28, 49),
    ("underkropp", 29, 143, 28, 107),
    ("huvud", 98, 0, 46, 40),
    ("arm", 66, 54, 32, 74),
    ("arm", 144, 54, 32, 74),
    ("hand", 58, 128, 30, 30),
    ("hand", 154, 128, 30, 30),
    ("bröstkorg", 98, 52, 46, 42),
    ("hals", 108, 40, 26, 12),
    ("hjärta", 120, 60, 20, 22),
    ("mage", 98, 94, 46, 26),
    ("ben", 90, 132, 62, 98),
    ("underliv", 102, 120, 38, 23),
    ("knä", 94, 176, 54, 26),
    ("fot", 86, 228, 70, 22),
    # The close-ups.
    ("huvud", 220, 6, 70, 30),
    ("ansikte", 226, 36, 58, 62),
    ("hals", 226, 98, 58, 22),
    ("öra", 202, 44, 25, 36),
    ("öra", 283, 44, 25, 36),
    ("öga", 229, 45, 52, 19),
    ("näsa", 244, 62, 22, 18),
    ("hand", 230, 184, 56, 62),
    ("finger", 226, 138, 66, 46),
    ("finger", 208, 182, 26, 32),
)
# These are too small to be seen on the body itself.
_CLOSE_UP = ("öga", "öra", "näsa", "finger")
_MOST_DISCS = 12
_LINE_WIDTH = 300


class Shape(NamedTuple):
    place: str
    x: int
    y: int
    width: int
    height: int


@lru_cache(maxsize=512)
def body(place: str, aimed: str = "", *, with_thirds: bool = False) -> SafeString:
    """Fills `place` and all within it, and rings `aimed`. The page says the same in words."""
    marks = {
        name: "on" * (place in path) + " aimed" * (name == aimed != place)
        for name, path in PLACES.items()
    }
    close_up = place in _CLOSE_UP or aimed in _CLOSE_UP
    context = {"marks": marks, "with_thirds": with_thirds, "close_up": close_up}
    return drawn("combat/sisu/body.html", context)


@cache
def taps() -> SafeString:
    """Labels to lay over the body. They stay while it is redrawn, so that no tap is lost."""
    shapes = [(Shape(*row), LISTED.index(row[0])) for row in _TAPS]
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
