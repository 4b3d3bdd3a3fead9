"""The choices of an attack."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, TickField, chip, set_choices
from campaigns.models import Seat
from campaigns.phrases import Words
from combat.pw.forms.scene import NearForm
from rulebook.pw import aiming
from rulebook.pw.battle import Battle, Distance, Fighter, Fire
from rulebook.pw.character import MAKESHIFT, NO_WEAPON, Character
from rulebook.pw.gear import UNARMED, Weapon
from rulebook.pw.strike import Strike
from rulebook.text import swedish_order
from sheets.pw.forms.checks import et_label, modifier_field
from sheets.pw.forms.fields import MetresField, TicksField
from sheets.pw.forms.knowhow import KnowhowForm
from sheets.pw.states import state_of
from sheets.pw.wording import ammunition_of, joined, reach_of

_FLAGS = ("et", "unaware", "modifier", "defence_modifier", "creative", "predictable", "subduing")
SHORT, NORMAL, METRES = "short", "normal", "metres"
_FIRE = {
    Fire.SINGLE: _("One shot"),
    Fire.BURST: _("Burst"),
    Fire.AUTO: _("Full auto"),
    Fire.SPREAD: _("Several targets"),
    Fire.BOTH: _("Both barrels"),
}
_BARE = {NO_WEAPON: _("Unarmed"), MAKESHIFT: _("Improvised")}


@dataclass(frozen=True)
class WeaponChip:
    """One weapon's radio button. The style sheet shows the other fields by its kind."""

    place: int
    name: Words
    weapon: Weapon
    chosen: bool
    detail: str
    modes: tuple[Fire, ...]
    # The fists and whatever is at hand are folded away while a real weapon is chosen.
    spare: bool = False


class TargetChip(NamedTuple):
    id: str
    label: str
    chosen: bool


def targets_for(seat: Seat, battle: Battle, attacker: Fighter) -> list[Fighter]:
    others = (fighter for fighter in battle.fighters.values() if fighter.id != attacker.id)
    seen = (other for other in others if seat.is_gm or not other.state.hidden)
    return sorted(
        seen, key=lambda fighter: (fighter.state.hidden, swedish_order(fighter.sheet.name))
    )


