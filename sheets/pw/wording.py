"""Ammunition, items and effects in a few words, for pages and for print."""

from dataclasses import asdict

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rulebook.pw import ammunition
from rulebook.pw.character import Effect
from rulebook.pw.gear import Bonuses, Item, Weapon, metres
from rulebook.text import signed
from sheets.pw.forms.fields import BONUS_LABELS
from sheets.pw.states import duration


def joined(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def _rounds(count: int | None) -> str:
    return (
        ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count} if count else ""
    )


def ammunition_of(weapon: Weapon) -> str:
    """Such as "29/32 + 64": in the magazine, what it holds, and spare."""
    left = ammunition.rounds_left(weapon)
    count = "" if left is None else f"×{left}"
    if weapon.magazine:
        count = f"{left}/{weapon.magazine}" if left else _("empty")
        count += "" if weapon.quantity is None else f" + {weapon.quantity}"
    wait = _("reload: %(rounds)s") % {"rounds": _rounds(weapon.reloading)}
    return joined(count, wait if weapon.reloading else "") if weapon.ranged else ""


def reach_of(weapon: Weapon, fysik: int | None = None) -> str:
    """A weapon's short and longest range in words. Thrown ranges need a Fysik."""
    reaches = [reach for reach in (weapon.short_m, weapon.max_m) if reach is not None]
    shown = [metres(reach, fysik) if fysik else str(reach).replace("*", "×") for reach in reaches]
    return f"{'/'.join(map(str, shown))} m" if shown and weapon.ranged else ""


def damage_of(weapon: Weapon) -> str:
    """As the tables write it, "+2", unless it has more dice than the usual one: "2T+2"."""
    if weapon.damage_dice == 1:
        return signed(weapon.damage)
    return f"{weapon.damage_dice}T{signed(weapon.damage) if weapon.damage else ''}"


def _bonuses(bonuses: Bonuses | None) -> str:
    figures = asdict(bonuses).items() if bonuses else ()
    return ", ".join(f"{BONUS_LABELS[key]} {signed(value)}" for key, value in figures if value)


def effect_detail(effect: Effect, *, figures: bool = True) -> str:
    return joined(
        _bonuses(effect.bonuses) if figures else "",
        _("%(kp)s KP a round") % {"kp": effect.burns} if effect.burns else "",
        _rounds(effect.rounds),
        duration(effect.minutes) if effect.minutes else "",
    )


def item_detail(item: Item) -> str:
    parts = [_("magic") if item.magic else ""]
    if elixir := item.elixir:
        dice = f"{elixir.heals_dice}T" if elixir.heals_dice else ""
        code = "+".join(filter(None, (dice, str(elixir.heals or ""))))
        hours = duration(elixir.hours * 60) if elixir.hours else ""
        heals = _("heals %(code)s KP") % {"code": code} if code else ""
        parts += [heals, elixir.effect, _rounds(elixir.rounds), hours]
    if structure := item.structure:
        parts.append(f"{structure.left}/{structure.max} konstruktionspoäng")
    return joined(*parts, _bonuses(item.bonuses), item.note)
