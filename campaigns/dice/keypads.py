"""The keypad on which real dice are typed, as each seat sees it."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.dice.waiting import Question
from campaigns.games import GAMES
from campaigns.models import Seat, Waiting
from campaigns.phrases import purpose_label
from campaigns.snapshots import rows_of
from rulebook.codes import Code
from rulebook.dice import Ask
from rulebook.schema import load

MOST_KEYS = 20


@dataclass(frozen=True)
class Keypad:
    """One waiting action on one seat's page."""

    id: UUID
    step: int
    # The name of the seat whose dice it waits for.
    asked: str
    may_cancel: bool
    # The viewer is the one who is asked.
    mine: bool = False
    # These two are only for those who may answer: the one who is asked, and the GM.
    ask: Ask | None = None
    roller: str = ""
    # The viewer started the action.
    own_action: bool = False
    # The game has dice of several sizes, so the label always gives the sides.
    many_dice: bool = False

    @property
    def label(self) -> str:
        """Such as "skada: 1T"."""
        if not (ask := self.ask):
            return ""
        dice = f"{ask.count}T{ask.sides}" if self.many_dice else Code(ask.count, ask.sides)
        against = _("against")
        whom = f" {against} {ask.against}" if ask.against else ""
        return f"{purpose_label(ask.purpose)}{whom}: {dice}"

    @property
    def keys(self) -> range:
        return (
            range(1, self.ask.sides + 1) if self.ask and self.ask.sides <= MOST_KEYS else range(0)
        )


def keypads_for(seat: Seat) -> list[Keypad]:
    """The keypads that a seat is shown, with those that ask for its own dice first."""
    rows = rows_of(seat.campaign, Waiting)
    mine = (row for row in rows if seat.is_gm or seat.id in (row.seat_id, row.asked_id))
    return sorted((_keypad(seat, row) for row in mine), key=lambda keypad: not keypad.mine)


def _keypad(seat: Seat, row: Waiting) -> Keypad:
    may_cancel, mine = seat.is_gm or row.seat_id == seat.id, row.asked_id == seat.id
    if not (mine or seat.is_gm):
        return Keypad(row.id, row.step, row.asked.name, may_cancel, own_action=may_cancel)
    question = load(Question, row.question)
    return Keypad(
        row.id,
        row.step,
        row.asked.name,
        may_cancel,
        mine,
        question.ask,
        question.roller_name,
        row.seat_id == seat.id,
        GAMES[seat.campaign.system].many_dice,
    )
