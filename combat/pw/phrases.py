"""The wording of a Parallel Worlds fight."""

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase

PHRASES: dict[str, Phrase] = {
    "pw.unaware": _("unaware"),
    "pw.outnumbered": _("outnumbered"),
    "pw.initiative": _("Initiative: %(who)s"),
    "pw.initiative.again": _("Tie, rolled again: %(who)s"),
    "pw.reordered": _("%(who)s was moved in the order."),
    "pw.attack.hit": _("%(who)s hits %(target)s (%(weapon)s)."),
    "pw.attack.miss": _("%(who)s misses %(target)s (%(weapon)s)."),
    "pw.attack.self": _("Pick somebody else as the target."),
    "pw.attack.crowded": _("More than four are on %(target)s, which the rules do not allow."),
    "pw.damage": _("Damage: %(damage)s."),
    "pw.extra.creative": _("Kreativt: an extra die for %(who)s."),
    "pw.extra.predictable": _("Förutsägbart: an extra die against %(who)s."),
    "pw.group.no_target": _("Pick a target for the group first."),
    "pw.mark.creative": _("Kreativt! %(who)s gets an extra die on the next roll."),
    "pw.mark.predictable": _("Förutsägbart! The next attack by %(who)s meets an extra die."),
    "pw.mark.defence_et": _("%(who)s puts an ET on the next defence."),
    "pw.mark.off": _("%(who)s: the extra die is taken back."),
    "pw.cramped.on": _("The place is cramped: short weapons gain and long ones lose."),
    "pw.cramped.off": _("There is room to swing again."),
}
