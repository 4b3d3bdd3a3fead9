"""Finding the nights' recaps and the rules, the table's own among them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from campaigns.games import GAMES
from campaigns.models import Seat
from campaigns.paths import path_to
from campaigns.rules import chapters_under, matching_rules
from cards.search.words import Excerpt, excerpt, has_all, searchable
from sheets.house.ours import our_rules
from sheets.night.recaps import recaps_of

MOST, MOST_TERMS = 10, 3


@dataclass(frozen=True)
class PageHit:
    title: str
    url: str
    excerpt: Excerpt


def _hits(words: Sequence[str], pages: Iterable[tuple[str, str, str]]) -> list[PageHit]:
    return [
        PageHit(title, url, excerpt(text, words))
        for title, url, text in pages
        if has_all(words, searchable(f"{title}\n{text}"))
    ][:MOST]


def find_recaps(seat: Seat, words: Sequence[str]) -> list[PageHit]:
    url, nights = path_to("nights", seat.campaign_id), recaps_of(seat.campaign)
    return _hits(words, ((str(n), f"{url}#night-{n.number}", n.value.recap) for n in nights))


def find_rules(seat: Seat, words: Sequence[str]) -> list[PageHit]:
    """The table's own rules come first, then the glossary and the game's."""
    game, url = GAMES[seat.campaign.system], path_to("campaign_rules", seat.campaign_id)
    switches: object = seat.campaign.rules(game.switches)
    ours = our_rules(game, switches, gm=seat.is_gm)
    own = [(_("Our rules"), f"{url}#our-rules", ours.words)] if ours.words else []
    own += [(track.name, url, " ".join([track.gist, *track.states])) for track in ours.tracks]
    terms = ((term, f"{url}?{urlencode({'q': term})}", str(text)) for term, text in game.glossary)
    rules = matching_rules(chapters_under(game.chapters, switches), " ".join(words))[:MOST]
    return [
        *_hits(words, own),
        *_hits(words, terms)[:MOST_TERMS],
        *(
            PageHit(str(rule.title), f"{url}#{rule.number}", excerpt(str(rule.text), words))
            for rule in rules
        ),
    ]
