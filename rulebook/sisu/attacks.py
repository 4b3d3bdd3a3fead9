"""SI-9 and SI-12 to SI-17: rolling the declared attacks, one at a time."""

from dataclasses import replace

from rulebook.dice import Dice, Scene, Unseen
from rulebook.events import Event, Refusal, Veil, event, in_secret
from rulebook.sisu import upkeep
from rulebook.sisu.battle import Attack, Battle, Blow, Fighter, Played
from rulebook.sisu.body import Shot
from rulebook.sisu.character import UNARMED, Defence, Manoeuvre, Strike, Wound
from rulebook.sisu.kraft import kraft_of, line_key
from rulebook.sisu.rolls import Purpose, roll, to_remember


def shot_at(attacker: Fighter, target: Fighter, strike: Strike) -> Shot:
    finest = attacker.sheet.weapon(strike.weapon).finest_level
    return Shot(target.sheet.size, strike.distance, finest)


def go(battle: Battle, dice: Dice) -> Played:
    fight = battle.fight
    if not fight.declared:
        raise Refusal("stale")
    # Their dice are in the journal, and are not needed to write the wound.
    unwritten = tuple(
        replace(each, said=replace(each.said, rolls=()))
        for each in fight.blows
        if each.open and each.struck
    )
    rolling = (*fight.rolling, *fight.declared)
    battle = battle.at(replace(fight, declared=(), rolling=rolling, blows=unwritten))
    battle, events = advance(battle, dice)
    return battle, events or [
        event("sisu.go", secret=all(_unseen(battle, each) for each in rolling))
    ]


def _unseen(battle: Battle, attack: Attack) -> bool:
    return any(battle.fighter(key).state.hidden for key in (attack.attacker, attack.target))


def advance(battle: Battle, dice: Dice) -> Played:
    """Carries on until a target has to be asked. Each attack is checked again in its turn."""
    events: list[Event] = []
    while attack := battle.asked:
        if lapse := _lapse(battle, attack):
            battle, said = _next(battle), [lapse]
        elif (attack.unaware and battle.fight.opening) or not _target(battle).sheet.can_act:
            battle, said = _resolve(battle, attack, None, dice)
        else:
            break
        events += said
    return battle, events


def _target(battle: Battle) -> Fighter:
    return battle.fighter(battle.fight.rolling[0].target)


def _next(battle: Battle) -> Battle:
    return battle.at(replace(battle.fight, rolling=battle.fight.rolling[1:]))


def _lapse(battle: Battle, attack: Attack) -> Event | None:
    attacker, target = battle.fighter(attack.attacker), battle.fighter(attack.target)
    try:
        attacker.staking(attack.strike.stake, battle.switches)
    except Refusal:
        return event("sisu.lapsed", who=attacker.who, target=target.who)
    if attack.strike.weapon and attacker.sheet.weapon(attack.strike.weapon) is UNARMED:
        return event("sisu.lapsed", who=attacker.who, target=target.who)
    return None


def answer(battle: Battle, number: int, defence: Defence | None, dice: Dice) -> Played:
    """The target defends, or does not, and the attack is rolled."""
    attack = battle.asked
    if attack is None or attack.number != number:
        raise Refusal("stale")
    if lapse := _lapse(battle, attack):
        battle, events = _next(battle), [lapse]
    else:
        battle, events = _resolve(battle, attack, defence, dice)
    battle, more = advance(battle, dice)
    return battle, events + more


def _resolve(battle: Battle, attack: Attack, defence: Defence | None, dice: Dice) -> Played:
    attacker, target = battle.fighter(attack.attacker), battle.fighter(attack.target)
    strike, switches, dice = attack.strike, battle.switches, Scene(dice, str(attack.number))
    striking = attacker.staking(strike.stake, switches)
    guarding = target.staking(defence.stake, switches) if defence else None
    ours = roll(striking, Purpose.ATTACK, dice)
    attacker = attacker.after(ours.sheet, striking.effort.price())
    effect, rolls, strain = ours.net, [ours.roll], ours.events
    dodged = False
    if defence and guarding:
        hidden = attacker.state.hidden
        theirs = roll(guarding, Purpose.DEFENCE, Unseen(dice) if hidden else dice)
        habit = replace(defence, stake=to_remember(defence.stake))
        sheet = replace(theirs.sheet, last_defence=habit)
        target = target.after(sheet, guarding.effort.price(reflex=True))
        dodged = defence.manoeuvre is Manoeuvre.DODGE and theirs.net > ours.net
        effect, rolls = max(0, effect - theirs.net), [ours.roll, theirs.roll]
        strain = strain + (in_secret(theirs.events) if hidden else theirs.events)
    shot = shot_at(attacker, target, strike)
    path = strike.aim.path[: shot.reached(strike.aim, effect, switches)]
    said = event(
        "sisu.attack.hit" if path else "sisu.attack.miss" if shot.finest else "sisu.attack.wide",
        *rolls,
        who=attacker.who,
        target=target.who,
        weapon=strike.weapon,
        defence=defence.manoeuvre.value if defence else "",
        effect=effect,
    )
    kind = attacker.sheet.weapon(strike.weapon).kind
    blow = Blow(attack, said, effect, kind, unaimed=not shot.finest, dodged=dodged)
    battle = _next(battle.having(attacker, target))
    battle = battle.at(replace(battle.fight, opening=False))
    if not path:
        return battle.with_blow(blow), [said, *strain]
    battle, landed = land(battle, blow, target, path)
    return battle, [said, *landed, *strain]


def land(battle: Battle, blow: Blow, struck: Fighter, path: tuple[str, ...]) -> Played:
    attacker = battle.fighter(blow.attack.attacker)
    kraft = kraft_of(blow.effect, attacker.sheet.size, struck.sheet.size)
    cover = struck.sheet.cover_of(path)
    blow = replace(blow, struck=struck.id, path=path, cover=cover, kraft=kraft, open=kraft > 0)
    said = event(
        "sisu.landed",
        secret=blow.said.secret or struck.who.veil is Veil.HIDDEN,
        place=path[-1],
        aimed=path[-1] if blow.fell else blow.attack.strike.aim.name,
        cover=", ".join(cover),
        kraft=kraft,
        weapon_kind=blow.kind.value,
        wording=battle.switches.kraft_lines.get(line_key(blow.kind, kraft), ""),
    )
    return battle.with_blow(blow), [said]


def lose_momentum(battle: Battle, number: int) -> Played:
    """SI-12: the GM gives a tidsmark to an attacker whose target won an Undvika."""
    blow = battle.blow(number)
    if not blow.dodged:
        raise Refusal("stale")
    attacker = battle.fighter(blow.attack.attacker)
    battle = battle.with_blow(replace(blow, dodged=False))
    said = event("sisu.momentum", who=attacker.who, secret=blow.said.secret)
    return battle.having(attacker.holding(attacker.state.tokens + 1)), [said]


def write_wound(battle: Battle, number: int, wound: Wound | None) -> Played:
    """SI-17: the GM's word on a hit, which may be that it leaves no wound."""
    blow = battle.blow(number)
    if not (blow.open and blow.struck):
        raise Refusal("stale")
    struck, battle = battle.fighter(blow.struck), battle.with_blow(replace(blow, open=False))
    if wound is None:
        return battle, [event("sisu.unhurt", who=struck.who, secret=blow.said.secret)]
    sheet, events = upkeep.wound(struck.sheet, struck.who, wound)
    return battle.having(replace(struck, sheet=sheet)), events
