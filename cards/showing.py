"""The GM shows a card, hides it again, and pins it."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404
from django.utils import timezone

from campaigns.actions import Action, Work
from cards.access import card_in
from cards.caching import cards_of
from cards.models import Audience, Card
from cards.shelf import players_of
from combat.models import Fight
from rulebook.events import Refusal, event


def _gm_card(work: Work, card_id: UUID) -> Card:
    work.require_gm()
    return card_in(work, card_id)


@dataclass(frozen=True)
class Show(Action, key="card.show"):
    """To these seats, or with none to everybody. Those who had it before keep it."""

    card: UUID
    seats: tuple[UUID, ...] = ()
    on_screen: bool = False

    def apply(self, work: Work) -> None:
        card = _gm_card(work, self.card)
        chosen = [seat for seat in players_of(work.campaign) if seat.id in self.seats]
        if self.seats and not chosen:
            raise Refusal("stale")
        card.shown_at, card.shown_to = timezone.now(), [str(seat.id) for seat in chosen]
        if not chosen:
            card.audience, card.readers = Audience.ALL, []
            work.say(event("card.shown_to_all", title=card.title))
        else:
            if card.audience != Audience.ALL:
                card.audience = Audience.SOME
                card.readers = sorted({*map(str, card.readers), *card.shown_to})
            names = ", ".join(seat.name for seat in chosen)
            work.say(event("card.shown", title=card.title, names=names))
        if self.on_screen:
            for other in cards_of(work.campaign).filter(on_screen=True):
                work.track(other).on_screen = False
            card.on_screen = True
            work.say(event("card.on_screen", title=card.title))


@dataclass(frozen=True)
class Hide(Action, key="card.hide"):
    """From one seat, or with none from all. A player's card stays its author's and the GM's."""

    card: UUID
    seat: UUID | None = None

    def apply(self, work: Work) -> None:
        card, players = _gm_card(work, self.card), players_of(work.campaign)
        if self.seat and self.seat not in [seat.id for seat in players]:
            raise Http404
        before = card.snapshot()
        seeing = [seat for seat in players if card.visible_to(seat) and seat.id != card.author_id]
        left = [str(seat.id) for seat in seeing if self.seat and seat.id != self.seat]
        card.audience = Audience.SOME if left or card.author_id else Audience.NOBODY
        card.readers, card.on_screen = sorted(left), False
        if not left:
            card.shown_at, card.shown_to = None, []
        if card.snapshot() == before:
            return
        if left:
            [name] = (seat.name for seat in players if seat.id == self.seat)
            work.say(event("card.hidden_from", title=card.title, names=name))
        else:
            work.say(event("card.hidden", title=card.title))


@dataclass(frozen=True)
class TakeOffScreen(Action, key="card.off_screen"):
    card: UUID

    quiet = True

    def apply(self, work: Work) -> None:
        card = _gm_card(work, self.card)
        if card.on_screen:
            card.on_screen = False
            work.say(event("card.off_screen", title=card.title))


@dataclass(frozen=True)
class Pin(Action, key="card.pin"):
    """To tonight, or with `fight` to that fight."""

    card: UUID
    pinned: bool = True
    fight: UUID | None = None

    quiet = True

    def apply(self, work: Work) -> None:
        card = _gm_card(work, self.card)
        before, said = card.snapshot(), event("card.pinned", title=card.title)
        if self.fight is None:
            card.pinned = self.pinned
        elif self.pinned:
            card.fights = sorted({*map(str, card.fights), str(self.fight)})
            said = event(
                "card.pinned_to", title=card.title, fight=work.get(Fight, self.fight).title
            )
        else:
            card.fights = [key for key in card.fights if key != str(self.fight)]
        if card.snapshot() != before:
            work.say(said if self.pinned else event("card.unpinned", title=card.title))
