"""The pad on which real dice are typed, as each seat sees it."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Seat, Waiting
from campaigns.phrases import purpose_label
from campaigns.prepared import prepared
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
    rows = _waiting(campaign=seat.campaign_id)
    mine = (row for row in rows if seat.is_gm or seat.id in (row.seat_id, row.asked_id))
    return sorted((_pad(seat, row) for row in mine), key=lambda pad: not pad.mine)


@prepared
def _waiting(*, campaign: UUID) -> QuerySet[Waiting]:
    rows = Waiting.objects.filter(seat__campaign=campaign)
    return rows.select_related("asked").order_by("created")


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
