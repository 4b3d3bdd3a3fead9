"""The drawing of the body and the ladders of wound boxes, each cached by what it shows."""

from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.paths import path_to
from rulebook.d6.body import LADDERS, LEVELS, Level, Part
from rulebook.d6.character import Character
from sheets.d6.parts import NAMES, ladder_name
from sheets.drawn import drawn

Levels = tuple[Level, ...]
PARTS = tuple(Part)


class PartRoute(NamedTuple):
    """The route of a body part's dialog, on a sheet or in a fight, and its other arguments."""

    name: str
    ids: tuple[UUID | str, ...]

    def to(self, part: Part) -> str:
        return path_to(self.name, *self.ids, part.value)


def levels_of(sheet: Character) -> Levels:
    return tuple(sheet.level(part) for part in PARTS)


@lru_cache(maxsize=4096)
def drawing(levels: Levels, name: str) -> SafeString:
    """The body with no words. `name` begins the ids of its patterns, and is unique on its page."""
    context = {
        "name": name,
        "levels": dict(zip(PARTS, levels, strict=True)),
        "hurt": [level for level in LEVELS[1:] if level in levels],
    }
    return drawn("sheets/d6/figure.svg", context)


def printed(levels: Levels) -> str:
    return drawing(levels, "level")


def worded(levels: Levels, name: str) -> SafeString:
    """The body, with each part's name and level beside it."""
    return drawing(levels, name) + _words(levels, get_language())


@lru_cache(maxsize=512)
def _words(levels: Levels, language: str) -> SafeString:
    pairs = zip(PARTS, levels, strict=True)
    words = [(part, NAMES[part], level.step, level.label(part)) for part, level in pairs]
    return drawn("sheets/d6/body.html#words", {"words": words})


def taps(route: PartRoute, chosen: Part | None = None) -> SafeString:
    """Buttons to lay over a worded figure. Each opens the dialog of its part."""
    return _taps(route, chosen, get_language())


@lru_cache(maxsize=2048)
def _taps(route: PartRoute, chosen: Part | None, language: str) -> SafeString:
    spots = [(part, NAMES[part], route.to(part)) for part in PARTS]
    return drawn("sheets/d6/body.html#taps", {"spots": spots, "chosen": chosen})


def ladders(levels: Levels, route: PartRoute, parts: tuple[Part, ...] = LADDERS) -> SafeString:
    """A row of checkboxes for the ladder of each of those parts."""
    return _ladders(levels, route, parts, get_language())


@lru_cache(maxsize=1024)
def _ladders(
    levels: Levels, route: PartRoute, parts: tuple[Part, ...], language: str
) -> SafeString:
    rows = [
        {
            "name": ladder_name(part),
            "url": route.to(part),
            "step": levels[PARTS.index(part)].step,
            "most": len(LEVELS) - 1,
            # The limbs' levels have other names than the general ones.
            "heads": _rungs("heads", part, 0, language)
            if part in (parts[0], Part.RIGHT_ARM)
            else "",
            "boxes": _rungs("boxes", part, levels[PARTS.index(part)].step, language),
        }
        for part in parts
    ]
    return drawn("sheets/d6/body.html#ladders", {"ladders": rows})


@lru_cache(maxsize=256)
def _rungs(partial: str, part: Part, marked: int, language: str) -> SafeString:
    """A ladder's headings or boxes. Everybody shares them, so a tick renders none anew."""
    rungs = [(level.step, level.label(part)) for level in LEVELS[1:]]
    context = {"name": ladder_name(part), "marked": marked, "rungs": rungs}
    return drawn(f"sheets/d6/body.html#{partial}", context)
