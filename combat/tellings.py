"""What the results of all games' fights share."""

from django.utils.translation import gettext_lazy as _

from campaigns.journal.telling import Telling

ATTACK = "%(who)s → %(target)s · %(weapon)s"
INITIATIVE = Telling(fold=_("Initiative was rolled"))
