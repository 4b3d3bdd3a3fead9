"""The wording of Sisu's rolls, grids and wounds."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaigns.phrases import Phrase


def _strain(facts: Mapping[str, Any]) -> str:
    """SI-5: strain past the last free box is lost."""
    facts = {**facts, "boxes": min(facts["boxes"], facts.get("free", facts["boxes"]))}
    text = ngettext(
        "%(who)s fills %(boxes)s box in %(grid)s.",
        "%(who)s fills %(boxes)s boxes in %(grid)s.",
        facts["boxes"],
    )
    return text % facts


def _freed(facts: Mapping[str, Any]) -> str:
    text = ngettext(
        "%(who)s frees %(boxes)s box in %(grid)s.",
        "%(who)s frees %(boxes)s boxes in %(grid)s.",
        facts["boxes"],
    )
    return text % facts


PHRASES: dict[str, Phrase] = {
    "die.framgang": "Framgång",
    "die.motgang": "Motgång",
    "die.fummel-framgang": "Framgång, fummel",
    "die.fummel-motgang": "Motgång, fummel",
    "roll.sisu.roll": _("the stake"),
    "roll.sisu.oppose": _("the opposing stake"),
    "sisu.tokens": "tidsmarker",
    "sisu.limit": "Ansträngningsgräns",
    "sisu.influence": "påverkande värde",
    "sisu.strain": _strain,
    "sisu.freed": _freed,
    "sisu.grid.down": _("%(who)s collapses: %(grid)s is full!"),
    "sisu.grid.die": _("%(who)s now rolls T%(die)s in %(grid)s."),
    "sisu.grid.shrunk": _(
        "%(grid)s has %(filled)s filled boxes, but would have only %(boxes)s. It would be full, "
        "which is a collapse."
    ),
    "sisu.rested": _("There was no strain to rest from."),
    "sisu.stake.out": _("%(who)s is out of action, and cannot roll."),
    "sisu.stake.gone": _("%(name)s is no longer on the sheet."),
    "sisu.stake.collapsed": _("%(grid)s is full. Nothing can be rolled on it before a rest."),
    "sisu.stake.range": _("Stake 1 to %(most)s dice from %(grid)s."),
    "sisu.check.success": _("%(who)s succeeds: %(net)s against difficulty %(difficulty)s."),
    "sisu.check.failure": _("%(who)s fails: %(net)s against difficulty %(difficulty)s."),
    "sisu.check.open": _("%(who)s rolls. Net successes: %(net)s."),
    "sisu.opposed.won": _("%(who)s beats %(other)s, with Effekt %(effect)s."),
    "sisu.opposed.lost": _("%(who)s loses to %(other)s, with Effekt %(effect)s."),
    "sisu.opposed.tie": _("%(who)s and %(other)s are even, so neither has any Effekt."),
    "sisu.challenge": _("%(who)s has staked against %(other)s, and waits for the answer."),
    "sisu.challenge.busy": _("%(other)s has another opposed roll to answer first."),
    "sisu.challenge.off": _("The opposed roll between %(who)s and %(other)s is off."),
    "sisu.challenge.lapsed": _("%(who)s can no longer roll what was staked."),
    "sisu.wound.hurt": _("%(who)s is wounded. %(text)s"),
    "sisu.wound.maimed": _("%(who)s is maimed. %(text)s"),
    "sisu.wound.incapacitated": _("%(who)s is out of action. %(text)s"),
    "sisu.wound.dead": _("%(who)s is dead. %(text)s"),
    "sisu.wounds": _("The wounds of %(who)s were changed. Ansträngningsgräns: %(limit)s."),
    "sisu.limit.now": _("%(who)s now has Ansträngningsgräns %(limit)s."),
    "sisu.reworded": _("The Kraft table was reworded."),
    "sisu.remark.high": _("%(skill)s has FV %(fv)s. Above 9, a roll hardly ever fails."),
    "sisu.remark.size": _("Storlek %(size)s is unusual for a %(people)s."),
    "sisu.remark.place": _("%(name)s covers %(place)s, which is not one of the usual places."),
}
