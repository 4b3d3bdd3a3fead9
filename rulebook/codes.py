"""Free die codes such as 2T+3, 1T6+1T4 and 4d6kh3, as people type them."""

import re
from dataclasses import dataclass

from rulebook.dice import Ask, Dice, Faces
from rulebook.events import Refusal, Roll, Term, Who, terms
from rulebook.text import plain_signs

MAX_DICE = 40
MAX_SIDES = 100
MAX_BONUS = 999

_PART = re.compile(
    r"(?P<sign>[+-])(?:(?P<number>\d{1,9})"
    r"|(?P<count>\d{0,9})[td](?P<sides>%|\d{0,9})(?:k(?P<end>[hl]?)(?P<keep>\d{0,9}))?)",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Group:
    """Dice of one kind in a code."""

    count: int
    sides: int = 6
    # How many of them count: the highest, unless `lowest`. None is all.
    keep: int | None = None
    lowest: bool = False
    subtracted: bool = False

    def __str__(self) -> str:
        keep = "" if self.keep is None else f"k{'l' if self.lowest else 'h'}{self.keep}"
        return f"{'−' if self.subtracted else '+'}{self.count}T{self.sides}{keep}"

    def throw(self, who: Who, dice: Dice) -> list[tuple[int, bool]]:
        """Each face, and whether it counts."""
        faces = dice.throw(Ask(self.count, "free", who.id, self.sides, summed=self.keep is None))
        kept = sorted(range(self.count), key=faces.__getitem__, reverse=not self.lowest)
        return [(face, place in kept[: self.keep]) for place, face in enumerate(faces)]


@dataclass(frozen=True, slots=True)
class Code:
    """`count`, `sides`, `keep` and `lowest` are those of the first dice that are added."""

    count: int
    sides: int = 6
    bonus: int = 0
    keep: int | None = None
    lowest: bool = False
    more: tuple[Group, ...] = ()

    @property
    def groups(self) -> tuple[Group, ...]:
        return (Group(self.count, self.sides, self.keep, self.lowest), *self.more)

    def __str__(self) -> str:
        bonus = f"{self.bonus:+d}".replace("-", "−") if self.bonus else ""
        if self.groups == (Group(self.count),):
            return f"{self.count}T{bonus}"
        return "".join(map(str, self.groups)).removeprefix("+") + bonus

    def roll(self, who: Who, dice: Dice) -> Roll:
        added: list[tuple[int, bool]] = []
        subtracted: list[tuple[int, bool]] = []
        for group in self.groups:
            (subtracted if group.subtracted else added).extend(group.throw(who, dice))
        faces: Faces = tuple(face for face, _counts in added)
        marks = tuple("" if counts else "dropped" for _face, counts in added)
        rest = terms(
            *(Term("code.subtracted", -face) for face, counts in subtracted if counts),
            Term("modifier", self.bonus),
        )
        total = sum(face for face, counts in added if counts) + sum(term.value for term in rest)
        # Pips are drawn only if every die has six sides.
        sides = max({group.sides for group in self.groups} - {6}, default=6)
        return Roll("free", total, faces, rest, sides=sides, marks=marks if any(marks) else ())


def read_code(text: str) -> Code:
    """Reads 2T+3, 3 + 2t6, 2D−1, T20, d%, 1T6+1T4 and 4d6kh3 alike."""
    text = plain_signs(text).lower()
    compact = "".join(text.split())
    signed = compact if compact.startswith(("+", "-")) else f"+{compact}"
    parts = [_PART.fullmatch(part) for part in re.findall(r"[+-][^+-]*", signed)]
    groups = [_group(part) for part in parts if part and not part["number"]]
    first = next((group for group in groups if not group.subtracted), None)
    # "2T6 3" is not 2T63.
    if first is None or not all(parts) or re.search(r"\d\s+\d", text):
        raise Refusal("code.unreadable")
    bonus = sum(int(part[0]) for part in parts if part and part["number"])
    _check_limits(groups, bonus)
    groups.remove(first)
    return Code(first.count, first.sides, bonus, first.keep, first.lowest, tuple(groups))


def _group(part: re.Match[str]) -> Group:
    sides = 100 if part["sides"] == "%" else int(part["sides"] or 6)
    keep = None if part["keep"] is None else int(part["keep"] or 1)
    return Group(int(part["count"] or 1), sides, keep, part["end"] == "l", part["sign"] == "-")


def _check_limits(groups: list[Group], bonus: int) -> None:
    dice_fit = all(group.count and 2 <= group.sides <= MAX_SIDES for group in groups)
    if not dice_fit or sum(group.count for group in groups) > MAX_DICE or abs(bonus) > MAX_BONUS:
        raise Refusal("code.out_of_range", dice=MAX_DICE, sides=MAX_SIDES, bonus=MAX_BONUS)
    for group in groups:
        if group.keep is not None and not 1 <= group.keep <= group.count:
            raise Refusal("code.keep", dice=group.count)
