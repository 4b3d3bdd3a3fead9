"""The wording of a Sisu fight."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase, Words
from rulebook.sisu.character import Kind
from sheets.sisu.kraft_table import our_line


def _attack(text: Words) -> Phrase:
    def worded(facts: Mapping[str, Any]) -> str:
        means = [facts["weapon"] or gettext("unarmed")]
        means += [gettext("against"), facts["defence"]] if facts["defence"] else []
        return str(text) % {**facts, "means": " ".join(means)}

    return worded


def _landed(facts: Mapping[str, Any]) -> str:
    place, kraft = facts["place"], facts["kraft"]
    if place != facts["aimed"]:
        place = gettext("%(place)s, short of %(aimed)s") % facts
    cover = gettext("Covered by %(cover)s.") % facts if facts["cover"] else ""
    line = gettext("No harm")
    if kraft > 0:
        line = facts["wording"] or str(our_line(Kind(facts["weapon_kind"]), kraft))
    force = f"Kraft {kraft}:".replace("-", "−")
    return f"{place[:1].upper()}{place[1:]}. {force} {line.rstrip('.')}. {cover}".strip()


PHRASES: dict[str, Phrase] = {
    "roll.sisu.attack": _("attack"),
    "roll.sisu.defence": _("defence"),
    "roll.sisu.stray": _("level 0"),
    "sisu.time": _("Time passes: everybody discards %(steps)s."),
    "sisu.declared": _("%(who)s declares an attack on %(target)s."),
    "sisu.withdrawn": _("The attack by %(who)s on %(target)s is taken back."),
    "sisu.momentum": _("%(who)s loses momentum, and takes a tidsmark."),
    "sisu.lapsed": _("%(who)s can no longer make the attack on %(target)s."),
    "sisu.earlier": _("%(who)s goes before the others with the same stake."),
    "sisu.unaware.on": _("%(who)s is unaware, and gets no defence if this attack is rolled first."),
    "sisu.unaware.off": _("%(who)s is on guard."),
    "sisu.go": _("The GM says go."),
    "sisu.attack.self": _("Pick somebody else as the target."),
    "sisu.attack.aware": _("Only in Öppning can a target be unaware."),
    "sisu.attack.hit": _attack(_("%(who)s hits %(target)s with Effekt %(effect)s (%(means)s).")),
    "sisu.attack.miss": _attack(_("%(who)s misses %(target)s (%(means)s).")),
    "sisu.attack.wide": _attack(_("%(who)s lets fly towards %(target)s, at level 0 (%(means)s).")),
    "sisu.landed": _landed,
    "sisu.unhurt": _("%(who)s gets away without a wound."),
    "sisu.stray.hit": _("Level 0: it hits %(who)s!"),
    "sisu.stray.nobody": _("Level 0: nobody is hit."),
    "sisu.stray.dismissed": _("Nobody else is hit."),
    "sisu.odds.needs": _("Sisu needs --%(flag)s."),
    "sisu.odds.unknown": _("No %(flag)s is called %(name)s. Choose from: %(names)s."),
    "sisu.odds.distance": _("Avstånd is a whole number from −10 to 10."),
}
