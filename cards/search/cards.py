"""Finding cards and characters by their words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign, Seat
from cards.caching import cards_of, per_card
from cards.markup import as_plain
from cards.models import Card
from cards.search.words import Excerpt, excerpt, has_all, searchable
from cards.shelf import headlines_for
from sheets.access import characters_of
from sheets.models import Character, in_order
from sheets.registry import SYSTEMS

MOST = 30
# Enough to find an excerpt in, without parsing all of a long text.
_AROUND = 600


@dataclass(frozen=True)
class CardHit:
    card: Card
    excerpt: Excerpt


@dataclass(frozen=True)
class CharacterHit:
    character: Character
    url: str
    excerpt: Excerpt


def _texts(campaign: Campaign) -> dict[UUID, tuple[str, str]]:
    """Each card's title with its text, and its secret. SQLite cannot fold Å, so Python does."""

    def read(cards: QuerySet[Card]) -> dict[UUID, tuple[str, str]]:
        return {
            key: (
                searchable(f"{title}\n{data.get('text', '')}"),
                searchable(data.get("secret", "")),
            )
            for key, title, data in cards.values_list("id", "title", "data")
        }

    return per_card(campaign, "card texts", read)


def find_cards(seat: Seat, words: Sequence[str]) -> list[Card]:
    """Those whose title has the words come first."""
    texts, parts = _texts(seat.campaign), 2 if seat.is_gm else 1
    seen = (card for card in headlines_for(seat) if card.id in texts)
    found = [card for card in seen if has_all(words, *texts[card.id][:parts])]
    return sorted(found, key=lambda card: not has_all(words, searchable(card.title)))


def with_excerpts(seat: Seat, cards: Sequence[Card], words: Sequence[str]) -> list[CardHit]:
    whole = cards_of(seat.campaign).in_bulk([card.id for card in cards])
    hits = []
    for card in (whole[card.id] for card in cards if card.id in whole):
        text = f"{card.text}\n\n{card.secret}" if seat.is_gm else card.text
        start = max(0, searchable(text).find(words[0]) - _AROUND)
        hits.append(CardHit(card, excerpt(as_plain(text[start : start + 2 * _AROUND]), words)))
    return hits


def find_characters(seat: Seat, words: Sequence[str]) -> list[CharacterHit]:
    """Of another's character, a player finds only what the party's page shows."""
    system, hits = SYSTEMS[seat.campaign.system], []
    for character in in_order(characters_of(seat.campaign, deleted=False)):
        texts = [system.summary(character.value).description]
        if character.open_to(seat):
            texts += _strings({**character.data, "name": ""})
            texts.append(character.gm_notes if seat.is_gm else "")
            url = character.get_absolute_url()
        elif character.is_draft or character.retired:
            continue
        else:
            url = seat.campaign.get_absolute_url()
        if has_all(words, searchable("\n".join([character.name, *texts]))):
            said = next((text for text in texts if words[0] in searchable(text)), texts[0])
            hits.append(CharacterHit(character, url, excerpt(said, words)))
    return hits[:MOST]


def _strings(data: object, *, written: bool = True) -> Iterator[str]:
    """A sheet's own texts, and what its rows are called. The rest are keys such as "melee"."""
    if isinstance(data, dict):
        for key, value in data.items():
            if isinstance(value, str) and (written or key in ("name", "note", "notes")):
                yield value
            else:
                yield from _strings(value, written=False)
    elif isinstance(data, list):
        for item in data:
            yield from _strings(item, written=False)
