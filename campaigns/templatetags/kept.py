"""A fragment cache keyed by content: {% kept subject source… %}…{% endkept %}.

The fragment is rendered again only when a source has changed. The sources are variables, and must
be all that it shows, apart from the viewer, the language and the campaign's settings, which always
count. A row among them stands for its columns.
"""

from typing import NamedTuple
from uuid import UUID

from django import template
from django.db.models import Model
from django.template.base import Parser, Token
from django.utils.translation import get_language

from campaigns.memory import Memory
from campaigns.models import Seat

register = template.Library()

# Enough for 1,200 open pages. An LRU cache that is too small for what goes round finds nothing.
_FRAGMENTS: Memory[str] = Memory(40_000)


class Viewer(NamedTuple):
    """The sources that always count. A live page has them in its context, as `viewer`."""

    seat: UUID
    language: str
    columns: object
    settings: object


def viewer_of(seat: Seat) -> Viewer:
    return Viewer(seat.id, get_language(), _comparable(seat), seat.campaign.snapshot())


@register.tag
def kept(parser: Parser, token: Token) -> template.Node:
    names = token.split_contents()[1:]
    if not names or any("|" in name for name in names):
        raise template.TemplateSyntaxError("kept takes one or more variables, without filters")
    nodelist = parser.parse(("endkept",))
    parser.delete_first_token()
    return Kept([template.Variable(name) for name in names], nodelist)


class Kept(template.Node):
    def __init__(self, variables: list[template.Variable], nodelist: template.NodeList) -> None:
        self.variables, self.nodelist = variables, nodelist

    def render(self, context: template.Context) -> str:
        seat = context.get("seat")
        if not isinstance(seat, Seat):
            return self.nodelist.render(context)
        subject, *sources = (_resolved(variable, context) for variable in self.variables)
        viewer = context.get("viewer")
        if not isinstance(viewer, Viewer) or viewer.seat != seat.id:
            viewer = viewer_of(seat)
        compared = [viewer, *map(_comparable, sources)]
        key = (self, seat.id, viewer.language, subject)
        return _FRAGMENTS.get(key, compared, lambda: self.nodelist.render(context))


def _resolved(variable: template.Variable, context: template.Context) -> object:
    try:
        return variable.resolve(context)
    except template.VariableDoesNotExist:
        return None


def _comparable(source: object) -> object:
    """Two instances of a row are equal whatever they hold, so their columns are compared."""
    if isinstance(source, Model):
        return {name: value for name, value in vars(source).items() if name[0] != "_"}
    return source
