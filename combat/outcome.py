"""Whether a fight has been won or lost."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from rulebook.fighters import Side


def outcome(standing: Iterable[tuple[Side, bool]]) -> str:
    """A heading for a decided fight, or else empty. Pass only those whom the viewer sees."""
    seen = list(standing)
    foes = [stands for side, stands in seen if side is Side.FOE]
    party = [stands for side, stands in seen if side is not Side.FOE]
    if party and not any(party):
        return _("The party is down")
    return _("No foe is left standing") if foes and not any(foes) else ""
