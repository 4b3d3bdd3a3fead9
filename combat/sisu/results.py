"""An attack that has been rolled, as its result card shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

from campaigns.journal.lines import Line, lines_of
from campaigns.phrases import Words
from combat.sisu import figure
from rulebook.events import visible
from rulebook.sisu import kraft
from rulebook.sisu.attacks import shot_at
from rulebook.sisu.battle import Battle, Blow, Span
from rulebook.sisu.body import PLACES
from rulebook.sisu.character import Outcome, Wound
from sheets.sisu import kraft_table
from sheets.sisu.states import OUTCOMES

SHOWN = 3


def suggested(battle: Battle, blow: Blow) -> Wound:
    """The suggested wound, in the present language, since it becomes text on a sheet."""
    hint = kraft.suggest(blow.kraft, blow.path, covered=bool(blow.cover))
    line = kraft_table.line(blow.kind, hint.kraft, battle.switches)
    return Wound(f"{line} ({blow.path[-1]})", hint.limit, hint.outcome)


@dataclass(frozen=True)
class LineView:
    battle: Battle
    line: Sequence[Span]
    fell: int = 0

    def picture(self) -> SafeString:
        return figure.level_zero(tuple(self.line), self.fell)

    def spans(self) -> list[tuple[str, Span]]:
        fighters = self.battle.fighters
        return [
            (fighters[span.fighter].sheet.name if span.fighter in fighters else "–", span)
            for span in self.line
        ]


@dataclass(frozen=True)
class Result:
    battle: Battle
    blow: Blow
    gm: bool

    @cached_property
    def sources(self) -> object:
        """A cache key for its card: all that the card shows of the battle."""
        blow, fighters = self.blow, self.battle.fighters
        named = (fighters.get(key) for key in (blow.struck, *(span.fighter for span in blow.line)))
        people = [fighter and (fighter.sheet.name, fighter.state.hidden) for fighter in named]
        return blow, self.fell_short_of(), people

    def told(self) -> Line:
        return lines_of(visible([self.blow.said], gm=self.gm))[0]

    def says_more_than_the_log(self) -> bool:
        blow = self.blow
        return bool(blow.struck or blow.fell or blow.dodged or self.fell_short_of())

    def fell_short_of(self) -> int:
        """SI-14: the Effekt needed, if the attacker won the roll and still missed."""
        blow, fighters = self.blow, self.battle.fighters
        attack = blow.attack
        if blow.struck or blow.unaimed or not blow.effect:
            return 0
        if attack.attacker not in fighters or attack.target not in fighters:
            return 0
        shot = shot_at(fighters[attack.attacker], fighters[attack.target], attack.strike)
        needed = shot.needed(1, self.battle.switches) or 0
        return needed if needed > blow.effect else 0

    def struck(self) -> str:
        return self.battle.fighters[self.blow.struck].sheet.name

    def stepped_out(self) -> list[str]:
        """SI-14: the places that were not reached, from the finest."""
        blow = self.blow
        return [] if blow.fell else list(reversed(blow.attack.strike.aim.path[len(blow.path) :]))

    def picture(self) -> SafeString:
        place = next(place for place in reversed(self.blow.path) if place in PLACES)
        return figure.body(place, "" if self.blow.fell else self.blow.attack.strike.aim.place)

    def wording(self) -> str:
        blow = self.blow
        return (
            kraft_table.line(blow.kind, blow.kraft, self.battle.switches) if blow.kraft > 0 else ""
        )

    @cached_property
    def wound(self) -> Wound:
        return suggested(self.battle, self.blow)

    def outcome(self) -> Words:
        return "" if self.wound.outcome is Outcome.HURT else OUTCOMES[self.wound.outcome]

    def line(self) -> LineView | None:
        """The level-0 line that was rolled on. Players get none if somebody hidden is on it."""
        blow = self.blow
        if not blow.fell or not (
            self.gm or _in_sight(self.battle, *(s.fighter for s in blow.line))
        ):
            return None
        return LineView(self.battle, blow.line, blow.fell)


def _in_sight(battle: Battle, *ids: str) -> bool:
    return all(key in battle.fighters and not battle.fighters[key].state.hidden for key in ids)


def _is_news(blow: Blow, blows: Sequence[Blow]) -> bool:
    """The latest blow is shown though nothing is left to decide, unless the GM has settled it."""
    return blow is blows[-1] and blow.kraft < 1 and bool(blow.struck or blow.fell)


def results(battle: Battle, *, gm: bool) -> list[Result]:
    """The GM is shown what is left to decide, unwritten wounds first, and players what happened.

    Otherwise the latest comes first.
    """
    blows = battle.fight.blows
    if gm:
        shown = [blow for blow in blows if blow.open or _is_news(blow, blows)]
        shown.sort(key=lambda blow: blow.open and bool(blow.struck))
    else:
        public = (blow for blow in blows if blow.said.rolls and not blow.said.secret)
        shown = [
            blow
            for blow in public
            if _in_sight(battle, blow.attack.attacker, blow.struck or blow.attack.target)
        ]
    return [Result(battle, blow, gm) for blow in reversed(shown)]
