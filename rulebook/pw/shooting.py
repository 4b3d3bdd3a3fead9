"""PW-30 to PW-34: one ranged attack, with all its bullets and all its targets."""

from dataclasses import replace

from rulebook.dice import About, Ask, Dice, Unseen, half
from rulebook.events import Event, Pool, Refusal, Roll, Term, event, terms
from rulebook.fighters import against
from rulebook.pw import aiming, ammunition, explosives, inventory
from rulebook.pw.battle import Battle, Fighter, Fire, Outcome, Stray
from rulebook.pw.checks import attempt, roll
from rulebook.pw.strike import Strike, attack_pool, damage_pool, deal, paid_for

AUTO_DICE = 3
_SHOOTERS_THROWS = ("pw.attack", "pw.bullets", "pw.damage")


def shoot(battle: Battle, attacker: Fighter, strike: Strike, dice: Dice) -> Outcome:
    """It fires whatever `aiming.warnings` has to say. The choices made are remembered."""
    weapon = attacker.sheet.weapon(strike.weapon)
    if strike.fire not in aiming.fire_modes(weapon):
        raise Refusal("pw.fire.no_such_mode", weapon=weapon.name, fire=strike.fire.value)
    events: list[Event] = []
    shooter, extras = paid_for(attacker, strike, shooting=True)
    shots = plan(battle, attacker, strike)
    for place, (target, rounds) in enumerate(shots):
        named = dice
        if len(shots) > 1:
            named = against(About(dice, target.id), target, *_SHOOTERS_THROWS)
        if not place:
            battle, events = _shot(battle, attacker, strike, target, rounds, named)
            events[1:1] = extras
            continue
        # Extra dice go on the first roll only.
        plain = replace(strike, et=False, creative=False, predictable=False)
        battle, more = _shot(battle, shooter, plain, target, rounds, named)
        events += more
    return _after_firing(battle, shooter, strike, sum(rounds for _, rounds in shots), events)


def plan(battle: Battle, attacker: Fighter, strike: Strike) -> list[tuple[Fighter, int]]:
    """Each target with the rounds fired at it, for as long as there are any."""
    others = strike.also if strike.fire is Fire.SPREAD else ()
    targets = [battle.fighter(each) for each in dict.fromkeys((strike.target, *others))]
    if any(each.id == attacker.id for each in targets):
        raise Refusal("pw.attack.self")
    if strike.fire is Fire.SPREAD and not 1 < len(targets) <= aiming.MOST_TARGETS:
        raise Refusal("pw.fire.spread_targets")
    weapon = attacker.sheet.weapon(strike.weapon)
    each = aiming.rounds_wanted(weapon, strike.fire)
    left = ammunition.available(weapon, each * len(targets))
    return [
        (target, min(each, left - place * each))
        for place, target in enumerate(targets)
        if left > place * each
    ]


def _shot(
    battle: Battle, attacker: Fighter, strike: Strike, target: Fighter, rounds: int, dice: Dice
) -> Outcome:
    weapon, who = attacker.sheet.weapon(strike.weapon), attacker.who
    names = {"who": who, "target": target.who}
    ours = attempt(attack_pool(battle, attacker, strike), "pw.attack", who, dice)
    difficulty = aiming.difficulty_pool(battle, attacker, strike, target)
    source = Unseen(dice) if attacker.state.hidden else dice
    theirs = roll(difficulty, "pw.difficulty", target.who, source)
    hit = ours.beats(theirs)
    kind = "pw.attack.hit" if hit else "pw.attack.miss"
    events = [event(kind, ours.roll, theirs, secret=False, weapon=weapon.name, **names)]
    events += ours.events
    if weapon.blast_m and hit:
        reached = strike.near | {target.id: 0}
        battle, more = explosives.explode(battle, weapon, who, reached, dice)
        return battle, events + more
    if weapon.blast_m:
        fight = replace(battle.fight, strays=(*battle.fight.strays, Stray(attacker.id, weapon)))
        return replace(battle, fight=fight), [*events, event("pw.blast.stray", who=who)]
    if not hit:
        return battle, events
    made, counted = _bullets(attacker, strike, target, rounds, dice)
    target, more = deal(battle, attacker, target, made, dice, subduing=strike.subduing)
    return battle.having(target), events + counted + more


def bullets_that_hit(fire: Fire, total: int, rounds: int) -> int:
    """PW-31: from the one die of a burst, or the three of full automatic."""
    return min(rounds, total if fire is Fire.AUTO else half(total))


def _bullets(
    attacker: Fighter, strike: Strike, target: Fighter, rounds: int, dice: Dice
) -> tuple[Roll, list[Event]]:
    """The damage of all that hit as one roll (PW-15), and how many they were."""
    who, each = attacker.who, damage_pool(attacker.sheet, strike)
    if rounds == 1:
        return roll(each, "pw.damage", who, dice), []
    hits, counting = rounds, list[Roll]()
    if strike.fire is not Fire.BOTH:
        count = Pool(AUTO_DICE if strike.fire is Fire.AUTO else 1)
        counting = [roll(count, "pw.bullets", who, dice)]
        hits = bullets_that_hit(strike.fire, counting[0].total, rounds)
    faces = dice.throw(Ask(hits * each.dice, "pw.damage", who.id))
    bullets = (faces[start : start + each.dice] for start in range(0, len(faces), each.dice))
    damages = [max(0, sum(bullet) + each.bonus) for bullet in bullets]
    times = f"{hits} × " if hits > 1 else ""
    summed = [Term(term.label, term.value * hits, times + term.text) for term in each.terms]
    floor = Term("pw.never_negative", sum(damages) - sum(faces) - each.bonus * hits)
    names = {"who": who, "target": target.who}
    shown = " + ".join(map(str, damages))
    said = event("pw.bullets", *counting, secret=False, hits=hits, of=rounds, each=shown, **names)
    return Pool(len(faces), terms(*summed, floor)).rolled("pw.damage", faces, who), [said]


def _after_firing(
    battle: Battle, shooter: Fighter, strike: Strike, rounds: int, events: list[Event]
) -> Outcome:
    sheet, state = shooter.sheet, shooter.state
    # A grenade may have caught its thrower.
    now = battle.fighters[shooter.id].sheet
    if now.kp is not sheet.kp:
        sheet = replace(sheet, kp=now.kp, condition=now.condition)
    before = sheet.weapons[strike.weapon]
    if (weapon := ammunition.fired(before, rounds)) is not before:
        sheet = inventory.with_weapon(sheet, strike.weapon, weapon)
    if (left := ammunition.rounds_left(weapon)) is not None:
        kind = "pw.ammunition.left" if left else "pw.ammunition.out"
        who = shooter.who
        events.append(
            event(kind, who=who, weapon=weapon.name, left=left, secret=not shooter.player)
        )
    if state.fire is not strike.fire:
        state = replace(state, fire=strike.fire)
    if strike.distance and state.distances.get(strike.target) != strike.distance:
        state = replace(state, distances=state.distances | {strike.target: strike.distance})
        target = battle.fighters[strike.target]
        back = target.state.distances | {shooter.id: strike.distance}
        battle = battle.having(replace(target, state=replace(target.state, distances=back)))
    return battle.having(Fighter(shooter.id, sheet, state)), events
