"""A fragment cache keyed by content: {% kept subject source… %}…{% endkept %}.

The fragment is rendered again only when a source has changed. The sources are variables, and must
be all that it shows, apart from the viewer, the language and the campaign's settings, which always
count. A row among them stands for its columns. One version is cached for each subject, and a
subject may be several variables: {% kept row.id row.acting from row %}.

{% shared %} is the same, but with one copy for all of a campaign's players. So that nothing of one
player's gets into it, it is given no `request`, and a `seat` that has only `is_gm`.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from django import template
from django.db.models import Model
from django.template.base import Parser, Token
from django.utils.translation import get_language

from campaigns.memory import Memory
from campaigns.models import Seat

register = template.Library()

# Enough for 1,200 open pages. An LRU cache that is too small for what goes round finds nothing.
_FRAGMENTS: Memory[str] = Memory(80_000)
_NO_ATTRIBUTE = object()


class Reader(NamedTuple):
    """Whom a fragment is cached for, and the sources that always count."""

    key: Hashable
    sources: object


class Viewer(NamedTuple):
    """A live page has it in its context, as `viewer`."""

    seat: Seat
    alone: Reader
    by_role: Reader


class AnySeat(NamedTuple):
    """What a shared fragment has in place of the seat."""

    is_gm: bool


def viewer_of(seat: Seat) -> Viewer:
    language, settings = get_language(), seat.campaign.snapshot()
    alone = Reader((seat.id.int, language), (_comparable(seat), settings))
    return Viewer(seat, alone, Reader((seat.campaign_id.int, seat.is_gm, language), settings))


@register.tag
def kept(parser: Parser, token: Token) -> template.Node:
    return Kept(parser, token)


@register.tag
def shared(parser: Parser, token: Token) -> template.Node:
    return Shared(parser, token)


class Kept(template.Node):
    def __init__(self, parser: Parser, token: Token) -> None:
        tag, *names = token.split_contents()
        if not names or any("|" in name for name in names):
            raise template.TemplateSyntaxError(f"{tag} takes one or more variables, and no filters")
        self.subjects = names.index("from") if "from" in names else 1
        self.sources = [Source(name) for name in names if name != "from"]
        self.nodelist = parser.parse((f"end{tag}",))
        parser.delete_first_token()

    def render(self, context: template.Context) -> str:
        seat = context.get("seat")
        if not isinstance(seat, Seat):
            return self.nodelist.render(context)
        reader = _viewer(context, seat).alone
        return self.cached(context, reader, lambda: self.nodelist.render(context))

    def cached(self, context: template.Context, reader: Reader, make: Callable[[], str]) -> str:
        values = [source.resolve(context) for source in self.sources]
        key = (self, reader.key, *values[: self.subjects])
        sources = [reader.sources, *map(_comparable, values[self.subjects :])]
        return _FRAGMENTS.get(key, sources, make)


class Shared(Kept):
    def render(self, context: template.Context) -> str:
        seat = context.get("seat")
        if isinstance(seat, AnySeat):
            reader = context["viewer"].by_role
            return self.cached(context, reader, lambda: self.nodelist.render(context))
        if not isinstance(seat, Seat):
            return self.nodelist.render(context)
        viewer = _viewer(context, seat)

        def make() -> str:
            with context.push(seat=AnySeat(seat.is_gm), request=None, viewer=viewer):
                return self.nodelist.render(context)

        return self.cached(context, viewer.by_role, make)


def _viewer(context: template.Context, seat: Seat) -> Viewer:
    viewer = context.get("viewer")
    return viewer if isinstance(viewer, Viewer) and viewer.seat is seat else viewer_of(seat)


class Source:
    """A template variable that is None if it is missing."""

    def __init__(self, name: str) -> None:
        self.variable = template.Variable(name)
        self.name, *self.attributes = name.split(".")
        self.is_literal = not self.name.isidentifier()

    def resolve(self, context: template.Context) -> object:
        """A page asks hundreds of times, mostly for plain attributes, which Django tries second."""
        if not self.is_literal:
            value = context.get(self.name)
            for attribute in self.attributes:
                value = getattr(value, attribute, _NO_ATTRIBUTE)
            if value is not _NO_ATTRIBUTE and not callable(value):
                return value
        try:
            return self.variable.resolve(context)
        except template.VariableDoesNotExist:
            return None


def _comparable(source: object) -> object:
    """Two instances of a row are equal whatever they hold, so their columns are compared."""
    if isinstance(source, Model):
        return {name: value for name, value in vars(source).items() if name[0] != "_"}
    return source
