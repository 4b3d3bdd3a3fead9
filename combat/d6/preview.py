"""An attack before it is rolled: its pool, what it must meet, and the odds."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.dice.odds import percent, sees_odds
from campaigns.dice.working import terms_html
from campaigns.models import Seat
from campaigns.phrases import sentence
from rulebook.d6 import attacks, odds, pools, spells
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Battle, Fighter
from rulebook.d6.body import Level, Part, Result, next_level
from rulebook.d6.rolls import Handful
from rulebook.d6.switches import Switches
from rulebook.events import Refusal
from sheets.d6 import figure, parts
from sheets.d6.display import pool_html
from sheets.drawn import drawn

_UNHURT = (Level.UNHURT,) * len(Part)


def preview(seat: Seat, battle: Battle, attacker: Fighter, strike: Strike) -> dict[str, Any]:
    """The preview's context. Players get no foe's defence, nor by default odds against it."""
    pool, target = attacks.attack_pool(attacker, strike), battle.fighters.get(strike.target)
    limbs, own = strike.effort.limbs, pools.weapon_at(attacker.sheet, strike.weapon).limbs
    shown: dict[str, Any] = {
        "pool": pool_html(pool),
        "figure": figure.worded(figure.levels_of(target.sheet) if target else _UNHURT, "aim"),
        "other_limbs": parts.listed(limbs) if limbs != own else "",
    }
    casting = attacks.casting_difficulty(attacker.sheet, strike)
    if casting is not None and attacks.harmless(attacker.sheet, strike):
        return shown | _casting(seat, battle, attacker, strike, casting)
    if target is None:
        return shown
    shown["casting"] = casting
    meeting, part = (
        attacks.obstacle(attacker, target, strike, battle.switches),
        strike.part or Part.BODY,
    )
    if seat.is_gm or target.player:
        defence = pool_html(meeting.defence) if meeting.defence else str(attacks.STILL_TARGET)
        shown["against"] = SafeString(defence + terms_html(meeting.terms, linked=True))
    try:
        attacks.paid_for(attacker, strike)
        if casting is not None and sees_odds(seat):
            shown["works"] = percent(odds.success(pool, casting, battle.switches.wild))
        if sees_odds(seat, against_foe=not target.player):
            struck, _spent = attacks.defended(target, meeting)
            blow = attacks.blow_on(attacker, struck, strike, part).pools(target.sheet)
            shown["hit"] = percent(odds.hit(pool, meeting, battle.switches.wild, casting))
            shown["part"] = parts.IN_A_SENTENCE[part]
            present = target.sheet.level(part)
            shown["bar"] = _bar(*blow, part, present, battle.switches, get_language())
    except Refusal as refusal:
        shown["fault"] = sentence(refusal.reason)
    return shown


def _casting(
    seat: Seat, battle: Battle, caster: Fighter, strike: Strike, difficulty: int
) -> dict[str, Any]:
    """A spell with no damage, which has only its own difficulty to meet."""
    spell = spells.spell_at(caster.sheet, strike.weapon)
    shown: dict[str, Any] = {"casting": difficulty, "effect": spell and spell.note}
    try:
        attacks.paid_for(caster, strike)
        if sees_odds(seat):
            pool = attacks.attack_pool(caster, strike)
            shown["works"] = percent(odds.success(pool, difficulty, battle.switches.wild))
    except Refusal as refusal:
        shown["fault"] = sentence(refusal.reason)
    return shown


@lru_cache(maxsize=256)
def _bar(
    damage: Handful, toughness: Handful, part: Part, present: Level, rules: Switches, language: str
) -> SafeString:
    """The chance of each level that the part could be left at, given where its ladder is now."""
    chances: dict[tuple[str, str], Fraction] = {}
    for result, chance in odds.results(damage, toughness, rules.wild).items():
        level = next_level(present, result, stun_climbs=rules.stun_climbs)
        key = f"step{level.step}", level.label(part)
        if result is Result.NONE:
            key = "scratch", "Skråma"
        elif result is Result.STUNNED and level is present:
            key = "stunned", "Omtöcknad"
        chances[key] = chances.get(key, Fraction(0)) + chance
    bands, start = [], 0.0
    for (style, word), chance in chances.items():
        width = float(chance) * 100
        band = {"style": style, "word": word, "chance": chance, "named": chance >= Fraction(1, 200)}
        bands.append(band | {"x": f"{start:.2f}", "width": f"{width:.2f}"})
        start += width
    return drawn("combat/d6/bar.html", {"bands": bands})
