"""Lets the frame of every page show the GM's open question."""

from django import template

from sheets.asking import asked_of

register = template.Library()
register.simple_tag(asked_of)
