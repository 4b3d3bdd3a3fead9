"""Money that is written as one amount and a unit, such as "1 200 kr", "12,50 mark" or "$40"."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from rulebook.events import Refusal
from rulebook.text import folded

MOST = Decimal(10) ** 12

_MONEY = re.compile(
    r"""(?P<before>[$£€¥]\ ?|[A-Z]{3}\ |kr\.?\ )?
    (?P<whole>[1-9][0-9]{0,2}(?P<thousands>[ ,.])[0-9]{3}(?:(?P=thousands)[0-9]{3}){0,2}
        |[0-9]{1,12})
    (?:(?P<point>[,.:])(?P<part>[0-9]{1,2}))?
    (?P<after>\ ?(?:[$£€¥]|:-|[^\W\d_]+\.?(?:[ -][^\W\d_]+)?))?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Money:
    """An amount, and the way that it was written, which a sum keeps."""

    amount: Decimal
    before: str = ""
    after: str = ""
    thousands: str = ""
    point: str = ""

    @property
    def unit(self) -> str:
        return (self.before + self.after).strip()

    def __str__(self) -> str:
        places = 0 if self.amount == self.amount.to_integral() else 2
        usual = "." if self.before or self.thousands == "," else ","
        point = self.point if self.point not in ("", self.thousands) else usual
        marks = str.maketrans({",": self.thousands, ".": point})
        return f"{self.before}{f'{self.amount:,.{places}f}'.translate(marks)}{self.after}"

    def takes(self, other: "Money") -> bool:
        """Whether the two can be added. A bare number is in any unit."""
        return not (self.unit and other.unit) or folded(self.unit) == folded(other.unit)

    def alike(self, other: "Money") -> "Money":
        """The other's amount, written in this one's unit if it has one."""
        model = self if self.unit else other
        return replace(model, amount=other.amount, point=self.point or other.point)

    def plus(self, other: "Money") -> "Money":
        if self.amount + other.amount >= MOST:
            raise Refusal("money.too_much")
        return replace(self.alike(other), amount=self.amount + other.amount)

    def minus(self, other: "Money") -> "Money":
        if other.amount > self.amount:
            raise Refusal("money.too_little", held=str(self))
        return replace(self.alike(other), amount=self.amount - other.amount)


def read_money(text: str) -> Money | None:
    """None for any other text, such as "3 guld, 2 silver". An empty text is nothing, in no unit."""
    found = _MONEY.fullmatch(" ".join(text.split()) or "0")
    if not found or (found["before"] and found["after"]):
        return None
    written = found.groupdict("")
    amount = Decimal(f"{re.sub(r'[ ,.]', '', written['whole'])}.{written['part'] or 0}")
    return Money(amount, *(written[key] for key in ("before", "after", "thousands", "point")))
