"""Who is shown the odds before a roll, and how a chance is written."""

from fractions import Fraction

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from campaigns.models import OddsFor, Seat


def sees_odds(seat: Seat, *, against_foe: bool = False) -> bool:
    """Odds against a foe give its figures away, so by default players do not get those."""
    shown = seat.campaign.odds_for
    if seat.is_gm:
        return shown != OddsFor.NOBODY
    return shown == OddsFor.EVERYBODY or (shown == OddsFor.NOT_AGAINST_FOES and not against_foe)


def percent(chance: Fraction | float) -> str:
    """Whole percent. Only what is certain or impossible is written 100% or 0%."""
    rounded = int(chance * 100 + Fraction(1, 2))
    figure = "<1" if chance > 0 and not rounded else str(rounded)
    figure = ">99" if chance < 1 and rounded == 100 else figure
    return _("%(figure)s%%") % {"figure": figure}


def decimal(number: Fraction | float) -> str:
    """A number with one decimal, and the present language's decimal separator."""
    return number_format(f"{float(number):.1f}", 1)
