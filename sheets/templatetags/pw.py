"""Filters for Parallel Worlds' templates."""

from django import template

from campaigns.dice.odds import sees_odds
from campaigns.phrases import term_label

register = template.Library()
register.filter("sees_odds", sees_odds)
register.filter("term_name", term_label)
