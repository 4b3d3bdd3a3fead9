"""A roll of any die code, which belongs to no game's rules."""

from dataclasses import dataclass

from campaigns.actions import Action, Work
from rulebook.codes import read_code
from rulebook.events import Who, event


@dataclass(frozen=True)
class FreeRoll(Action, key="free_roll"):
    code: str
    note: str = ""
    secret: bool = False
    # The name of the original roller, which is set when the GM corrects the roll.
    roller: str = ""

    corrected_at = "correct_free_roll"

    def apply(self, work: Work) -> None:
        if self.secret or self.roller:
            work.require_gm()
        code = read_code(self.code)
        who = self.roller or work.seat.name
        roll = code.roll(Who(who), work.dice)
        facts = {"who": who, "code": str(code), "note": self.note}
        work.say(event("code.rolled", roll, secret=self.secret, **facts))
