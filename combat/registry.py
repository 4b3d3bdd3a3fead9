"""What shared code needs from each game's fights. A game's package has it as `system.SYSTEM`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import Http404
from django.utils.translation import gettext
from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.dice.pending import pending_in, register_pending
from campaigns.models import Campaign, Seat
from campaigns.packages import game_modules
from campaigns.phrases import Phrase, register_phrases
from combat.forms import BeastForm, FightForm
from combat.lineup import how_soon
from combat.models import Beast, Combatant, Fight
from combat.plain import PlainBeastForm, PlainRowForm
from combat.released import OddsQuestion as OddsQuestion  # noqa: PLC0414
from combat.roster import Roster, roster_of
from combat.row_actions import add_foes, bring_in
from combat.running import running_fight
from combat.stage import STAGES, Stage, conclude
from rulebook.events import Refusal
from rulebook.fighters import BaseFighter, Side
from sheets import registry as sheets
from sheets.models import Character
from sheets.registry import State


@dataclass(frozen=True)
class BoardRow:
    name: str
    # The number that decides its place in the order, such as its initiative.
    figure: str
    state: State
    foe: bool
    out: bool
    acting: bool = False
    id: str = ""
    # Only on the GM's own page.
    hidden: bool = False


@dataclass(frozen=True)
class Board:
    """A fight at a glance, with nothing in it that players may not know."""

    heading: str
    rows: Sequence[BoardRow]
    # 0 in a game without rounds.
    round: int = 0
    # In a game without turns, the ids of those who are free to act.
    free: Sequence[str] = ()


class StarterSet(NamedTuple):
    """Ready-made foes under one heading. A foe's key is `prefix` and its place in the set."""

    prefix: str
    title: str
    beasts: Sequence[Any]


