"""The wording of a D6 fight."""

from django.utils.translation import gettext_lazy as _

from campaigns.journal.undo import register_asides
from campaigns.phrases import Phrase
from sheets.d6.phrases import about_a_part, open_rolls

register_asides("d6.working.initiative", "d6.working.tie")

PHRASES: dict[str, Phrase] = {
    **open_rolls(
        {"d6.initiative": _("initiative"), "d6.attack": _("attack"), "d6.defence": _("defence")}
    ),
    "d6.full_defence": _("full defence"),
    "d6.range": _("range"),
    "d6.aiming": _("aiming"),
    "d6.working.initiative": _("Initiative: %(who)s"),
    "d6.working.tie": _("Tie, rolled again: %(who)s"),
    "d6.attack.hit": about_a_part(_("%(who)s hits %(target)s in the %(part)s (%(weapon)s).")),
    "d6.attack.miss": _("%(who)s misses %(target)s (%(weapon)s)."),
    "d6.attack.no_dice": _("%(who)s has no dice left, and misses %(target)s."),
    "d6.attack.staggering": _("%(who)s can only stagger or crawl, and is in no state to attack."),
    "d6.turn.rises": _("%(who)s gets up, which takes an action."),
    "d6.left.gave_up": _("%(who)s gives up."),
    "d6.left.fled": _("%(who)s flees."),
    "d6.left.returns": _("%(who)s is back in the fight."),
    "d6.stance.bound": _("%(who)s has used full defence this round, and so can do nothing else."),
    "d6.points.readied": _("%(who)s has points ready for the coming rolls."),
    "d6.points.avoided": _("%(who)s avoids the blow after all."),
    "d6.points.no_change": _("It makes no difference to %(who)s yet."),
    "d6.attack.self": _("Pick somebody else as the target."),
    "d6.defence.only": _("%(who)s is in full defence, and can do nothing else."),
    "d6.turn.defends": _("%(who)s does nothing but defend."),
    "d6.stance.none": _("%(who)s makes no defence rolls, so attacks must meet 10."),
    "d6.stance.rolled": _("%(who)s makes defence rolls, which costs 1T as an extra action."),
    "d6.stance.full": _("%(who)s goes into full defence: +10 to defend, but no other actions."),
    "d6.stance.late": _("%(who)s has already acted this round, without paying for that defence."),
    "d6.points.ready": _(
        "%(who)s has character points ready: %(defence)s for defence, %(toughness)s for Tålighet."
    ),
    "d6.points.kept": _("%(who)s keeps the character points."),
    "d6.stance.actions": _("Actions for %(who)s this turn: %(actions)s."),
    "d6.odds.no_weapon": _("The attacker has no weapon called %(name)s. There is: %(names)s."),
    "d6.odds.no_part": _("There is no part called %(name)s. There is: %(names)s."),
}
