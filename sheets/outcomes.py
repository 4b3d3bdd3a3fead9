"""The words that head a result in any game."""

from django.utils.translation import pgettext_lazy

SUCCESS = pgettext_lazy("outcome", "Success")
FAILURE = pgettext_lazy("outcome", "Failure")
HIT = pgettext_lazy("outcome", "Hit")
MISS = pgettext_lazy("outcome", "Miss")
