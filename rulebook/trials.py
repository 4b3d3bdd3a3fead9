"""Trial fights: simple tactics that drive a game's own rules to the end of a fight."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar

from rulebook.battles import RoundBattle
from rulebook.dice import Ask, Dice, Faces
from rulebook.events import Event
from rulebook.fighters import friends

MOST_ROUNDS = 100
MOST_FIGHTS = 100_000
USUAL_FIGHTS = 2000

State = TypeVar("State")
B = TypeVar("B", bound=RoundBattle[Any, Any, Any])


class Aim(StrEnum):
    """Whom somebody picks when they need a new target."""

    SPREAD = "spread"
    GANG = "gang"


@dataclass(frozen=True, slots=True)
class Tactics:
    party: Aim = Aim.SPREAD
    foes: Aim = Aim.SPREAD


class Verdict(Enum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


class Fortune(NamedTuple):
    """The state that one member of the party ends a fight in."""

    down: bool
    dead: bool
    maimed: bool = False


class Sides(NamedTuple):
    """The ids of those who can still fight."""

    party: list[str]
    foes: list[str]


@dataclass(frozen=True, slots=True)
class Result:
    verdict: Verdict
    # Rounds begun, the one under way at the start included.
    rounds: int
    fortunes: tuple[Fortune, ...]


class Trial(ABC, Generic[State]):
    """A fight to start from, and the game's rules for each step of it.

    A game's subclass is a frozen dataclass, so that it can be dumped and sent to a worker.
    """

    @property
    @abstractmethod
    def start(self) -> State: ...

    @property
    @abstractmethod
    def names(self) -> list[str]:
        """The party, allies included, in the order of `fortunes`."""

    @property
    @abstractmethod
    def targets(self) -> Mapping[str, str | None]:
        """Everybody's id, with whom they are attacking at the start."""

    @abstractmethod
    def multiplied(self, count: int) -> Self:
        """The same trial with that many copies of each foe."""

    @abstractmethod
    def begin(self, dice: Dice) -> tuple[State, list[Event]]:
        """Makes the rolls that are waiting, and those for initiative if nobody has the turn."""

    @abstractmethod
    def standing(self, state: State) -> Sides: ...

    @abstractmethod
    def stands(self, state: State, who: str) -> bool: ...

    @abstractmethod
    def turn(self, state: State) -> tuple[int, str | None]:
        """The round, and who is to act."""

    def acting_with(self, state: State, who: str) -> Sequence[str]:
        """Those who pick their targets at the same time as `who`, who has the turn."""
        return ()

    def aimed(self, state: State, targets: Mapping[str, str]) -> State:
        """With those of `acting_with` turned on the targets that they picked."""
        return state

    @abstractmethod
    def act(self, state: State, who: str, target: str, dice: Dice) -> tuple[State, list[Event]]:
        """One attack, or what is needed before the next. It harms only the target."""

    @abstractmethod
    def pass_on(self, state: State, dice: Dice) -> tuple[State, list[Event]]:
        """Passes the turn if `act` has not. Only this ends a round."""

    @abstractmethod
    def fortunes(self, state: State) -> tuple[Fortune, ...]: ...


class BattleTrial(Trial[B]):
    """A trial that starts from a battle in rounds."""

    battle: B

    @property
    def start(self) -> B:
        return self.battle

    @property
    def names(self) -> list[str]:
        return [fighter.sheet.name for fighter in friends(self.battle.fighters)]

    @property
    def targets(self) -> Mapping[str, str | None]:
        return {key: fighter.state.target for key, fighter in self.battle.fighters.items()}


class SeededDice:
    """Dice seeded by the run and the fight's number, so any process gets the same fight."""

    def __init__(self, seed: int, number: int) -> None:
        # Unlike randint, random() is promised to give the same sequence in every Python.
        self._random = Random(f"{seed}:{number}").random

    def throw(self, ask: Ask) -> Faces:
        random, sides = self._random, ask.sides
        if ask.count == 1:
            return (int(random() * sides) + 1,)
        return tuple([int(random() * sides) + 1 for _ in range(ask.count)])


def pick_target(aim: Aim, enemies: Sequence[str], taken: Sequence[str | None], dice: Dice) -> str:
    """The enemy with the fewest attackers, or with the most. A die decides among equals."""
    counts = [taken.count(each) for each in enemies]
    wanted = min(counts) if aim is Aim.SPREAD else max(counts)
    equals = [each for each, count in zip(enemies, counts, strict=True) if count == wanted]
    if len(equals) == 1:
        return equals[0]
    return equals[dice.throw(Ask(1, "target", sides=len(equals)))[0] - 1]


def play(
    trial: Trial[State], tactics: Tactics, dice: Dice, log: list[list[Event]] | None = None
) -> Result:
    """One fight to its end. `log` gets the events of each step."""
    steps = [] if log is None else log
    targets = dict(trial.targets)
    state, events = trial.begin(dice)
    steps.append(events)
    first, rounds = trial.turn(state)[0], 0
    party, foes = trial.standing(state)
    while party and foes:
        now, who = trial.turn(state)
        if now - first >= MOST_ROUNDS:
            break
        rounds = now - first + 1
        if who in party or who in foes:
            ours, theirs, aim = (
                (party, foes, tactics.party) if who in party else (foes, party, tactics.foes)
            )
            target = targets[who]
            if target is None or target not in theirs:
                taken = [targets[each] for each in ours]
                target = targets[who] = pick_target(aim, theirs, taken, dice)
                picked = {}
                for other in trial.acting_with(state, who):
                    if targets[other] not in theirs:
                        taken = [targets[ally] for ally in ours]
                        picked[other] = targets[other] = pick_target(aim, theirs, taken, dice)
                state = trial.aimed(state, picked) if picked else state
            state, events = trial.act(state, who, target, dice)
            steps.append(events)
            if not trial.stands(state, target):
                theirs.remove(target)
        if party and foes:
            state, events = trial.pass_on(state, dice)
            if events:
                steps.append(events)
                party, foes = trial.standing(state)
    verdict = Verdict.DRAW if bool(party) == bool(foes) else Verdict.WIN if party else Verdict.LOSS
    return Result(verdict, rounds, trial.fortunes(state))
