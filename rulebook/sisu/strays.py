"""SI-15: level 0, where a miss may hit somebody else."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rulebook.dice import Ask, Dice
from rulebook.events import Refusal, Roll, event
from rulebook.sisu.attacks import land
from rulebook.sisu.battle import Battle, Blow, Fighter, Played, Span
from rulebook.sisu.body import BODY
from rulebook.sisu.rolls import Purpose

SHORTEST_LINE = 100
_SHARE = 10


def bystanders(battle: Battle, blow: Blow) -> list[Fighter]:
    """In the fight's order, without the attacker and the one who was missed."""
    apart = {blow.attack.attacker} | (set() if blow.unaimed else {blow.attack.target})
    return [each for each in battle.fighters.values() if each.id not in apart]


def line_of(fighters: Iterable[Fighter], in_view: Mapping[str, int]) -> tuple[Span, ...]:
    """`in_view` has the Avstånd of everybody who can be hit."""
    spans, end = [], 0
    for each in (each for each in fighters if each.id in in_view):
        share = max(0, _SHARE + each.sheet.size + in_view[each.id])
        spans.append(Span(each.id, end + 1, end + share))
        end += share
    return tuple(spans)


def length(line: Sequence[Span]) -> int:
    return max(SHORTEST_LINE, line[-1].last if line else 0)


def stray(battle: Battle, number: int, in_view: Mapping[str, int], dice: Dice) -> Played:
    blow = battle.blow(number)
    if blow.struck or not blow.open:
        raise Refusal("stale")
    line = line_of(bystanders(battle, blow), in_view)
    [fell] = dice.throw(Ask(1, Purpose.STRAY, sides=length(line)))
    rolled = Roll(Purpose.STRAY, fell, (fell,), sides=length(line))
    blow = replace(blow, line=line, fell=fell, open=False)
    span = next((each for each in line if each.first <= fell <= each.last), None)
    if span is None:
        return battle.with_blow(blow), [event("sisu.stray.nobody", rolled, secret=blow.said.secret)]
    struck = battle.fighter(span.fighter)
    said = event("sisu.stray.hit", rolled, who=struck.who, secret=blow.said.secret)
    battle, landed = land(battle, replace(blow, effect=max(1, blow.effect)), struck, (BODY,))
    return battle, [said, *landed]


def dismiss(battle: Battle, number: int) -> Played:
    """The GM's word that a miss hits nobody else."""
    blow = battle.blow(number)
    if blow.struck or not blow.open:
        raise Refusal("stale")
    return battle.with_blow(replace(blow, open=False)), [event("sisu.stray.dismissed", secret=True)]
