"""Actions that wait for real dice to be typed in.

A waiting action has changed nothing yet. It is stored with the dice that it has so far, and is
run again from the start after each answer, and after anything else that is done at the table.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from uuid import UUID

from django.db import transaction
from django.http import Http404

from campaigns import writing
from campaigns.actions import Action, Unconfirmed, Work, action_type
from campaigns.dice.table_dice import DiceNeeded, RealDice, ThrowKey, key_of
from campaigns.journal.undo import correct
from campaigns.models import Entry, Seat, Waiting, new_token
from campaigns.snapshots import rows_of
from campaigns.writing import announce, locked, perform
from rulebook.dice import Ask, Throw, Typed
from rulebook.events import Event, Refusal, Roll, event
from rulebook.schema import Json, Malformed, dump, load
from rulebook.typed import marked, read_faces, read_total


@dataclass(frozen=True)
class Attempt:
    """A waiting action as it is stored: all that is needed to run it again."""

    action: str
    arguments: Json
    token: str
    confirmed: bool = False
    # The number of the entry that it corrects.
    correcting: int | None = None
    show_result: bool = False
    throws: tuple[Throw, ...] = ()
    rolling: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    """The throw that a waiting action has stopped at."""

    ask: Ask
    roller_name: str
    # Those whose dice the players may not see.
    secret_rollers: tuple[str, ...] = ()
    all_secret: bool = False


def attempt(
    seat: Seat,
    action: Action,
    *,
    token: str,
    confirmed: bool,
    correcting: Entry | None,
    show_result: bool,
    just_read: bool = False,
) -> Entry | Waiting | None:
    """Performs an action, or leaves it waiting if it needs somebody's real dice.

    It is refused if it would make anew a throw that a waiting action has, or is asking for.
    """
    token, number = token or new_token(), correcting.number if correcting else None
    others = [row for row in rows_of(seat.campaign, Waiting) if row.attempt["token"] != token]
    real = RealDice(taken=_taken(row for row in others if not _may_replace(seat, row)))
    try:
        entry = _perform(seat, action, token, confirmed, correcting, real, just_read=just_read)
    except DiceNeeded as need:
        first = Attempt(action.key, dump(action), token, confirmed, number, show_result)
        with transaction.atomic():
            seat = locked(seat)
            old = Waiting.objects.filter(seat=seat).first()
            if old and old.attempt["token"] == token:
                return old
            if old and not _may_replace(seat, old):
                raise Refusal("dice.awaited", who=old.asked.name) from None
            if old:
                _abandon(old)
            return _ask(Waiting(seat=seat), first, action, need)
    if entry and others:
        _catch_up(seat)
    return entry


def _may_replace(seat: Seat, row: Waiting) -> bool:
    """Somebody may change their mind about their own action, until a die has been typed."""
    typed = any(throw.typed for throw in load(Attempt, row.attempt).throws)
    return row.seat_id == row.asked_id == seat.id and not typed


def _taken(rows: Iterable[Waiting]) -> dict[ThrowKey, str]:
    taken = {}
    for row in rows:
        made = map(key_of, load(Attempt, row.attempt).throws)
        for key in (*made, key_of(load(Question, row.question).ask)):
            taken[key] = row.asked.name
    return taken


def _catch_up(seat: Seat) -> None:
    """Runs the waiting actions again, which closes the keypads of those that are now too late."""
    with transaction.atomic():
        with suppress(Http404):  # The action may have removed its own seat.
            locked(seat)
        for row in rows_of(seat.campaign, Waiting):
            _replay(row, load(Attempt, row.attempt), answered=False)


def answer(
    seat: Seat, waiting_id: UUID, step: int, *, faces: str = "", total: str = "", roll: str = ""
) -> Entry | Waiting | Event | None:
    """Takes typed faces, a total, or `roll` ("this" or "rest") for the product's dice.

    Returns the entry, the next question, or the reason why the action can no longer be done.
    """
    with transaction.atomic():
        waiting = _current(locked(seat), waiting_id, step)
        if not (seat.is_gm or waiting.asked_id == seat.id):
            raise Http404
        state, ask = load(Attempt, waiting.attempt), load(Question, waiting.question).ask
        typed = Typed.NO if roll else Typed.TOTAL if total else Typed.FACES
        read = read_total if total else read_faces
        thrown = writing.fresh_dice().throw(ask) if roll else read(total or faces, ask)
        throw = Throw(ask.purpose, ask.roller, thrown, ask.sides, ask.scene, typed, ask.about)
        rolling = (*state.rolling, str(waiting.asked_id)) if roll == "rest" else state.rolling
        state = replace(state, throws=(*state.throws, throw), rolling=rolling)
        waiting.attempt = dump(state)
        outcome = _replay(waiting, state, answered=True)
        if isinstance(outcome, Entry):
            _catch_up(seat)
        return outcome


def cancel(seat: Seat, waiting_id: UUID, step: int) -> None:
    with transaction.atomic():
        waiting = _current(locked(seat), waiting_id, step)
        if not (seat.is_gm or waiting.seat_id == seat.id):
            raise Http404
        _abandon(waiting)


def _current(seat: Seat, waiting_id: UUID, step: int) -> Waiting:
    found = Waiting.objects.filter(id=waiting_id, step=step, seat__campaign=seat.campaign)
    waiting = found.select_related("seat__campaign").first()
    if waiting is None:
        raise Refusal("stale")
    return waiting


def _perform(
    seat: Seat,
    action: Action,
    token: str,
    confirmed: bool,
    correcting: Entry | None,
    real: RealDice,
    *,
    just_read: bool = False,
) -> Entry | None:
    if correcting:
        return correct(seat, correcting, action, token=token, confirmed=confirmed, real=real)
    return perform(seat, action, token=token, confirmed=confirmed, real=real, just_read=just_read)


def _replay(waiting: Waiting, state: Attempt, *, answered: bool) -> Entry | Waiting | Event | None:
    seat, kind = waiting.seat, action_type(state.action)
    old = (
        seat.campaign.entries.filter(number=state.correcting).first() if state.correcting else None
    )
    try:
        if kind is None:
            raise Http404
        action, real = load(kind, state.arguments), RealDice(state.throws, state.rolling)
        entry = _perform(seat, action, state.token, state.confirmed, old, real)
    except DiceNeeded as need:
        # The same question keeps its step, and so whatever is half typed on its keypad.
        same = need.ask == load(Question, waiting.question).ask and need.seat.id == waiting.asked_id
        return waiting if same and not answered else _ask(waiting, state, action, need)
    except (Refusal, Unconfirmed, Malformed, Http404):
        _abandon(waiting, too_late=True)
        return event("dice.too_late")
    waiting.delete()
    return entry


def _ask(waiting: Waiting, state: Attempt, action: Action, need: DiceNeeded) -> Waiting:
    secret = tuple(key for key, roller in need.rollers.items() if roller.seat is None)
    name = need.roller.name if need.roller else ""
    waiting.attempt = dump(replace(state, throws=tuple(need.throws)))
    waiting.question = dump(Question(need.ask, name, secret, action.in_secret))
    waiting.asked, waiting.step = need.seat, waiting.step + 1
    waiting.save()
    announce(waiting.seat.campaign_id)
    return waiting


@dataclass(frozen=True)
class Abandon(Action, key="dice.abandon"):
    """Journals a waiting action's dice when it is dropped, so a bad roll cannot vanish unseen."""

    throws: tuple[Throw, ...]
    question: Question
    # Nobody gave it up: something else happened first.
    too_late: bool = False

    undoable = False

    def apply(self, work: Work) -> None:
        hush = self.question.all_secret or work.seat.is_gm
        kind = "dice.overtaken" if self.too_late else "dice.abandoned"
        work.say(event(kind, who=work.seat.name, secret=hush))
        for throw in self.throws:
            roll = Roll(throw.purpose, sum(throw.faces), throw.faces, sides=throw.sides)
            secret = hush or throw.roller in self.question.secret_rollers
            work.say(
                *marked([event("dice.left", roll, purpose=throw.purpose, secret=secret)], [throw])
            )


def _abandon(waiting: Waiting, *, too_late: bool = False) -> None:
    throws = load(Attempt, waiting.attempt).throws
    action = Abandon(throws, load(Question, waiting.question), too_late)
    seat = waiting.seat
    waiting.delete()
    if seat.removed:
        announce(seat.campaign_id)
    else:
        perform(seat, action)


@dataclass(frozen=True)
class ChooseDice(Action, key="dice.choose"):
    """A seat chooses between typing in real dice and having them rolled."""

    own: bool

    quiet = True
    undoable = False

    def apply(self, work: Work) -> None:
        if work.seat.own_dice != self.own:
            Seat.objects.filter(id=work.seat.id).update(own_dice=self.own)
            work.say(event("dice.own" if self.own else "dice.product", who=work.seat.name))
