"""The form of a hazard, for characters or for those in a fight."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, LineField, NumberField, TickField, chip, set_choices
from rulebook.pw import chances, hazards
from rulebook.pw.chances import Chances
from rulebook.pw.character import MAX_KP, Character, Effect
from rulebook.pw.gear import MAX_FIGURE
from rulebook.pw.hazards import Danger, Hazard
from rulebook.pw.switches import Switches
from sheets.pw.forms.checks import modifier_field
from sheets.pw.forms.fields import BonusForm, MetresField, TicksField, count_field

OWN = "own"
_DANGERS = [
    (Danger.FALL.value, _("A fall")),
    (Danger.FIRE.value, _("Fire")),
    (Danger.NO_AIR.value, _("No air")),
    (Danger.POISON.value, _("Poison")),
    (Danger.SPELL.value, _("A spell")),
    (Danger.BLAST.value, _("A blast")),
    (Danger.EFFECT.value, _("An effect")),
]
_FLAMES = {hazards.TORCH: _("Burning"), hazards.ABLAZE: _("All aflame")}
_SPELLS = (_("invisibility"), _("a curse"), _("enslavement"), _("the plague"), _("sleep"))


class HazardForm(BonusForm):
    victims = TicksField(_("Who?"), error_messages={"required": _("Pick at least one.")})
    danger = ChipsField(_("What?"), _DANGERS, initial=Danger.FALL.value)
    metres = MetresField(_("Height (m)"))
    flames = ChipsField(_("Flames"), initial=hazards.TORCH, required=False)
    burn_rounds = NumberField(
        _("Rounds of it, now"), 0, 100, default=0, help_text=_("With 0 it burns until put out.")
    )
    minutes = NumberField(_("Minutes in all"), 0, 999, default=3)
    survived = NumberField(_("Of which already rolled"), 0, hazards.LAST_MINUTE - 1, default=0)
    poison = LineField(_("The poison"), required=False, placeholder=_("Poison"))
    poison_strength = NumberField(_("Strength"), 1, 6, default=3)
    damage = NumberField(_("KP lost if it works"), 0, MAX_KP, default=0)
    spell = ChipsField(_("Spell"), initial="Caecus", required=False)
    spell_strength = NumberField(_("Strength"), 0, MAX_FIGURE, default=hazards.SPELL_STRENGTH)
    willing = TickField(_("Willing, so no roll"))
    blast = NumberField(_("Damage: 1T +"), -MAX_FIGURE, MAX_FIGURE, default=4)
    halved = TickField(_("Outside the radius: half"))
    effect = LineField(_("Name"), required=False, placeholder=_("Invisible, Strong…"))
    rounds = count_field(_("For rounds"), help_text=_("This round is the first."))
    hours = count_field(_("Or for hours"), help_text=_("With neither, until it is ended."))
    rolled_hours = TickField(_("For 1T hours"))
    helpless = TickField(_("Cannot act"))
    modifier = modifier_field(_("Modifier"))
    et = TickField(_("Add an ET, for those who have one"))
    rules: ClassVar = {
        "metres": "PW-20",
        "flames": "PW-18",
        "minutes": "PW-19",
        "poison": "PW-21",
        "spell": "PW-22",
        "blast": "PW-34",
    }

    def __init__(
        self, data: Any, sheets: Mapping[str, Character], chosen: list[str], old: Hazard | None
    ) -> None:
        super().__init__(data, initial={"victims": chosen} | (_as_typed(old) if old else {}))
        self.sheets = sheets
        self.add_bonuses(old.effect.bonuses if old and old.effect else None)
        set_choices(self, "victims", ((key, sheet.name) for key, sheet in sheets.items()))
        flames = (
            (kp, chip(name, _("%(kp)s KP a round") % {"kp": kp})) for kp, name in _FLAMES.items()
        )
        set_choices(self, "flames", flames)
        spells = [(n, chip(n, does)) for n, does in zip(hazards.SPELLS, _SPELLS, strict=True)]
        set_choices(self, "spell", [*spells, (OWN, _("Another spell"))])

    def clean(self) -> None:
        given = self.cleaned_data
        danger = given.get("danger")
        if danger == Danger.FALL and given.get("metres", 0) is None:
            self.add_error("metres", _("Say how high."))
        if danger == Danger.NO_AIR and given.get("survived", 0) > given.get("minutes", 999):
            self.add_error("survived", _("That is more than the minutes in all."))
        own = danger == Danger.EFFECT or (danger == Danger.SPELL and given.get("spell") == OWN)
        if own and given.get("effect") == "":
            self.add_error("effect", _("Give it a name."))

    def hazard(self) -> Hazard:
        given = self.cleaned_data
        danger = Danger(given["danger"])
        base = Hazard(danger, modifier=given["modifier"], et=given["et"])
        if danger is Danger.FALL:
            return replace(base, metres=given["metres"])
        if danger is Danger.FIRE:
            kp = int(given["flames"] or hazards.TORCH)
            return Hazard(danger, Effect(str(_FLAMES[kp]), burns=kp), given["burn_rounds"])
        if danger is Danger.NO_AIR:
            return replace(base, minutes=given["minutes"], survived=given["survived"])
        if danger is Danger.POISON:
            effect, strength = Effect(given["poison"] or str(_("Poison"))), given["poison_strength"]
            return replace(base, effect=effect, strength=strength, damage=given["damage"])
        if danger is Danger.BLAST:
            return replace(base, strength=given["blast"], halved=given["halved"])
        known = hazards.SPELLS.get(given["spell"] or "Caecus") if danger is Danger.SPELL else None
        effect, rolled = known or (self._own_effect(), given["rolled_hours"])
        base = replace(base, strength=given["spell_strength"], willing=given["willing"])
        return replace(base, effect=effect, rolled_hours=rolled)

    def _own_effect(self) -> Effect:
        given = self.cleaned_data
        minutes = given["hours"] * 60 if given["hours"] else None
        rounds = given["rounds"] or None
        return Effect(given["effect"], rounds, minutes, self.bonuses(), helpless=given["helpless"])

    def odds(self, switches: Switches) -> list[dict[str, Any]]:
        """Each victim's odds, once enough of the form is filled in."""
        if not self.is_valid() or (hazard := self.hazard()).danger is Danger.EFFECT:
            return []
        resisted = hazard.danger in (Danger.POISON, Danger.SPELL)
        takes_et = resisted or hazard.danger is Danger.NO_AIR

        def of(key: str, et: bool) -> Chances:
            return chances.of_hazard(self.sheets[key], replace(hazard, et=et), switches)

        return [
            {
                "name": self.sheets[key].name,
                "odds": of(key, hazard.et),
                "with_et": of(key, True)
                if takes_et and self.sheets[key].et_uses and not hazard.et
                else None,
                "resisted": resisted,
                "deadly": hazard.danger is Danger.NO_AIR,
            }
            for key in dict.fromkeys(self.cleaned_data["victims"])
        ]


def _as_typed(hazard: Hazard) -> dict[str, Any]:
    """The form's initial values for a hazard that is being corrected."""
    same = ("minutes", "survived", "metres", "damage", "rolled_hours", "willing", "halved")
    typed = {key: getattr(hazard, key) for key in (*same, "modifier", "et")}
    typed |= {"danger": hazard.danger.value, "burn_rounds": hazard.rounds}
    strengths = {Danger.POISON: "poison_strength", Danger.BLAST: "blast"}
    typed[strengths.get(hazard.danger, "spell_strength")] = hazard.strength
    if effect := hazard.effect:
        typed |= {"flames": effect.burns or hazards.TORCH, "poison": effect.name}
        typed |= {"spell": effect.name if effect.name in hazards.SPELLS else OWN}
        typed |= {"effect": effect.name, "rounds": effect.rounds, "helpless": effect.helpless}
        typed |= {"hours": effect.minutes // 60 if effect.minutes else None}
    return typed
