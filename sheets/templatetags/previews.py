"""The lines of a character's preview in the wizard: see templates/sheets/preview.html."""

from django import template
from django.template.loader import render_to_string

from campaigns.phrases import Words

register = template.Library()


@register.simple_block_tag(takes_context=True)
def preview_line(context: template.Context, content: str, label: Words, step_key: str) -> str:
    """What the step `step_key` has written. If it is empty, it is shown only beside a step."""
    line = {"label": label, "content": content, "step_key": step_key, "step": context.get("step")}
    return render_to_string("sheets/preview.html#line", line | {"written": content.strip()})
