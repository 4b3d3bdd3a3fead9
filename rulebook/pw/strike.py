"""What every kind of attack shares: its choices, its roll, its extra dice and its damage."""

from dataclasses import dataclass, field

from rulebook.copies import changed
from rulebook.dice import Dice, half
from rulebook.events import Event, Pool, Roll, Term, event, terms
from rulebook.pw import harm, inventory, modifiers
from rulebook.pw.battle import Battle, Distance, Fighter, Fire
from rulebook.pw.character import NO_WEAPON, Character
from rulebook.pw.experience import use_et
from rulebook.pw.gear import Figure
from rulebook.pw.knowhow import Knowhow

UNAWARE_BONUS = 2


@dataclass(frozen=True, slots=True)
class Strike:
    """The choices of one attack. `weapon` is a place on the attacker's sheet."""

    target: str
    weapon: int = NO_WEAPON
    knowhow: Knowhow = Knowhow()
    et: bool = False
    unaware: bool = False
    modifier: Figure = 0
    # On the defence, or on the difficulty of a shot.
    defence_modifier: Figure = 0
    # The GM's marks for this roll, when they were remembered too late to be put on the rows.
    creative: bool = False
    predictable: bool = False
    subduing: bool = False
    fire: Fire = Fire.SINGLE
    # None is the distance that the pair had.
    distance: Distance | None = None
    # PW-31: the other targets of a spread.
    also: tuple[str, ...] = ()
    # PW-34: who else is near the target of a grenade, and how many metres from it.
    near: dict[str, int] = field(default_factory=dict)


def attack_pool(battle: Battle, attacker: Fighter, strike: Strike) -> Pool:
    sheet = inventory.armed(attacker.sheet, strike.weapon, strike.knowhow)
    weapon = sheet.weapon(strike.weapon)
    found = modifiers.attack_terms(sheet, weapon, battle.switches, cramped=battle.fight.cramped)
    if strike.unaware or strike.modifier:
        unaware = Term("pw.unaware", UNAWARE_BONUS * strike.unaware)
        found += terms(unaware, Term("modifier", strike.modifier))
    return Pool(2 + strike.et + (attacker.state.creative or strike.creative), found)


def is_predictable(attacker: Fighter, strike: Strike) -> bool:
    return attacker.state.predictable or strike.predictable


def paid_for(attacker: Fighter, strike: Strike, *, shooting: bool) -> tuple[Fighter, list[Event]]:
    """PW-9: the attacker with its choices remembered and its extra dice used up."""
    events: list[Event] = []
    sheet, state = inventory.armed(attacker.sheet, strike.weapon, strike.knowhow), attacker.state
    if strike.et:
        sheet, events = use_et(sheet, attacker.who)
    if state.creative or strike.creative:
        events.append(event("pw.extra.creative", who=attacker.who))
    if is_predictable(attacker, strike):
        events.append(event("pw.extra.predictable", who=attacker.who))
    if events or (state.target, state.shooting) != (strike.target, shooting):
        state = changed(
            state, target=strike.target, shooting=shooting, creative=False, predictable=False
        )
    return Fighter(attacker.id, sheet, state), events


def damage_pool(sheet: Character, strike: Strike) -> Pool:
    """Of one blow or one bullet."""
    weapon = sheet.weapon(strike.weapon)
    return Pool(weapon.damage_dice, modifiers.damage_terms(sheet, weapon))


def deal(
    battle: Battle, attacker: Fighter, victim: Fighter, made: Roll, dice: Dice, *, subduing: bool
) -> tuple[Fighter, list[Event]]:
    """Everything that follows from a damage roll."""
    damage, subduing = max(0, made.total), subduing and not victim.sheet.inert
    events = [event("pw.damage", made, secret=False, who=attacker.who, target=victim.who)]
    if subduing:
        damage = half(damage)
        events.append(event("pw.damage.subduing", who=attacker.who, target=victim.who, kp=damage))
    victim, more = wound_fighter(battle, victim, damage, dice, subduing=subduing)
    return victim, events + more


def wound_fighter(
    battle: Battle, victim: Fighter, damage: int, dice: Dice, *, subduing: bool = False
) -> tuple[Fighter, list[Event]]:
    sheet, events = harm.suffer(
        victim.sheet,
        victim.who,
        damage,
        battle.switches,
        dice,
        player=victim.player,
        subduing=subduing,
    )
    return victim.holding(sheet), events
