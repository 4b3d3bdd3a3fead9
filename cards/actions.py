"""Writing a card, giving it a picture and deleting it."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from cards.access import card_in
from cards.models import MOST_CARDS, MOST_PER_PLAYER, Audience, Card, Kind, Writing
from rulebook.events import Refusal, event

_FORMER_TITLES = 10


def _report(work: Work, kind: str, card: Card) -> None:
    """The GM reads the journal, and is not told what a player's own card is called."""
    if card.is_private:
        work.say(event("card.private", who=work.seat.name))
    else:
        work.say(event(kind, who=work.seat.name, title=card.title))


def _share(card: Card, audience: Audience) -> None:
    card.audience = audience
    if audience != Audience.ALL:
        card.readers, card.shown_at, card.on_screen = [], None, False


@dataclass(frozen=True)
class MakeCard(Action, key="card.make"):
    """`readers` know it from the start, as the player whose Kontakt the GM makes a card of."""

    title: str
    kind: Kind = Kind.NOTE
    text: str = ""
    secret_part: str = ""
    audience: Audience = Audience.NOBODY
    readers: tuple[UUID, ...] = ()
    pinned: bool = False

    quiet = True

    def apply(self, work: Work) -> None:
        seat, cards = work.seat, Card.objects.filter(campaign=work.campaign)
        # Each has room of their own, so that a refusal tells nothing of others' hidden cards.
        most = MOST_CARDS if seat.is_gm else MOST_PER_PLAYER
        author = None if seat.is_gm else seat
        if cards.filter(author=author).count() >= most:
            raise Refusal("card.too_many", most=most)
        card = Card(title=self.title, kind=self.kind, author=author, audience=self.audience)
        if seat.is_gm:
            card.pinned, card.readers = self.pinned, sorted(map(str, self.readers))
        work.create(card, Writing(self.text, "" if author else self.secret_part))
        work.subject, work.secret = card.id, True
        _report(work, "card.made", card)


@dataclass(frozen=True)
class EditCard(Action, key="card.edit"):
    """None leaves a part as it is. Only the GM writes the secret, and only its author shares it."""

    card: UUID
    title: str
    kind: Kind
    text: str
    secret_part: str | None = None
    audience: Audience | None = None

    quiet = True

    def apply(self, work: Work) -> None:
        card = card_in(work, self.card)
        before, writing = card.snapshot(), replace(card.read(Writing), text=self.text)
        if self.secret_part is not None and work.seat.is_gm:
            writing = replace(writing, secret=self.secret_part)
        card.write(writing)
        if self.title != card.title:
            card.former_titles = [*card.former_titles, card.title][-_FORMER_TITLES:]
        card.title, card.kind = self.title, self.kind
        if self.audience and self.audience != card.audience and card.author_id == work.seat.id:
            _share(card, self.audience)
        if card.snapshot() != before:
            _report(work, "card.edited", card)


@dataclass(frozen=True)
class SetPicture(Action, key="card.picture"):
    """The two digests from `pictures.keep`, or neither to take the picture away."""

    card: UUID
    picture: str = ""
    portrait: str = ""

    quiet = True

    def apply(self, work: Work) -> None:
        card = card_in(work, self.card)
        if card.picture != self.picture:
            card.picture, card.portrait = self.picture, self.portrait
            _report(work, "card.edited", card)


@dataclass(frozen=True)
class DeleteCard(Action, key="card.delete"):
    card: UUID

    quiet = True

    def apply(self, work: Work) -> None:
        card = card_in(work, self.card)
        if not card.belongs_to(work.seat):
            raise Http404
        card.deleted, card.on_screen = True, False
        _report(work, "card.deleted", card)
