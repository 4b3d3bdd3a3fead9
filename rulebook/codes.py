"""Free die codes such as 2T+3, as people type them."""

import re
from dataclasses import dataclass

from rulebook.dice import Ask, Dice
from rulebook.events import Refusal, Roll, Term, Who, terms
from rulebook.text import plain_signs

MAX_DICE = 40
MAX_SIDES = 100
MAX_BONUS = 999

_CODE = re.compile(r"(\d{0,9}) ?[td](\d{0,9})((?: ?[+-] ?\d{1,9})*)", re.ASCII)


@dataclass(frozen=True, slots=True)
class Code:
    count: int
    sides: int = 6
    bonus: int = 0

    def __str__(self) -> str:
        sides = "" if self.sides == 6 else self.sides
        bonus = f"{self.bonus:+d}".replace("-", "−") if self.bonus else ""
        return f"{self.count}T{sides}{bonus}"

    def roll(self, who: Who, dice: Dice) -> Roll:
        faces = dice.throw(Ask(self.count, "free", who.id, self.sides, summed=True))
        bonus = terms(Term("modifier", self.bonus))
        return Roll("free", sum(faces) + self.bonus, faces, bonus, sides=self.sides)


def read_code(text: str) -> Code:
    """Reads 2T+3, 2t6 + 3, 2D−1 and T20 alike."""
    match = _CODE.fullmatch(" ".join(plain_signs(text).lower().split()))
    if not match:
        raise Refusal("code.unreadable")
    count, sides = int(match[1] or 1), int(match[2] or 6)
    bonus = sum(int(part) for part in re.findall(r"[+-]\d+", match[3].replace(" ", "")))
    if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES and abs(bonus) <= MAX_BONUS):
        raise Refusal("code.out_of_range", dice=MAX_DICE, sides=MAX_SIDES, bonus=MAX_BONUS)
    return Code(count, sides, bonus)
