"""The contents of a pocket book, as the input of templates/pwsite/pocket.typ.

A section is a title, its parts from sheets/pocket.py, and its own sections. Each is a bookmark.
"""

from collections.abc import Iterable
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns.games import Game
from campaigns.models import Campaign, Seat
from campaigns.phrases import Words
from campaigns.rules import Rule, chapters_under
from pwsite.pocket.card_pages import card_pages
from rulebook.schema import Json
from sheets.belongings.stash import stash_shown
from sheets.house.ours import our_rules
from sheets.house.paper import tracks_on_paper
from sheets.house.stored import sheet_for_players
from sheets.models import Character
from sheets.night.recaps import recaps_of
from sheets.pocket import joined, printed, rows, table, track_of, written
from sheets.registry import SYSTEMS, SheetSystem


def book(seat: Seat, character: Character) -> Json:
    campaign, system = seat.campaign, SYSTEMS[character.system]
    sheet, switches = character.value, system.switches(campaign)
    today = date_format(timezone.localdate(), "j F Y")
    chapters = [
        _section(_("The sheet"), _sheet(system, character, switches)),
        _section(system.pocket.buying, system.pocket.purchases(sheet, switches)),
        _section(_("The party's stash"), _stash(campaign)),
        _section(_("The story so far"), (), _recaps(campaign)),
        _section(_("Cards and notes"), *card_pages(seat, character)),
        _section(_("Our rules"), _house_rules(system.game, switches)),
        _section(_("Rules"), [printed(system.game.credit)], _rules(system.game, switches)),
    ]
    return {
        "game": system.game.name,
        "accent": system.pocket.accent,
        "name": character.title,
        "byline": system.summary(sheet).description,
        "campaign": campaign.name,
        "dated": _("As things stood on %(day)s") % {"day": today},
        "contents": _("Contents"),
        "chapters": [chapter for chapter in chapters if chapter["parts"] or chapter["sections"]],
    }


def _section(title: Words, parts: Iterable[Json] = (), sections: Iterable[Json] = ()) -> Json:
    filled = [part for part in parts if part.get("rows") or part.get("text")]
    return {"title": str(title), "parts": filled, "sections": list(sections)}


def _sheet(system: SheetSystem[Any], character: Character, switches: Any) -> list[Json]:
    sheet = sheet_for_players(character.value)
    state = system.summary_at(sheet, switches).state
    texts = (
        written(text.label, getattr(sheet, key))
        for key, text in system.texts.items()
        if key not in ("name", system.byline)
    )
    return [
        written("", state.word if state.news else ""),
        *system.pocket.figures(system, sheet, switches),
        *_tracks(system, sheet, switches),
        *texts,
    ]


def _tracks(system: SheetSystem[Any], sheet: Any, switches: Any) -> Iterable[Json]:
    for track in tracks_on_paper(sheet, switches, system.house)["house_tracks"]:
        if ticks := [box["ticked"] for box in track["boxes"]]:
            yield track_of(track["name"], ticks)
        else:
            yield written(track["name"], track["written"] or "–")


def _stash(campaign: Campaign) -> list[Json]:
    things = stash_shown(campaign)
    lines = (
        (thing.name, thing.detail, f"×{thing.count}" if thing.count else "") for thing in things
    )
    return [rows("", lines)]


def _recaps(campaign: Campaign) -> Iterable[Json]:
    for night in reversed(recaps_of(campaign)):
        number = _("Game night %(number)s") % {"number": night.number}
        # A night with no title has its number as the heading.
        when = joined(night.value.title and number, night.day and date_format(night.day, "j F Y"))
        yield _section(str(night), [written(when, night.value.recap or "–")])


def _house_rules(game: Game, switches: Any) -> list[Json]:
    ours = our_rules(game, switches)
    wording = _("%(ours)s (usually: %(usual)s)")
    changed = (
        (change.label, wording % {"ours": change.ours, "usual": change.usual}, "")
        for change in ours.differences
    )
    tracks = ((track.name, "\n".join([track.gist, *track.states]), "") for track in ours.tracks)
    parts = [written("", ours.words), rows("", changed), rows("", tracks)]
    return parts if ours else [printed(_("This table plays by the rules as they are written."))]


def _rules(game: Game, switches: Any) -> Iterable[Json]:
    for chapter in chapters_under(game.chapters, switches):
        yield _section(chapter.title, (), map(_rule, chapter.rules))
    if game.glossary:
        yield _section(_("Glossary"), (printed(text, term) for term, text in game.glossary))


def _rule(rule: Rule) -> Json:
    parts = [
        printed(rule.text),
        *(table(shown.head, shown.rows) for shown in rule.tables),
        printed(rule.ruling, _("Our ruling")),
    ]
    return _section(f"{rule.number} {rule.title}", parts)
