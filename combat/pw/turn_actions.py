"""Actions that use a turn. Each carries the turn that the page showed, and is refused if stale."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from campaigns.actions import Work
from combat.roster import Roster
from combat.stage import OnStage, refuse_hidden
from rulebook.events import Refusal
from rulebook.pw import flight, manoeuvres, readiness, turns
from rulebook.pw.battle import Battle, Outcome, Position
from rulebook.pw.character import NO_WEAPON
from rulebook.pw.strike import Strike


@dataclass(frozen=True)
class Attack(OnStage[Battle], key="pw.attack"):
    round: int
    acting: str
    strike: Strike
    # PW-35: a foe with several attacks keeps the turn for the next.
    again: bool = False

    corrected_at = "pw_correct_attack"

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.on_turn(self.round, self.acting)
        strike = self.strike
        refuse_hidden(battle, work, strike.target, *strike.also, *strike.near)
        if strike.creative or strike.predictable or strike.defence_modifier or self.again:
            work.require_gm()
        work.warn(*readiness.warnings(battle, fighter, strike))
        return (turns.strike_at if self.again else turns.attack)(battle, fighter, strike, work.dice)


class Deed(StrEnum):
    MOVE = "move"
    STAND = "standing"
    KNEEL = "kneeling"
    LIE = "lying"
    DRAW = "draw"
    RELOAD = "reload"
    TOP_UP = "top_up"
    DRINK = "drink"
    FIRST_AID = "first_aid"
    RUN = "run"
    BACK_OUT = "back_out"


@dataclass(frozen=True)
class Manoeuvre(OnStage[Battle], key="pw.manoeuvre"):
    round: int
    acting: str
    deed: Deed
    # The weapon's or the elixir's place on the sheet.
    place: int = NO_WEAPON
    patient: str = ""

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.on_turn(self.round, self.acting)
        dice = work.dice
        if self.deed in (Deed.STAND, Deed.KNEEL, Deed.LIE):
            position = Position(self.deed.value)
            done = manoeuvres.take_position(battle, fighter, position)
            free = not manoeuvres.takes_the_turn(fighter.state.position, position)
            return done if free else turns.passed(done, dice)
        if self.patient:
            refuse_hidden(battle, work, self.patient)
        rules: dict[Deed, Callable[[], Outcome]] = {
            Deed.MOVE: lambda: manoeuvres.move(battle, fighter),
            Deed.DRAW: lambda: manoeuvres.draw(battle, fighter, self.place),
            Deed.RELOAD: lambda: turns.reloading(battle, fighter, self.place),
            Deed.TOP_UP: lambda: manoeuvres.top_up(battle, fighter, self.place),
            Deed.DRINK: lambda: manoeuvres.drink(battle, fighter, self.place, dice),
            Deed.FIRST_AID: lambda: manoeuvres.first_aid(
                battle, fighter, battle.fighter(self.patient)
            ),
        }
        return turns.passed(rules[self.deed](), dice)


FLIGHTS = {Deed.RUN: flight.run, Deed.BACK_OUT: flight.back_out}


@dataclass(frozen=True)
class Flee(OnStage[Battle], key="pw.flee"):
    round: int
    acting: str
    deed: Deed
    # On the rolls of the one who flees.
    modifier: int = 0

    corrected_at = "pw_correct_flight"

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.on_turn(self.round, self.acting)
        done = FLIGHTS[self.deed](battle, fighter, work.dice, self.modifier)
        return turns.passed(done, work.dice)


@dataclass(frozen=True)
class SomethingElse(OnStage[Battle], key="pw.pass"):
    round: int
    acting: str
    note: str = ""

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.on_turn(self.round, self.acting)
        return turns.something_else(battle, fighter, self.note, work.dice)


@dataclass(frozen=True)
class PlayGroup(OnStage[Battle], key="pw.group"):
    round: int
    acting: str
    # For those who have no remembered target.
    fallback: str = ""
    # Attacks that are not the usual ones, by attacker.
    chosen: dict[str, Strike] = field(default_factory=dict)
    amendments: dict[str, turns.Amendment] = field(default_factory=dict)

    corrected_at = "pw_correct_group"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.on_turn(self.round, self.acting)
        if first := self.chosen.get(fighter.id):
            work.warn(*readiness.warnings(battle, fighter, first))
        return turns.play_group(battle, self.fallback, self.chosen, work.dice, self.amendments)


@dataclass(frozen=True)
class GangUp(OnStage[Battle], key="pw.gang"):
    round: int
    attackers: tuple[str, ...]
    target: str
    chosen: dict[str, Strike] = field(default_factory=dict)
    amendments: dict[str, turns.Amendment] = field(default_factory=dict)

    corrected_at = "pw_correct_group"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.fight.turns.round != self.round:
            raise Refusal("stale")
        return turns.gang_up(
            battle, self.attackers, self.target, self.chosen, work.dice, self.amendments
        )
