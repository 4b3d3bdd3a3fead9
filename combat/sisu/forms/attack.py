"""Declaring an attack, and correcting one that has been rolled."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, LineField, NumberField, TickField, set_choices
from campaigns.models import Seat
from combat.sisu import figure
from rulebook.sisu.attacks import shot_at
from rulebook.sisu.battle import Attack, Battle, Fighter
from rulebook.sisu.body import FINEST, MAX_DISTANCE, PLACES, Aim, Shot
from rulebook.sisu.character import MAX_FV, Defence, Strike
from rulebook.sisu.habits import usual_defence
from sheets.sisu.display import Preview
from sheets.sisu.forms.stake import StakeForm, chip


class Level(NamedTuple):
    number: int
    # The place on the way to the aim, if the aim is that fine.
    place: str
    needed: int | None
    chance: Fraction | None


class AttackForm(StakeForm):
    target = ChipsField(_("Target"), error_messages={"required": _("Pick a target.")})
    weapon = ChipsField(_("Weapon"), required=False)
    aim = ChipsField(
        pgettext_lazy("sisu", "Aim"),
        [(place, chip(place, len(PLACES[place]))) for place in figure.LISTED],
    )
    own = LineField(_("A place of your own, within the one picked"), required=False)
    distance = NumberField("Avstånd", -MAX_DISTANCE, MAX_DISTANCE, default=0)
    # The weapon that the Avstånd was shown for. A quick tap can come before the next one's.
    distance_for = forms.CharField(widget=forms.HiddenInput, required=False)
    unaware = TickField(_("The target is unaware: no defence, if this is the first attack"))
    defence_fv = NumberField(_("Another FV for the defence"), 0, MAX_FV, required=False)
    rules = StakeForm.rules | {"aim": "SI-13", "own": "SI-13", "distance": "SI-14"}

    def __init__(
        self,
        data: Any,
        seat: Seat,
        battle: Battle,
        start: Attack,
        targets: Sequence[Fighter],
        *,
        correcting: bool = False,
        defended: bool = False,
    ) -> None:
        self.battle, self.first, strike = battle, start, start.strike
        self.attacker = attacker = battle.fighter(start.attacker)
        initial = {"target": start.target, "weapon": strike.weapon, "unaware": start.unaware}
        initial |= {"distance_for": strike.weapon}
        initial |= {"aim": strike.aim.place, "own": strike.aim.own, "distance": strike.distance}
        super().__init__(
            data,
            seat,
            attacker.sheet,
            strike.stake,
            tokens=attacker.state.tokens,
            correcting=correcting,
            initial=initial,
        )
        set_choices(
            self, "target", [(candidate.id, _target_chip(candidate)) for candidate in targets]
        )
        weapons = [(weapon.name, weapon.name) for weapon in attacker.sheet.weapons]
        set_choices(self, "weapon", [*weapons, ("", gettext("unarmed"))])
        if not (seat.is_gm and battle.fight.opening):
            del self.fields["unaware"]
        if not defended:
            del self.fields["defence_fv"]

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        if given.get("own") and len(PLACES.get(given.get("aim", ""), ())) == FINEST:
            self.add_error("own", gettext("Nothing is finer than level 5. Pick what holds it."))

    def attack(self) -> Attack:
        if not self.is_bound:
            return self.first
        given = self.cleaned_data
        aim = Aim(given["aim"], given["own"])
        strike = Strike(self.stake(), given["weapon"], aim, self._distance())
        unaware = given.get("unaware", self.first.unaware)
        return replace(self.first, target=given["target"], strike=strike, unaware=unaware)

    def _distance(self) -> int:
        """The Avstånd to use. An untouched one is not carried over to another weapon."""
        given, known = self.cleaned_data, self.attacker.state.distances
        distance: int = given.get("distance", 0)
        if self.correcting or "distance_for" not in self.data:
            return distance
        untouched = distance == known.get(given.get("distance_for", ""), 0)
        return known.get(given.get("weapon", ""), 0) if untouched else distance

    def rearmed(self) -> Attack:
        """The attack with the weapon that is now picked, and that weapon's Avstånd."""
        if not self.is_bound:
            return self.first
        self.is_valid()
        weapon = self.cleaned_data.get("weapon", "")
        strike = replace(self.first.strike, weapon=weapon, distance=self._distance())
        return replace(self.first, strike=strike)

    def defence(self, made: Defence) -> Defence | None:
        """The defence of a corrected attack. A new target defends as it usually does, if it can."""
        target, fv = self.battle.fighter(self.attack().target), self.cleaned_data["defence_fv"]
        if target.id != self.first.target:
            if not target.sheet.can_act:
                return None
            made = usual_defence(target.sheet, self.switches)
        return made if fv is None else replace(made, stake=replace(made.stake, fv=fv))

    @property
    def _shot(self) -> Shot:
        attack = self.attack()
        target = self.battle.fighters.get(attack.target)
        return shot_at(self.attacker, target, attack.strike) if target else Shot()

    @property
    def needed(self) -> int:
        return self._shot.needed(1, self.switches) or 0

    def has_folded_errors(self) -> bool:
        return bool(self.errors.keys() - {"target", "dice"})

    def picture(self) -> SafeString:
        place = self["aim"].value()
        return figure.body(place if place in PLACES else "", with_thirds=True)

    def taps(self) -> SafeString:
        return figure.taps()

    def aimed_level(self) -> Level | None:
        """The place that is aimed at, if it is harder to hit than the body."""
        levels = self.levels()
        aimed = levels[self.attack().strike.aim.level - 1] if levels else None
        return aimed if aimed and aimed.needed != levels[0].needed else None

    def levels(self) -> list[Level]:
        if self.errors:
            return []
        preview = None if self.correcting else self.preview()
        odds = preview.odds if isinstance(preview, Preview) else None
        shot, places = self._shot, (*self.attack().strike.aim.path, *("",) * FINEST)
        return [
            Level(
                level,
                places[level - 1],
                shot.needed(level, self.switches),
                odds.reaches(shot, level, self.switches) if odds else None,
            )
            for level in range(1, FINEST + 1)
        ]


def _target_chip(fighter: Fighter) -> str:
    tokens = fighter.state.tokens
    held = f"{tokens} tidsmark" if tokens == 1 else f"{tokens} tidsmarker"
    news = held * bool(tokens) if fighter.sheet.can_act else gettext("out of action")
    return chip(fighter.sheet.name, news)
