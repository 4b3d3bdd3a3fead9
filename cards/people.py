"""People with figures: as opponents, and in fights, from which they bring their wounds home.

In a fight a person is a combatant like any other foe or ally. Its sheet is copied from the card
when the fight opens and back when it ends, and in between the combatant's is the one that counts.
"""

from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.actions import Action, Work
from campaigns.models import Campaign
from cards.access import card_in
from cards.models import Audience, Card, Figures, Kind
from combat.models import Combatant, Fight
from combat.registry import SYSTEMS
from combat.roster import roster_in
from combat.row_actions import add_foes
from combat.running import running_fight
from combat.stage import conclude
from rulebook.events import Refusal, event
from rulebook.fighters import Side
from rulebook.schema import Json, load
from rulebook.text import swedish_order


@dataclass(frozen=True)
class Opponent:
    """A person as they are now. `title` is for the GM, and `name` for what all may read."""

    id: UUID
    title: str
    name: str
    sheet: Any
    fighting: bool


def _with_figures(campaign: Campaign) -> QuerySet[Figures]:
    return Figures.objects.filter(campaign=campaign, deleted=False)


def _rows_in(fight: Fight | None) -> dict[str, Combatant]:
    """Also those who have left it, as they keep their wounds too. The latest to join is last."""
    rows = Combatant.objects.filter(fight=fight, character=None).order_by("created")
    return {str(row.id): row for row in rows} if fight else {}


def _playing(figures: Figures, rows: dict[str, Combatant]) -> Combatant | None:
    return next((rows[key] for key in map(str, figures.combatants[::-1]) if key in rows), None)


def opponents(campaign: Campaign, **where: object) -> list[Opponent]:
    """The people who have figures, by title. It checks nobody's rights."""
    found = _with_figures(campaign).filter(card__deleted=False, card__kind=Kind.PERSON, **where)
    found = found.select_related("card").defer("card__data")
    people = [figures for figures in found if not figures.card.is_private]
    rows = _rows_in(running_fight(campaign)) if people else {}
    listed = (_opponent(figures, _playing(figures, rows)) for figures in people)
    return sorted(listed, key=lambda person: swedish_order(person.title))


def opponent(campaign: Campaign, card_id: UUID) -> Opponent | None:
    return next(iter(opponents(campaign, card=card_id)), None)


def _opponent(figures: Figures, row: Combatant | None) -> Opponent:
    card = figures.card
    name = card.title if card.audience == Audience.ALL else _("Somebody")
    sheet = replace(row.value.sheet if row else figures.value, name=card.title)
    return Opponent(card.id, card.title, name, sheet, bool(row and not row.deleted))


def keep_wounds(work: Work, fight: Fight, **signal: object) -> None:
    rows = _rows_in(fight)
    for figures in _with_figures(work.campaign) if rows else ():
        if row := _playing(figures, rows):
            sheet = work.track(row).value.sheet
            work.track(figures).write(replace(sheet, name=figures.value.name))


def bring_wounds_along(work: Work, fight: Fight, **signal: object) -> None:
    rows = _rows_in(fight)
    for figures in _with_figures(work.campaign) if rows else ():
        if row := _playing(figures, rows):
            row = work.track(row)
            sheet = replace(figures.value, name=row.value.sheet.name)
            row.write(replace(row.value, sheet=sheet))


def _figures_in(work: Work, card_id: UUID) -> tuple[Card, Figures | None]:
    work.require_gm()
    card, found = card_in(work, card_id), Figures.objects.filter(card=card_id).first()
    return card, found and work.track(found)


def _set(work: Work, card: Card, figures: Figures | None, sheet: Any) -> None:
    if figures is None:
        work.create(Figures(card=card), sheet)
        return
    rows = _rows_in(running_fight(work.campaign))
    if (row := _playing(figures, rows)) and not row.deleted:
        raise Refusal("card.fighting", title=card.title)
    # Somebody who has left the fight under way no longer takes their figures from it.
    figures.combatants = [key for key in figures.combatants if str(key) not in rows]
    figures.deleted = sheet is None
    if sheet is not None:
        figures.write(sheet)


@dataclass(frozen=True)
class SetFigures(Action, key="card.figures"):
    """None takes the figures away."""

    card: UUID
    beast: Json | None

    quiet = True

    def apply(self, work: Work) -> None:
        card, figures = _figures_in(work, self.card)
        before = figures and figures.snapshot()
        kind = Figures.types[work.campaign.system]
        sheet: Any = None if self.beast is None else load(kind, self.beast | {"name": card.title})
        if figures or sheet:
            _set(work, card, figures, sheet)
        if (figures.snapshot() != before) if figures else sheet:
            work.say(event("card.figures", title=card.title))


@dataclass(frozen=True)
class Heal(Action, key="card.heal"):
    card: UUID

    quiet = True

    def apply(self, work: Work) -> None:
        card, figures = _figures_in(work, self.card)
        if not (person := opponent(work.campaign, card.id)):
            raise Refusal("card.no_figures", title=card.title)
        _set(work, card, figures, SYSTEMS[work.campaign.system].unhurt(person.sheet))
        work.say(event("card.healed", title=card.title))


@dataclass(frozen=True)
class JoinFight(Action, key="card.join_fight"):
    """`name` is what the fight calls them, which need not give their card away."""

    card: UUID
    fight: UUID
    name: str
    side: Side = Side.FOE
    hidden: bool = False

    def apply(self, work: Work) -> None:
        card, figures = _figures_in(work, self.card)
        person = opponent(work.campaign, card.id)
        if not (figures and person):
            raise Refusal("card.no_figures", title=card.title)
        # Joining is the fight's news, and as secret as the fight makes it.
        work.secret = False
        roster, system = roster_in(work, self.fight), SYSTEMS[work.campaign.system]
        if _playing(figures, roster.combatants):
            raise Refusal("card.joined_already", title=card.title)
        others = set(roster.combatants)
        foe = system.as_foe(replace(person.sheet, name=self.name), self.hidden)
        battle = system.stage.battle_of(roster)
        conclude(work, roster, add_foes(work, roster, battle, replace(foe, side=self.side), 1))
        figures.combatants = [*figures.combatants, *(roster.combatants.keys() - others)]