class AttackForm(KnowhowForm, NearForm):
    target = ChipsField(_("Target"), error_messages={"required": _("Pick a target.")})
    weapon = ChipsField(_("Weapon"), required=False)
    fire = ChipsField(_("Fire mode"), [(mode.value, _FIRE[mode]) for mode in _FIRE], required=False)
    also = TicksField(_("A burst at these too (one or two, within 45°)"), required=False)
    range = ChipsField(
        _("Range"),
        [(SHORT, _("Short range")), (NORMAL, _("Normal range")), (METRES, _("Metres"))],
        required=False,
    )
    metres = MetresField(_("Metres"), placeholder="m")
    # The target that the range was shown for. Another one may have a range of its own.
    range_for = forms.CharField(widget=forms.HiddenInput, required=False)
    # The same for the weapon that identity and skill were shown for.
    knowhow_for = forms.CharField(widget=forms.HiddenInput, required=False)
    et = TickField()
    subduing = TickField(_("Subdue"))
    again = TickField(_("Attacks again"))
    unaware = TickField(_("The target is unaware (+2)"))
    modifier = modifier_field(_("Attack modifier"))
    defence_modifier = modifier_field(_("Defence modifier"))
    creative = TickField("Kreativt")
    predictable = TickField("Förutsägbart")
    rules: ClassVar = {"fire": "PW-31", "range": "PW-30"}

    def __init__(
        self,
        data: Any,
        seat: Seat,
        battle: Battle,
        attacker: Fighter,
        start: Strike,
        *,
        correcting: bool = False,
    ) -> None:
        initial = {name: getattr(start, name) for name in ("target", "weapon", "also", *_FLAGS)}
        initial |= {
            "fire": start.fire.value,
            "range_for": start.target,
            "knowhow_for": start.weapon,
        }
        initial |= _as_typed(aiming.distance_to(attacker, start, start.target))
        sheet = self.sheet = attacker.sheet
        modes = {mode for weapon in sheet.weapons for mode in aiming.fire_modes(weapon)}
        offered = {
            "et": sheet.et_uses or start.et or (data and "et" in data),
            "fire": len(modes) > 1,
            "also": Fire.SPREAD in modes,
            "range": any(weapon.ranged for weapon in sheet.weapons),
            "defence_modifier": seat.is_gm,
            "again": seat.is_gm and not attacker.player and not correcting,
            "knowhow_for": not correcting,
            "creative": correcting,
            "predictable": correcting,
        }
        # Left out before Django copies the fields, which is much of the time that a form takes.
        self.base_fields = {k: v for k, v in self.base_fields.items() if offered.get(k, True)}  # type: ignore[misc]
        super().__init__(data, initial=initial, auto_id="id_%s" if correcting else "turn_%s")
        self.correcting, self.offered = correcting, offered
        self.start, self.known = start, {} if correcting else attacker.state.distances
        if not sheet.creature:
            self.add_knowhow(sheet, battle.switches, start.knowhow)
        targets = targets_for(seat, battle, attacker)
        # Friends and the fallen can be attacked too, but are folded away.
        usual = [
            candidate
            for candidate in targets
            if (attacker.opposes(candidate) or candidate.sheet.inert)
            and (candidate.sheet.stands or candidate.id == start.target)
        ]
        self.usual_targets = {candidate.id for candidate in usual}
        self.targets = [(candidate.id, _chip(candidate, seat, battle)) for candidate in targets]
        set_choices(self, "target", self.targets)
        set_choices(self, "weapon", ((place, place) for place in _places(sheet)))
        if offered["also"]:
            set_choices(
                self, "also", ((candidate.id, candidate.sheet.name) for candidate in targets)
            )
        if any(weapon.blast_m for weapon in sheet.weapons):
            self.add_near([*targets, attacker], start.near, sheet.weapon(start.weapon).blast_m)
        if offered["et"]:
            self.fields["et"].label = et_label(sheet)

    def target_chips(self) -> tuple[list[TargetChip], list[TargetChip]]:
        """The usual targets, and the others."""
        chosen = self["target"].value()
        chips = [TargetChip(key, label, key == chosen) for key, label in self.targets]
        usual = [radio for radio in chips if radio.id in self.usual_targets]
        return usual, [radio for radio in chips if radio.id not in self.usual_targets]

    def weapon_chips(self) -> list[WeaponChip]:
        chosen = str(self["weapon"].value() or self.start.weapon) if self.is_bound else None
        chosen = chosen or str(self.start.weapon)
        return [
            WeaponChip(
                place,
                _BARE.get(place, weapon.name),
                weapon,
                str(place) == chosen,
                joined(reach_of(weapon, self.sheet.attributes.fysik), ammunition_of(weapon)),
                aiming.fire_modes(weapon),
                spare=place in _BARE and chosen not in map(str, _BARE),
            )
            for place in _places(self.sheet)
            for weapon in [self.sheet.weapon(place)]
        ]

    def clean(self) -> None:
        given, strike = self.cleaned_data, self.strike()
        if not self.sheet.weapon(strike.weapon).ranged or given.get("range") != METRES:
            self.errors.pop("metres", None)
        elif self._range_is_as_shown() and given.get("metres", 0) is None:
            self.add_error("metres", _("Write the metres, or pick a range."))
        if strike.fire is Fire.SPREAD and not 0 < len(strike.also) < aiming.MOST_TARGETS:
            self.add_error("also", _("Pick one or two more targets, within 45°."))

    def strike(self) -> Strike:
        """What has been chosen so far, also while the form lacks a target."""
        given = self.cleaned_data
        place = int(given.get("weapon") or self.start.weapon)
        weapon, target = self.sheet.weapon(place), given.get("target", "")
        remembered = self.start.knowhow if place == self.start.weapon else weapon.knowhow
        knowhow = self.knowhow() if given.get("identity") and self.shows(place) else remembered
        flags = {name: given[name] for name in _FLAGS if name in given}
        strike = Strike(target, place, knowhow, **flags)
        if not weapon.ranged:
            return strike
        fire = Fire(given.get("fire") or self.start.fire)
        fire = fire if fire in aiming.fire_modes(weapon) else Fire.SINGLE
        also = (key for key in given.get("also", ()) if key != target and fire is Fire.SPREAD)
        near = self.near(weapon.blast_m) if weapon.blast_m else {}
        return replace(
            strike, fire=fire, distance=self._distance(), also=tuple(dict.fromkeys(also)), near=near
        )

    def shows(self, weapon: int) -> bool:
        """Whether identity and skill are that weapon's. A quick tap can come before they arrive."""
        return self.cleaned_data.get("knowhow_for", "") in ("", str(weapon))

    def _range_is_as_shown(self) -> bool:
        target = self.cleaned_data.get("target")
        shown_for = self.cleaned_data.get("range_for") if "range_for" in self.data else target
        return target not in self.known or shown_for == target

    def _distance(self) -> Distance | None:
        given = self.cleaned_data
        untouched = self.correcting and not {"target", "range", "metres"} & set(self.changed_data)
        if untouched or not given.get("range") or not self._range_is_as_shown():
            return self.start.distance
        if given["range"] == METRES and given.get("metres") is not None:
            reach = Distance(metres=given["metres"])
            weapon = self.sheet.weapon(int(given.get("weapon") or self.start.weapon))
            return replace(reach, short=aiming.is_short(self.sheet, weapon, reach))
        return Distance(short=given["range"] != NORMAL)


def _as_typed(distance: Distance) -> dict[str, Any]:
    band = SHORT if distance.short else NORMAL
    return {"range": band if distance.metres is None else METRES, "metres": distance.metres}


def _places(sheet: Character) -> list[int]:
    """The weapons, and then the fists and whatever is at hand. A creature has its attacks."""
    places = list(range(len(sheet.weapons)))
    if sheet.creature and any(not weapon.ranged for weapon in sheet.weapons):
        return places
    fists = (
        any(weapon.name == UNARMED.name for weapon in sheet.weapons) and sheet.in_hand != NO_WEAPON
    )
    return places + [NO_WEAPON] * (not fists) + [MAKESHIFT]


def _chip(target: Fighter, seat: Seat, battle: Battle) -> str:
    shown = seat.is_gm or target.player
    state = state_of(target.sheet, figures=shown, house=battle.switches.figures)
    hidden = str(_("hidden")) if target.state.hidden else ""
    return chip(target.sheet.name, joined(hidden, "" if state.tone == "good" else state.word))
