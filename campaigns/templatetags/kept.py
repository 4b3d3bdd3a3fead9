"""{% kept subject source… %}…{% endkept %} renders its part again only when a source has changed.

The sources must be all that the part shows, apart from the viewer, the language and the campaign's
settings, which always count. A row among them stands for its columns.
"""

from typing import Any

from django import template
from django.db.models import Model
from django.template.base import FilterExpression, Node, NodeList, Parser, Token

from campaigns.memory import Memory
from campaigns.quick_templates import language_of

register = template.Library()

# Enough for 600 open pages. One that is too small for what goes round finds nothing at all.
_PARTS: Memory[str] = Memory(20_000)


@register.tag
def kept(parser: Parser, token: Token) -> Node:
    subject, *sources = map(parser.compile_filter, token.split_contents()[1:])
    nodelist = parser.parse(("endkept",))
    parser.delete_first_token()
    return Kept(subject, sources, nodelist)


class Kept(Node):
    def __init__(
        self, subject: FilterExpression, sources: list[FilterExpression], nodelist: NodeList
    ) -> None:
        self.subject, self.sources, self.nodelist = subject, sources, nodelist

    def render(self, context: template.Context) -> str:
        seat = context.get("seat")
        if not isinstance(seat, Model):
            return self.nodelist.render(context)
        sources = [_viewer(context, seat), *(_as_it_is(x.resolve(context)) for x in self.sources)]
        subject = (self, seat.pk, language_of(context), self.subject.resolve(context))
        return _PARTS.get(subject, sources, lambda: self.nodelist.render(context))


def _viewer(context: template.Context, seat: Any) -> object:
    for_this_page: Any = context.render_context.dicts[0]
    if seat not in for_this_page:
        for_this_page[seat] = (_as_it_is(seat), seat.campaign.snapshot())
    return for_this_page[seat]


def _as_it_is(source: object) -> object:
    """Two instances of a row are equal whatever they hold."""
    if isinstance(source, Model):
        return {name: value for name, value in vars(source).items() if name[0] != "_"}
    return source
