"""The outcomes of Parallel Worlds' rolls outside a fight."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.journal.telling import Sequel, Telling, first_of
from campaigns.phrases import Words
from sheets.outcomes import FAILURE, SUCCESS

_CHECK = _("%(who)s · %(attribute)s against %(against)s")
_RESISTING = _("%(who)s against %(what)s")
_TIE = _("A tie fails: the roll must be higher.")


def unless_fumbled(sequel: Sequel, word: Words) -> str:
    """PW-8."""
    return gettext("Fumble!") if first_of(sequel, "pw.fumble") else str(word)


def _failure(sequel: Sequel) -> str:
    return unless_fumbled(sequel, FAILURE)


TELLINGS = {
    "pw.check.success": Telling(SUCCESS, "good", _CHECK),
    "pw.check.failure": Telling(_failure, "bad", _CHECK, tie=_TIE),
    "pw.resist.success": Telling(pgettext_lazy("outcome", "Resists"), "good", _RESISTING),
    "pw.resist.failure": Telling(_failure, "bad", _RESISTING, tie=_TIE),
}
