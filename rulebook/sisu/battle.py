"""A Sisu fight as it is stored, and put together with everybody in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from rulebook.battles import BaseBattle
from rulebook.events import Event, Refusal
from rulebook.fighters import BaseCombatant, BaseFighter
from rulebook.sisu.character import Character, Kind, Stake, Strike
from rulebook.sisu.rolls import Party, effort_of
from rulebook.sisu.switches import Switches

MAX_TOKENS = 99


@dataclass(frozen=True)
class Combatant(BaseCombatant):
    sheet: Character | None = None
    tokens: Annotated[int, Field(ge=0, le=MAX_TOKENS)] = 0
    target: str = ""
    # SI-14: the Avstånd last used in this fight, by the weapon's name.
    distances: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Attack:
    """A declaration. Its number tells it from every other in the fight."""

    attacker: str
    target: str
    strike: Strike
    unaware: bool = False
    number: int = 0


@dataclass(frozen=True, slots=True)
class Span:
    """Somebody's numbers on the level-0 line. There are none if `last` is below `first`."""

    fighter: str
    first: int
    last: int


@dataclass(frozen=True, slots=True)
class Blow:
    """An attack that has been rolled. `open` is a wound to write, or a miss that may stray."""

    attack: Attack
    said: Event
    effect: int
    kind: Kind
    # Who was hit, and the way to the place. Both are empty after a miss.
    struck: str = ""
    path: tuple[str, ...] = ()
    cover: tuple[str, ...] = ()
    kraft: int = 0
    open: bool = True
    # SI-15: the target is on the line only if the weapon could not be aimed at all.
    unaimed: bool = False
    line: tuple[Span, ...] = ()
    fell: int = 0
    # SI-12: the target won an Undvika, and the attacker has not been given a tidsmark for it.
    dodged: bool = False


@dataclass(frozen=True, slots=True)
class Fight:
    # SI-9: no attack has been rolled yet.
    opening: bool = True
    order: tuple[str, ...] = ()
    # How many times everybody has discarded a tidsmark.
    time: int = 0
    # The number of the latest declaration.
    serial: int = 0
    # Waiting for the GM's go, the highest stake first.
    declared: tuple[Attack, ...] = ()
    # Being rolled. The first waits for its target's answer.
    rolling: tuple[Attack, ...] = ()
    blows: tuple[Blow, ...] = ()


@dataclass(frozen=True, slots=True)
class Fighter(BaseFighter[Character, Combatant]):
    # Named again, as pydantic does not carry type arguments down to a subclass.
    sheet: Character
    state: Combatant

    def staking(self, stake: Stake, switches: Switches) -> Party:
        return Party(
            self.sheet, self.who, effort_of(self.sheet, stake, switches, self.state.tokens)
        )

    def holding(self, tokens: int) -> "Fighter":
        return self.with_state(tokens=max(0, min(MAX_TOKENS, tokens)))

    def after(self, sheet: Character, price: int) -> "Fighter":
        """SI-10: tidsmarker are taken once the roll is made."""
        return replace(self.holding(self.state.tokens + price), sheet=sheet)


@dataclass(frozen=True, slots=True)
class Battle(BaseBattle[Fight, Fighter, Switches]):
    fight: Fight
    # In the fight's order.
    fighters: Mapping[str, Fighter]
    switches: Switches

    def at(self, fight: Fight) -> "Battle":
        return replace(self, fight=fight)

    @property
    def asked(self) -> Attack | None:
        return self.fight.rolling[0] if self.fight.rolling else None

    def blow(self, number: int) -> Blow:
        found = next((each for each in self.fight.blows if each.attack.number == number), None)
        if found is None:
            raise Refusal("stale")
        return found

    def with_blow(self, blow: Blow) -> "Battle":
        """It becomes the latest, in place of any earlier state of the same attack."""
        others = (each for each in self.fight.blows if each.attack.number != blow.attack.number)
        return self.at(replace(self.fight, blows=(*others, blow)))


Played = tuple[Battle, list[Event]]


def assemble(fight: Fight, fighters: Iterable[Fighter], switches: Switches) -> Battle:
    """Whatever concerns somebody who is no longer there is left out."""
    places = {key: place for place, key in enumerate(fight.order)}
    ordered = sorted(fighters, key=lambda each: places.get(each.id, len(places)))
    here = {each.id: each for each in ordered}

    def present(attack: Attack) -> bool:
        return attack.attacker in here and attack.target in here

    fight = replace(
        fight,
        order=tuple(here),
        declared=tuple(filter(present, fight.declared)),
        rolling=tuple(filter(present, fight.rolling)),
        blows=tuple(each for each in fight.blows if (each.struck or each.attack.attacker) in here),
    )
    return Battle(fight, here, switches)
