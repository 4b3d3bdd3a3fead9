"""{% bundle "page.css" as addresses %}: a bundle of settings.BUNDLES, or in development its parts."""

from django import template
from django.conf import settings
from django.templatetags.static import static

register = template.Library()


@register.simple_tag
def bundle(name: str) -> list[str]:
    return [static(part) for part in (settings.BUNDLES[name] if settings.DEBUG else [name])]
