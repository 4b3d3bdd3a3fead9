"""Results, lessons and links to the rules, for any template."""

from django import template
from django.forms import BoundField
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from campaigns.dice.working import rule_link
from campaigns.journal import lines
from campaigns.journal.telling import Lesson

register = template.Library()

register.filter(lines.results)
register.filter(lines.headlines)
register.filter(lines.lessons)
register.simple_tag(rule_link)


@register.inclusion_tag("campaigns/lessons.html")
def lesson(rule: str, text: str) -> dict[str, tuple[Lesson]]:
    """One plain sentence at a step, which the reader can turn off."""
    return {"lessons": (Lesson(text, rule),)}


@register.filter
def linked_label(field: BoundField) -> SafeString:
    """A field's label, which links to the rule that its form's `rules` names for it."""
    number = getattr(field.form, "rules", {}).get(field.name)
    return rule_link(number, field.label) if number else conditional_escape(field.label)
