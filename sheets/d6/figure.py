"""The figure of the body and the ladders of boxes. A fight shows many, so each is drawn once."""

from functools import lru_cache
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from rulebook.d6.body import LADDERS, LEVELS, Level, Part
from rulebook.d6.character import Character
from sheets.d6.parts import NAMES, ladder_name

Levels = tuple[Level, ...]
PARTS = tuple(Part)

# On a 100 × 200 grid. The figure faces the reader, so its right arm is to the left.
_ARM = "M31 46Q21 47 18 58L11 84 5 106Q1 117 8 119 15 119 16 109L23 87 30 68Z"
_LEG = "M33 115H49L47 150 45 184 46 195Q36 199 26 196 25 191 34 185L31 150Z"
_MIRRORED = ' transform="matrix(-1 0 0 1 100 0)"'
_SHAPES = {
    Part.HEAD: 'd="M50 3C70 3 68 30 57 37V41H43V37C32 30 30 3 50 3Z"',
    Part.BODY: 'd="M34 45Q50 42 66 45L67 68 64 90 67 112H33L36 90 33 68Z"',
    Part.RIGHT_ARM: f'd="{_ARM}"',
    Part.LEFT_ARM: f'd="{_ARM}"{_MIRRORED}',
    Part.RIGHT_LEG: f'd="{_LEG}"',
    Part.LEFT_LEG: f'd="{_LEG}"{_MIRRORED}',
}
# Each level's ground, its marks and their colour: dots, stripes, a net, broad bands, and crosses
# on black. They read the same in both themes and in grey print.
_PATTERNS = {
    Level.WOUNDED: ("#fbe9a8", '<circle cx="4" cy="4" r="1.4" fill="#6b4700"/>'),
    Level.SEVERELY_WOUNDED: ("#f9c687", '<path d="M0 2H8M0 6H8" stroke="#743400"/>'),
    Level.INCAPACITATED: (
        "#f2a08c",
        '<path d="M0 4H8M4 0V8" stroke="#6e160e" stroke-width="1.7"/>',
    ),
    Level.DYING: ("#a3231b", '<path d="M4 0V8" stroke="#ffe2dc" stroke-width="2"/>'),
    Level.DEAD: ("#221a16", '<path d="M2 4H6M4 2V6" stroke="#f5ecdc" stroke-width=".9"/>'),
}


def levels_of(sheet: Character) -> Levels:
    return tuple(sheet.level(part) for part in PARTS)


@lru_cache(maxsize=1024)
def _strokes(levels: Levels) -> str:
    """The inside of the drawing, with @ where the ids of its patterns need a prefix."""
    patterns = "".join(
        f'<pattern id="@{level.step}" width="8" height="8" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate(45)"><path d="M0 0H8V8H0Z" fill="{ground}"/>{marks}</pattern>'
        for level, (ground, marks) in _PATTERNS.items()
        if level in levels
    )
    parts = "".join(
        f'<path class="{part}" {_SHAPES[part]}'
        + (f' fill="url(#@{level.step})"/>' if level.step else "/>")
        for part, level in zip(PARTS, levels, strict=True)
    )
    return f'{patterns}<g fill="#fff" stroke="#2a2119" stroke-linejoin="round">{parts}</g>'


def drawing(levels: Levels, name: str) -> SafeString:
    """With no words, for where they stand beside it. `name` must be unique on its page."""
    strokes = _strokes(levels).replace("@", f"{name}-")
    return SafeString(
        f'<svg class="manikin" viewBox="0 0 100 200" aria-hidden="true">{strokes}</svg>'
    )


def printed(levels: Levels) -> str:
    strokes = _strokes(levels).replace("@", "level-")
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 200">{strokes}</svg>'


def worded(levels: Levels, name: str) -> SafeString:
    return SafeString(drawing(levels, name) + _words(levels, get_language()))


@lru_cache(maxsize=512)
def _words(levels: Levels, language: str) -> str:
    return "".join(
        f'<span class="word {part} step{level.step}"><small>{NAMES[part]}</small> '
        f"<b>{level.label(part)}</b></span>"
        for part, level in zip(PARTS, levels, strict=True)
    )


def taps(url: str, chosen: Part | None = None) -> SafeString:
    """Buttons to lay over a worded figure. Each opens `url` and its part."""
    return SafeString(_taps(chosen, get_language()).replace("@", escape(url)))


@lru_cache(maxsize=32)
def _taps(chosen: Part | None, language: str) -> str:
    pressed = {chosen: ' aria-current="true"'}
    return "".join(
        f'<button type="button" class="spot {part}" hx-get="@{part}/" aria-label="{NAMES[part]}"'
        f"{pressed.get(part, '')}></button>"
        for part in PARTS
    )


def ladders(levels: Levels, url: str, parts: tuple[Part, ...] = LADDERS) -> SafeString:
    """A row of checkboxes for each ladder, which posts to `url` and its part."""
    return SafeString(_ladders(levels, parts, get_language()).replace("@", escape(url)))


@lru_cache(maxsize=512)
def _ladders(levels: Levels, parts: tuple[Part, ...], language: str) -> str:
    rows = []
    for part in parts:
        name, step = ladder_name(part), levels[PARTS.index(part)].step
        if part in (parts[0], Part.RIGHT_ARM):
            heads = "".join(f"<small>{level.label(part)}</small>" for level in LEVELS[1:])
            rows.append(f'<div class="ladder rungs" aria-hidden="true"><span></span>{heads}</div>')
        boxes = "".join(
            f'<label class="box"><input type="checkbox" value="{level.step}" '
            f'aria-label="{name}: {level.label(part)}"{" checked" * (level.step <= step)}></label>'
            for level in LEVELS[1:]
        )
        rows.append(
            f'<div class="ladder" role="group" aria-label="{name}" data-track="@{part}/" '
            f'data-marked="{step}" data-most="{len(LEVELS) - 1}"><span>{name}</span>{boxes}</div>'
        )
    return "".join(rows)
