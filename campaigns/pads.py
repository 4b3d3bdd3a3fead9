"""The pad on which real dice are typed, as each seat sees it."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from campaigns.models import Seat, Waiting
from campaigns.phrases import purpose_label
from campaigns.waiting import Question
from rulebook.codes import Code
from rulebook.dice import Ask
from rulebook.schema import load

MOST_KEYS = 20


@dataclass(frozen=True)
class Pad:
    id: UUID
    step: int
    asked: str
    may_cancel: bool
    # The rest is only for those who may answer: the one who is asked, and the GM.
    mine: bool = False
    ask: Ask | None = None
    roller: str = ""
    own_action: bool = False

    @property
    def label(self) -> str:
        """Such as "skada: 1T"."""
        ask = self.ask
        return f"{purpose_label(ask.purpose)}: {Code(ask.count, ask.sides)}" if ask else ""

    @property
    def keys(self) -> range:
        return (
            range(1, self.ask.sides + 1) if self.ask and self.ask.sides <= MOST_KEYS else range(0)
        )


def pads_for(seat: Seat) -> list[Pad]:
    """One's own questions first."""
    rows = Waiting.objects.filter(seat__campaign_id=seat.campaign_id).select_related("asked")
    rows = rows if seat.is_gm else rows.filter(Q(seat=seat) | Q(asked=seat))
    return sorted(
        (_pad(seat, row) for row in rows.order_by("created")), key=lambda pad: not pad.mine
    )


def _pad(seat: Seat, row: Waiting) -> Pad:
    may_cancel, mine = seat.is_gm or row.seat_id == seat.id, row.asked_id == seat.id
    if not (mine or seat.is_gm):
        return Pad(row.id, row.step, row.asked.name, may_cancel)
    question = load(Question, row.question)
    return Pad(
        row.id,
        row.step,
        row.asked.name,
        may_cancel,
        mine,
        question.ask,
        question.roller_name,
        row.seat_id == seat.id,
    )
