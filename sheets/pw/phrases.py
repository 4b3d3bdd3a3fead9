"""The wording of Parallel Worlds' events and terms outside a fight."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaigns.journal.undo import register_asides
from campaigns.phrases import Phrase, Words
from rulebook.pw.house_rules import USUAL

register_asides("pw.et.used")


def _attributes_rolled(facts: Mapping[str, Any]) -> str:
    first = _("%(who)s rolls for attributes.")
    again = _("%(who)s rolls for attributes again (roll %(times)s).")
    return (first if facts["times"] == 1 else again) % facts


def _time_passes(facts: Mapping[str, Any]) -> str:
    days = ngettext("%(days)s day", "%(days)s days", facts["days"]) % facts
    parts = (days if facts["days"] else "", f"{facts['hours']} h" if facts["hours"] else "")
    span = ", ".join(filter(None, parts))
    return _("Time passes: %(span)s.") % {"span": span}


def _limited(words: Words, usual: int) -> Phrase:
    return lambda facts: str(words) % {"most": usual, **facts}


PHRASES: dict[str, Phrase] = {
    "pw.identity": _("identity"),
    "pw.armour": _("armour"),
    "pw.hindrance": _("armour"),
    "pw.load": _("load"),
    "pw.fall": _("the fall"),
    "pw.poison": _("poison"),
    "pw.spell": _("spell"),
    "pw.blast": _("the blast"),
    "pw.creature.defence": _("defence value"),
    "pw.creature.initiative": _("initiative value"),
    "roll.pw.check": _("check"),
    "roll.pw.difficulty": _("difficulty"),
    "roll.pw.fumble": _("fumble die"),
    "roll.pw.damage": _("damage"),
    "roll.pw.shock": _("shock roll"),
    "roll.pw.death": _("death roll"),
    "roll.pw.plea": _("plea for life"),
    "roll.pw.hours": _("hours"),
    "roll.pw.minutes": _("tens of minutes"),
    "roll.pw.healing": _("healing"),
    "roll.pw.breath": _("no air"),
    "roll.pw.poison": _("poison"),
    "roll.pw.spell": _("spell"),
    "roll.pw.resistance": _("resistance"),
    "roll.pw.attributes": _("attributes"),
    "roll.pw.kp": "KP",
    "pw.kp.broken": _("%(who)s breaks."),
    "pw.subdued.out": _("%(who)s is knocked out for %(minutes)s minutes."),
    "pw.death.awaits": _("This is the death of %(who)s, unless the GM says otherwise."),
    "pw.first_aid.no_shock": _("First aid only helps against shock, and %(who)s is not in shock."),
    "pw.first_aid.given": _("%(who)s gets first aid."),
    "pw.effect.begins": _("%(who)s is affected: %(effect)s."),
    "pw.effect.hours": _("It lasts %(hours)s h."),
    "pw.effect.burns": _("%(who)s takes damage: %(effect)s."),
    "pw.effect.ends": _("%(effect)s is over for %(who)s."),
    "pw.effect.kills": _("%(effect)s has run its course in %(who)s."),
    "pw.elixir.drunk": _("%(who)s drinks %(elixir)s."),
    "pw.elixir.heals": _("It heals:"),
    "pw.air.without": _("%(who)s is without air for %(minutes)s min."),
    "pw.air.holds": _("Minute %(minute)s: %(who)s holds out."),
    "pw.air.fails": _("Minute %(minute)s: %(who)s cannot hold out."),
    "pw.falls": _("%(who)s falls %(metres)s m."),
    "pw.blast.full": _("The blast does %(kp)s damage to %(who)s."),
    "pw.blast.half": _("The edge of the blast does half, %(kp)s, to %(who)s."),
    "pw.resist.success": _("%(who)s resists: %(what)s."),
    "pw.resist.failure": _("%(who)s fails to resist: %(what)s."),
    "pw.time.passes": _time_passes,
    "pw.ammunition.none": _("Nothing left: %(weapon)s."),
    "pw.ammunition.empty": _("%(weapon)s is empty."),
    "pw.ammunition.reloading": _("%(weapon)s is not ready. Rounds of reloading left: %(rounds)s."),
    "pw.ammunition.left": _("%(weapon)s: %(left)s left."),
    "pw.ammunition.out": _("%(weapon)s: that was the last."),
    "pw.reload.needless": _("There is nothing to reload %(weapon)s with, or no need to."),
    "pw.reload.going": _("%(who)s is reloading %(weapon)s. Rounds left: %(rounds)s."),
    "pw.reload.done": _("%(who)s has reloaded %(weapon)s."),
    "pw.reload.by_hand": _("%(who)s puts cartridges in %(weapon)s."),
    "pw.gear.listed": _("%(name)s is on the campaign's gear list."),
    "pw.gear.unlisted": _("%(name)s was taken off the campaign's gear list."),
    "pw.gear.taken": _("The campaign's list already has something named %(name)s."),
    "pw.check.success": _("%(who)s succeeds: %(attribute)s against %(against)s."),
    "pw.check.failure": _("%(who)s fails: %(attribute)s against %(against)s."),
    "pw.fumble": _("%(who)s fumbles!"),
    "pw.near_fumble": _("%(who)s comes close to a fumble."),
    "pw.kp.lost": _("%(who)s loses %(amount)s KP, and has %(left)s of %(max)s."),
    "pw.kp.none_left": _("%(who)s takes %(amount)s more damage, at 0 KP."),
    "pw.kp.healed": _("%(who)s gets %(amount)s KP back, and has %(left)s of %(max)s."),
    "pw.kp.down": _("%(who)s goes down."),
    "pw.wound.skrama": _("%(who)s has a Skråma."),
    "pw.wound.sarad": _("%(who)s is Sårad."),
    "pw.shock.out": _("%(who)s passes out from the shock, for an hour or until first aid."),
    "pw.shock.stands": _("%(who)s withstands the shock."),
    "pw.death.survived": _("%(who)s survives the death roll."),
    "pw.death.hours": _("%(who)s is unconscious for %(hours)s hours."),
    "pw.death.failed": _("%(who)s fails the death roll. The GM decides what follows."),
    "pw.death.dies": _("%(who)s dies."),
    "pw.death.confirmed": _("%(who)s is dead."),
    "pw.due.skipped": _("%(who)s skips the roll that was due."),
    "pw.plea.allowed": _("The GM lets %(who)s plead for life."),
    "pw.plea.spared": _("%(who)s clings to life, but not unmarked."),
    "pw.plea.doomed": _("The plea does not save %(who)s."),
    "pw.injury": _("%(who)s lives, with a lasting injury: %(injury)s"),
    "pw.wakes": _("%(who)s comes to."),
    "pw.et.gained": _("%(who)s gets an ET, and has %(held)s."),
    "pw.et.waits": _("%(who)s already has seven ET. The new one waits until some are spent."),
    "pw.et.full": _("%(who)s has seven ET and one waiting, and gets no more."),
    "pw.et.marked": _("%(who)s now has %(held)s ET."),
    "pw.et.used": _("%(who)s adds an ET (%(left)s left tonight)."),
    "pw.et.no_uses": _("%(who)s has no ET left to use tonight."),
    "pw.et.bought": _("%(who)s buys %(what)s for %(cost)s ET."),
    "pw.et.short": _("That costs %(cost)s ET: %(short)s too few."),
    "pw.level.highest": _("%(attribute)s cannot go above 10."),
    "pw.warn.levels": _("The dice take the place of %(levels)s."),
    "pw.warn.kp": _("The die takes the place of the %(kp)s KP on the sheet."),
    "pw.warn.skill_removed": _("This removes the skill %(skill)s."),
    "pw.warn.wish": _("You have already asked for %(skill)s. A new request takes its place."),
    "pw.warn.wish_priced": _(
        "The GM has agreed to %(skill)s for %(cost)s ET. A new request takes its place."
    ),
    "pw.skill.known": _("%(who)s already has the skill %(skill)s."),
    "pw.skill.wished": _("%(who)s would like to learn %(skill)s."),
    "pw.skill.allowed": _("The GM lets %(who)s learn %(skill)s for %(cost)s ET."),
    "pw.skill.dropped": _("%(who)s will not learn %(skill)s for now."),
    "pw.skill.needs_consent": _("A new skill is normally bought with ET, once the GM agrees."),
    "pw.creation.attributes": _attributes_rolled,
    "pw.creation.kp": _("%(who)s rolls for KP, and gets %(kp)s."),
    "pw.cannot_act": _("%(who)s is down or unconscious, and can do nothing."),
    "pw.changes.accepted": _("The GM approves the new attributes of %(who)s."),
    "pw.doubt.range": _("%(weapon)s has a short range that is longer than its longest."),
    "pw.doubt.skill": _("%(name)s is not among the character's skills, so it adds nothing."),
    "pw.thing.marked": _("%(who)s's %(thing)s has %(left)s of %(max)s konstruktionspoäng."),
    "pw.remark.skills": _limited(
        _("%(count)s skills; a new character has at most %(most)s."), USUAL.skills
    ),
    "pw.remark.innate": _("%(skill)s is innate, which needs the GM's consent."),
    "pw.remark.kp": _("%(kp)s KP is not the usual figure."),
    "pw.remark.kp_rerolled": _("KP was rolled %(times)s times."),
    "pw.remark.rerolled": _("The attributes were rolled %(times)s times."),
    "pw.remark.high": _limited(
        _("An attribute is above %(most)s, the most for a new character."), USUAL.highest_at_start
    ),
    "pw.remark.not_the_dice": _("The attributes are not the dice that were rolled (%(dice)s)."),
    "pw.remark.typed": _("The attribute dice were typed in (%(dice)s)."),
    "pw.remark.unspent": _("Attribute points left unspent: %(points)s."),
    "pw.remark.overspent": _limited(
        _("Attribute points above the %(most)s allowed: %(points)s."), USUAL.points
    ),
}
