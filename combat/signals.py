"""Signals for apps that build on fights. Each is sent within an action, with its `work`."""

from django.dispatch import Signal

# A prepared fight begins, or one that had ended is taken up again. Also has `fight`.
fight_opening = Signal()
# A fight ends, and what lasts only as long as a fight has been cleared. Also has `fight`.
fight_ending = Signal()
