"""A trial under way. It is a value, so the page can hold it between one batch and the next."""

from dataclasses import dataclass, replace
from time import monotonic
from typing import Any

from combat.trials.pool import Pool
from rulebook.events import Refusal
from rulebook.tallies import Tally
from rulebook.trials import MOST_FIGHTS, Tactics, Trial

BATCH_SECONDS = 0.5
# The first batch has about this many combatants in all, before anything is known of the pace.
_FIRST_BATCH = 300

# "How many can they take?" stops at this many foes, or when the party's chance is this small.
MOST_FOES = 20
HOPELESS = 0.05
FIGHTS_A_STEP = 400


@dataclass(frozen=True)
class Run:
    tactics: Tactics
    seed: int
    # For each step.
    fights: int
    # Whether there is a step for 1, 2, 3… of the foe, or only one for the fight as it is.
    climbing: bool = False
    steps: tuple[Tally, ...] = (Tally(),)
    batch: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.fights <= MOST_FIGHTS:
            raise Refusal("trial.fights", most=MOST_FIGHTS)

    @property
    def tally(self) -> Tally:
        return self.steps[-1]

    @property
    def played(self) -> int:
        return sum(step.fights for step in self.steps)

    @property
    def done(self) -> bool:
        if self.tally.fights < self.fights:
            return False
        hopeless = self.tally.wins < HOPELESS * self.fights
        return not self.climbing or hopeless or len(self.steps) == MOST_FOES

    def advanced(self, trial: Trial[Any], pool: Pool) -> "Run":
        """After one more batch, whose size follows the pace of the last."""
        if self.done:
            return self
        steps = self.steps if self.tally.fights < self.fights else (*self.steps, Tally())
        trial = trial.multiplied(len(steps)) if self.climbing else trial
        size = self.batch or max(2, _FIRST_BATCH // len(trial.targets))
        numbers = range(self.fights)[steps[-1].fights :][:size]
        began = monotonic()
        more = pool.tally(trial, self.tactics, self.seed, numbers)
        in_time = int(len(numbers) * BATCH_SECONDS / max(monotonic() - began, 0.001))
        batch = max(2, size // 4, min(in_time, size * 4))
        return replace(self, steps=(*steps[:-1], steps[-1] + more), batch=batch)
