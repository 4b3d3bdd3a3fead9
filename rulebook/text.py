"""Names and numbers as people write them: Swedish order, loose matching and real minus signs."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

# Letters that Unicode does not take apart, and the three that Swedish puts after Z.
_LETTERS = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "þ": "th", "œ": "oe", "ı": "i", "ü": "y"}
    | {"å": "{", "ä": "|", "æ": "|", "ö": "}", "ø": "}"}
)
# Fillers, variation selectors and the empty Braille cell: blank, though not classed as such.
_BLANK = re.compile(r"[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0]")
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "±": "+", "＋": "+"})


def folded(text: str) -> str:
    """A name normalised for comparing: letter case, spacing and Unicode form do not count."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def as_seen(text: str) -> str:
    """`folded`, and without the characters that draw nothing, such as a zero-width space."""
    spaced = _BLANK.sub("", " ".join(text.split()))
    return folded("".join(c for c in spaced if unicodedata.category(c) not in ("Cf", "Cc")))


@lru_cache(maxsize=4096)
def swedish_order(text: str) -> tuple[str | int, ...]:
    """A sort key: Łucja, Zacke, Åke, Ärla, Örjan, and Vakt 2 before Vakt 10."""
    apart = unicodedata.normalize("NFKD", folded(text).translate(_LETTERS))
    bare = "".join(letter for letter in apart if not unicodedata.combining(letter))
    parts = re.split(r"([0-9]{1,9})", bare)
    return tuple(int(part) if index % 2 else part for index, part in enumerate(parts))


def nearest(name: str, names: Iterable[str]) -> str | None:
    """The name that was most likely meant."""
    known = {folded(each): each for each in names}
    wanted = folded(name)
    matches = [each for each in known if each.startswith(wanted)]
    matches = matches or get_close_matches(wanted, known, n=1, cutoff=0.5)
    return known[matches[0]] if matches else None


def plain_signs(text: str) -> str:
    return text.translate(_SIGNS)


def signed(number: int) -> str:
    """+2, ±0 or −1, as the rules print them."""
    return f"+{number}" if number > 0 else f"−{-number}" if number else "±0"