class FightSystem:
    """The defaults are those of a game in rounds, whose beasts are sheets.

    They build on the game's `Stage`, and on its `SheetSystem` for how somebody is doing.
    """

    key: str
    # The rulebook's dataclasses for the three kinds of document. A beast has a `name`.
    fight: type
    combatant: type
    beast: type
    # The flags of `pwsite odds` that mean something in this game. See `combat.flags`.
    odds_flags: frozenset[str] = frozenset()
    phrases: Mapping[str, Phrase] = {}
    # Extends combat/fight.html or combat/rounds.html, and is given `context`.
    template = "combat/rounds.html"
    # These two, or templates that extend them. Each is given one of the context's `rows` as `row`.
    row_template = "combat/row.html"
    panel_template = "combat/panel.html"
    # The fields of the game's own that a foe keeps when its fight is copied.
    kept_in_a_copy: tuple[str, ...] = ()

    @property
    def stage(self) -> Stage[Any, Any]:
        return STAGES[self.key]

    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        """The fight as this seat may see it. `turn` is the acting fighter, if the seat plays it."""
        battle = self.stage.battle_of(roster)
        seen = battle.fight.turns if seat.is_gm else battle.fight.shown
        acting = battle.acting
        return {
            "round": seen.round,
            "rows": self._rows_in_order(battle, seen.acting, with_hidden=seat.is_gm),
            "turn": acting if acting and roster.controls(seat, acting.id) else None,
            "soon": how_soon(battle, roster.played_by(seat), order_lasts=True),
        }

    def beast_form(self, data: Any, campaign: Campaign, beast: Any | None) -> BeastForm:
        """The form for a new beast, or for changing one."""
        return PlainBeastForm(data, sheets.SYSTEMS[self.key], beast)

    def add_foes_form(self, data: Any, campaign: Campaign) -> FightForm:
        """The form for foes who are made on the spot. Without it, they come from the bestiary."""
        raise Http404

    def row_form(self, data: Any, campaign: Campaign, battle: Any, fighter: Any) -> FightForm:
        """The GM's form for one combatant."""
        return PlainRowForm(data, sheets.SYSTEMS[self.key], fighter)

    def add_characters(self, work: Work, roster: Roster, characters: Sequence[Character]) -> None:
        """Puts players' characters in the fight."""
        battle = self.stage.battle_of(roster)
        rows = [roster.add(work, self.combatant(), character) for character in characters]
        conclude(work, roster, bring_in(work, battle, rows))

    def add_beasts(self, work: Work, roster: Roster, beast: Any, count: int, hidden: bool) -> None:
        """Puts numbered copies of a beast in the fight."""
        battle, foe = self.stage.battle_of(roster), self.as_foe(beast, hidden)
        conclude(work, roster, add_foes(work, roster, battle, foe, count))

    def as_foe(self, beast: Any, hidden: bool) -> Any:
        return self.combatant(Side.FOE, beast, hidden)

    def call(self, seat: Seat, roster: Roster) -> str:
        """What the fight waits for from this player, if anything."""
        battle = self.stage.battle_of(roster)
        mine = [fighter for fighter in battle.in_order if roster.controls(seat, fighter.id)]
        if battle.acting in mine:
            return _("Your turn! Go to the fight")
        return self.call_out_of_turn(battle, mine)

    def call_out_of_turn(self, battle: Any, mine: Sequence[Any]) -> str:
        return ""

    def unresolved(self, roster: Roster) -> list[str]:
        """What the GM should know before ending the fight."""
        battle = self.stage.battle_of(roster)
        found = list(dict.fromkeys([*pending_in(roster.fight.campaign), *self.loose_ends(battle)]))
        fighters = (battle.fighters[key] for key in battle.fight.order)
        if standing := [foe.sheet.name for foe in fighters if self.is_a_threat(foe)]:
            found.append(_("Still standing: %(names)s.") % {"names": ", ".join(standing)})
        return found

    def pending(self, battle: Any) -> Iterable[str]:
        """A sentence for the GM about each roll or decision that waits in the fight itself."""
        return ()

    def loose_ends(self, battle: Any) -> Iterable[str]:
        """What is unresolved besides what is pending and the foes who are still standing."""
        return ()

    def is_a_threat(self, fighter: Any) -> bool:
        return fighter.state.side is Side.FOE and not fighter.out

    def board(self, roster: Roster) -> Board:
        """For the table screen, and for the journal's summary of the fight."""
        battle = self.stage.battle_of(roster)
        seen = battle.fight.shown
        heading = _("Round %(round)s") % {"round": seen.round} if seen.round else _("Fight")
        return Board(heading, self._rows_in_order(battle, seen.acting), seen.round)

    def _rows_in_order(
        self, battle: Any, acting: str | None, *, with_hidden: bool = False
    ) -> list[BoardRow]:
        return [
            self.board_row(fighter, fighter.state.initiative, acting, battle.switches)
            for fighter in battle.in_order
            if with_hidden or not fighter.state.hidden
        ]

    def board_row(
        self,
        fighter: BaseFighter[Any, Any],
        figure: int | None,
        acting: str | None,
        switches: Any = None,
    ) -> BoardRow:
        return BoardRow(
            fighter.sheet.name,
            "" if figure is None else str(figure),
            self.public_state(fighter, switches),
            foe=fighter.state.side is Side.FOE,
            out=fighter.out,
            acting=fighter.id == acting,
            id=fighter.id,
            hidden=fighter.state.hidden,
        )

    def public_state(self, fighter: Any, switches: Any = None) -> State:
        """How a combatant is doing, in words that players may see."""
        return sheets.SYSTEMS[self.key].summary(fighter.sheet).state

    def starters(self) -> Sequence[Any]:
        """The bestiary that every campaign starts with, in the present language."""
        return ()

    def starter_sets(self, campaign: Campaign) -> Iterator[StarterSet]:
        """The first is offered at once, and any others one tap further."""
        yield StarterSet("", gettext("To start from"), self.starters())

    def describe(self, beast: Any) -> str:
        """A beast's figures on one line."""
        return sheets.SYSTEMS[self.key].summary(beast).description

    def fresh_combatant(self, combatant: Any) -> Any:
        """A foe as it was before any fighting, for a copy of its fight."""
        kept = ("side", "hidden", "group", *self.kept_in_a_copy)
        sheet = self.unhurt(combatant.sheet or self.stage.sheet())
        return self.combatant(sheet=sheet, **{name: getattr(combatant, name) for name in kept})

    def unhurt(self, sheet: Any) -> Any:
        return sheet

    def fresh_fight(self, fight: Any) -> Any:
        """What a copy keeps of a fight's own state."""
        return self.fight()

    def ending(self, work: Work, roster: Roster) -> None:
        """Clears what lasts only as long as a fight."""

    def odds(self, attacker: Any, target: Any, question: Any) -> Mapping[str, Any]:
        """What `pwsite odds` prints for two sheets. Raises Refusal if it cannot be answered.

        `question` has each of `odds_flags` as an attribute, which is None if it was not given.
        """
        raise Refusal("fight.no_odds")

    def odds_warnings(self, attacker: Any, question: Any) -> list[str]:
        """What `pwsite odds` says on standard error about flags that make no difference."""
        return []


SYSTEMS: dict[str, FightSystem] = {}


def _pending_in_fight(campaign: Campaign) -> Iterable[str]:
    if not (fight := running_fight(campaign)):
        return ()
    system = SYSTEMS[fight.system]
    return system.pending(system.stage.battle_of(roster_of(fight)))


def load_systems() -> None:
    register_pending(_pending_in_fight)
    for system in (module.SYSTEM for module in game_modules("combat", "system")):
        SYSTEMS[system.key] = system
        Fight.types[system.key] = system.fight
        Combatant.types[system.key] = system.combatant
        Beast.types[system.key] = system.beast
        register_phrases(system.phrases)
