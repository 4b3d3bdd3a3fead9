"""{% bundle "page.css" as addresses %}: one of settings.BUNDLES, or its parts in development."""

from django import template
from django.conf import settings
from django.templatetags.static import static

register = template.Library()


@register.simple_tag
def bundle(name: str) -> list[str]:
    return [static(part) for part in (settings.BUNDLES[name] if settings.DEBUG else [name])]
