"""Rendering a drawing, such as a track of boxes, that its caller caches and pages repeat."""

from collections.abc import Mapping

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


def drawn(template: str, context: Mapping[str, object]) -> SafeString:
    """Without the template's indentation, which would be most of the bytes."""
    return SafeString(" ".join(render_to_string(template, context).split()))
