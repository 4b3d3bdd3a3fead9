"""A D6 fight as a trial: each step is the rule that the fight's page uses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rulebook.d6 import attacks, initiative, turns
from rulebook.d6.battle import Battle, Combatant, Defence, Fight, Fighter, Outcome, assemble
from rulebook.d6.body import LIMBS, Level, Part
from rulebook.d6.character import Character
from rulebook.d6.pools import weapon_places
from rulebook.d6.rolls import MAX_POOL
from rulebook.d6.switches import Switches
from rulebook.dice import Dice
from rulebook.events import Refusal
from rulebook.fighters import Side, copies_of_foes, friends
from rulebook.trials import BattleTrial, Fortune, Sides


@dataclass(frozen=True)
class D6Trial(BattleTrial[Battle]):
    battle: Battle

    def multiplied(self, count: int) -> "D6Trial":
        copies = copies_of_foes(self.battle.fighters, count)
        return D6Trial(
            assemble(Fight(), [*friends(self.battle.fighters), *copies], self.battle.switches)
        )

    def begin(self, dice: Dice) -> Outcome:
        return self.pass_on(self.battle, dice)

    def standing(self, state: Battle) -> Sides:
        party: list[str] = []
        foes: list[str] = []
        for key, each in state.fighters.items():
            if each.fighting:
                (foes if each.state.side is Side.FOE else party).append(key)
        return Sides(party, foes)

    def stands(self, state: Battle, who: str) -> bool:
        return state.fighters[who].fighting

    def turn(self, state: Battle) -> tuple[int, str | None]:
        return state.round, state.fight.turns.acting

    def act(self, state: Battle, who: str, target: str, dice: Dice) -> Outcome:
        attacker = state.fighters[who]
        strike = attacks.usual_strike(attacker, target)
        return turns.attack(state, attacker, strike, dice, remember=False)

    def pass_on(self, state: Battle, dice: Dice) -> Outcome:
        """An attack passes the turn by itself. Whoever can only crawl lets theirs go by."""
        if state.acting and not state.acting.fighting:
            return state.passed(), []
        return (state, []) if state.acting else initiative.next_round(state, dice)

    def fortunes(self, state: Battle) -> tuple[Fortune, ...]:
        pairs = zip(friends(self.battle.fighters), friends(state.fighters), strict=True)
        return tuple(_fortune(before.sheet, after.sheet) for before, after in pairs)


def _fortune(before: Character, after: Character) -> Fortune:
    """D6-12 and D6-17: nobody helps, so Döende ends in death and a Sargad limb is lost."""
    return Fortune(
        not after.can_fight,
        after.level().step >= Level.DYING.step and not after.awake,
        any(before.level(limb).step < Level.DYING.step <= after.level(limb).step for limb in LIMBS),
    )


def _plain(fighter: Fighter) -> Fighter:
    """With no defence rolls, and no points to spend."""
    plain = fighter.with_state(sheet=None, defence=Defence.NONE, guarded=Defence.NONE)
    return plain.with_state(toughness_points=0, initiative_points=0, fate_on=None)


def trial_of(fight: Fight, fighters: Iterable[Fighter], switches: Switches) -> D6Trial:
    """With no defence rolls or points. Whoever has no die to attack with even unhurt is refused."""
    ready = [_plain(fighter) for fighter in fighters if fighter.state.left is None]
    for each in ready:
        sound = replace(each.sheet.unhurt(), track_states=(), gm_modifier=0)
        fit = each.with_sheet(sound).with_state(actions=1)
        if each.sheet.awake and attacks.attack_pool(fit, attacks.usual_strike(fit, "")).dice < 1:
            raise Refusal("trial.no_attack", who=each.sheet.name)
        if each.sheet.awake and _largest_pool(fit) > MAX_POOL:
            raise Refusal("trial.too_many_dice", who=each.sheet.name, most=MAX_POOL)
    return D6Trial(assemble(fight, ready, switches))


def _largest_pool(fighter: Fighter) -> int:
    """Of the attack, damage and Tålighet rolls that a fight could ask of it."""
    sheet, counts = fighter.sheet, []
    for weapon in weapon_places(sheet):
        counts.append(attacks.attack_pool(fighter, attacks.Strike("", weapon)).dice)
        for part in Part:
            counts += (pool.dice for pool in attacks.blow_of(sheet, weapon, part).pools(sheet))
    return max(counts)


def facing(battle: Battle, foe: Fighter) -> D6Trial:
    """The party as it is, in a new fight against that foe alone."""
    party = [initiative.for_a_new_round(friend) for friend in friends(battle.fighters)]
    return trial_of(Fight(), [*party, foe], battle.switches)


def between(party: Sequence[Character], foes: Sequence[Character]) -> D6Trial:
    """Sheets with their first weapons, at short range and with the default switches."""
    sides = [*((each, Side.PARTY) for each in party), *((each, Side.FOE) for each in foes)]
    for sheet, _ in sides:
        if sheet.awake and not (sheet.weapons or any(spell.damage for spell in sheet.spells)):
            raise Refusal("trial.no_attack", who=sheet.name)
    fighters = (Fighter(str(at), sheet, Combatant(side)) for at, (sheet, side) in enumerate(sides))
    return trial_of(Fight(), fighters, Switches())
