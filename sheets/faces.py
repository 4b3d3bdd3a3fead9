"""Drawn faces, for those who have no picture. A face follows from its number.

One that is picked is stored as any other portrait, so it is printed and exported like one.
"""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from uuid import UUID

from django.utils.safestring import SafeString

from sheets.drawn import drawn

# How many are offered at a time.
OFFERED = 12
# Faces have numbers below this.
COUNT = 1_000_000

_PAGE = b"""
#set page(width: 320pt, height: 400pt, margin: 0pt)
#image(bytes(sys.inputs.svg), width: 100%)
"""
_GROUNDS = ("#c9b27c", "#9db4a0", "#9ab0c4", "#c99a86", "#b3a3c2", "#8fb3b0", "#d6c49a")
_CLOTHES = ("#7a2e26", "#2f4a6b", "#3f5a3a", "#5a4636", "#54406b", "#2c5459", "#8a6428")
_SKINS = ("#f3d9bd", "#ecc7a2", "#dcab80", "#c08a5e", "#a06c46", "#f0d0b8")
# Those of goblins and trolls.
_ODD_SKINS = ("#a9b98a", "#aab0ab")
_HAIRS = ("#33261e", "#5e3d24", "#a24a22", "#d2ac5c", "#b9b4aa", "#ece6da", "#33261e", "#7c5630")
# A dozen faces in a row have one each.
_HEADS = (
    *("long", "short", "hood", "braid", "helmet", "curls"),
    *("bald", "bun", "hat", "bob", "tufts", "scarf"),
)
_BEARDED = frozenset({"short", "hood", "helmet", "curls", "bald", "hat"})


@dataclass(frozen=True)
class Features:
    """What templates/sheets/face.svg draws."""

    ground: str
    clothes: str
    skin: str
    hair: str
    head: str
    jaw: str
    ears: str
    brows: str
    nose: str
    mouth: str
    beard: str
    mark: str
    collar: str


def features(number: int) -> Features:
    pick = Random(number).choice
    head = _HEADS[number % len(_HEADS)]
    goblin = head == "tufts"
    return Features(
        ground=pick(_GROUNDS),
        clothes=pick(_CLOTHES),
        skin=pick(_ODD_SKINS if goblin else _SKINS),
        hair=pick(_HAIRS),
        head=head,
        jaw=pick(("round", "square") if head in _BEARDED else ("round", "narrow")),
        ears="pointed" if goblin else pick(("round",) * 5 + ("pointed",)),
        brows=pick(("calm", "stern", "raised")),
        nose="broad" if goblin else pick(("small", "long", "broad")),
        mouth="tusks" if goblin else pick(("smile", "smirk", "straight")),
        beard=pick(("", "", "full", "long", "pointed")) if head in _BEARDED else "",
        mark=pick(("",) * 7 + ("scar", "freckles", "wrinkles", "patch", "glasses")),
        collar=pick(("laces", "cloak", "lapels")),
    )


@lru_cache(maxsize=256)
def drawing(number: int) -> SafeString:
    return drawn("sheets/face.svg", {"face": features(number)})


def offer(character: UUID, page: int = 0) -> list[tuple[int, SafeString]]:
    """Each character has faces of its own to pick from, so that a party does not look alike."""
    first = character.int + page * OFFERED
    numbers = [(first + place) % COUNT for place in range(OFFERED)]
    return [(number, drawing(number)) for number in numbers]


@lru_cache(maxsize=32)
def jpeg(number: int) -> bytes:
    import typst

    from rulebook.portraits import as_portrait  # Pillow is slow to import.

    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    svg = {"svg": str(drawing(number))}
    png = typst.compile(_PAGE, format="png", ppi=108, font_paths=fonts, sys_inputs=svg)
    assert isinstance(png, bytes)
    return as_portrait(png)
