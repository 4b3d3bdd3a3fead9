"""Lets any page show a game night's counters, notices and absences."""

from django import template

from sheets.models import Character
from sheets.night.attendance import absent_from
from sheets.night.counters import counters_for, counters_on_screen, latest_counters
from sheets.night.notices import last_time, notice_for
from sheets.registry import SYSTEMS

register = template.Library()
for tag in (absent_from, counters_for, latest_counters, counters_on_screen, last_time, notice_for):
    register.simple_tag(tag)


@register.filter
def can_hand_over(character: Character) -> bool:
    return bool(SYSTEMS[character.system].shelves)
