"""Why a trial cannot be played."""

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase

PHRASES: dict[str, Phrase] = {
    "trial.no_party": _("Nobody on the party's side can fight. Add a character or an ally first."),
    "trial.no_foes": _("There is no foe who can fight. Add one first."),
    "trial.no_attack": _("%(who)s has no way to attack. Add a weapon or an attack first."),
    "trial.too_many_dice": _(
        "%(who)s would roll more than %(most)s dice at once. Check the armour and the weapons."
    ),
    "trial.fights": _("A trial has from 1 to %(most)s fights."),
}
