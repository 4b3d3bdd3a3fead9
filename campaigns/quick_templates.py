"""A template loader that gives the commonest nodes shortcuts. What is rendered stays the same.

Each shortcut handles the plain case, and leaves anything else to Django's own node.
"""

import threading
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any
from uuid import UUID
from weakref import WeakSet

from django.template import Context, Template, TemplateSyntaxError, VariableDoesNotExist
from django.template.base import (
    FilterExpression,
    Node,
    NodeList,
    TextNode,
    Variable,
    VariableNode,
    render_value_in_context,
)
from django.template.defaulttags import URLNode
from django.template.library import SimpleNode
from django.template.loader_tags import IncludeNode
from django.template.loaders import cached
from django.template.smartif import TokenBase
from django.templatetags.i18n import BlockTranslateNode, LanguageNode
from django.templatetags.static import StaticNode
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.templatetags.paper import icon

_PLAIN = frozenset({str, SafeString, int, UUID})
_MOST_REMEMBERED = 500
_QUICKENED: WeakSet[Template] = WeakSet()
_ONE_AT_A_TIME = threading.Lock()


class Loader(cached.Loader):
    def get_template(self, template_name: str, skip: Any = None) -> Template:
        template: Template = super().get_template(template_name, skip)
        if template not in _QUICKENED:
            with _ONE_AT_A_TIME:
                _quicken(template.nodelist)
                _QUICKENED.add(template)
        return template


def _quicken(part: object) -> None:
    """Nodes keep their expressions and inner nodes under all kinds of names, so it looks at all."""
    inner: Iterable[object] = ()
    if isinstance(part, FilterExpression):
        if isinstance(part.var, Variable) and part.var.lookups:
            part.var.__class__ = _Lookup
    elif isinstance(part, Node | TokenBase) and not isinstance(part, _Shortcut):
        inner = vars(part).values()
    elif isinstance(part, list | tuple):
        inner = part
    elif isinstance(part, dict):
        inner = part.values()
    for each in inner:
        _quicken(each)
    if isinstance(part, NodeList):
        part[:] = map(_shortcut, part)
        part.__class__ = _Nodes


def _shortcut(node: Any) -> Any:
    kind = type(node)
    if kind is LanguageNode:
        raise TemplateSyntaxError("A page has one language: see language_of.")
    if kind is VariableNode:
        constant = _is_constant(node.filter_expression)
        return _Words(node) if constant else _Output(node)
    if kind is URLNode and not node.kwargs:
        return _Remembered(node, [node.view_name, *node.args], node.asvar)
    if kind is StaticNode:
        return _Remembered(node, [node.path], node.varname)
    if kind is SimpleNode and node.func is icon and not node.kwargs:
        return _Remembered(node, node.args, node.target_var)
    if kind is BlockTranslateNode and not (node.plural or node.message_context):
        names = node.render_token_list(node.singular)[1]
        if set(names) <= set(node.extra_context):
            return _Remembered(node, list(node.extra_context.values()), node.asvar)
    if kind is IncludeNode and _is_constant(node.template) and not node.isolated_context:
        return _Included(node)
    return node


def _is_constant(expression: FilterExpression) -> bool:
    return not (isinstance(expression.var, Variable) or expression.filters)


class _Lookup(Variable):
    """Django finds out that something is no dictionary, or is missing, by catching exceptions."""

    __slots__ = ()

    def resolve(self, context: Any) -> Any:
        names: Any = self.lookups
        if self.translate or type(context) is dict:
            return super().resolve(context)
        for level in reversed(context.dicts):
            if names[0] in level:
                break
        else:
            raise VariableDoesNotExist("Failed lookup for key [%s]", (names[0],))
        found: Any = level
        try:
            for name in names:
                found = found[name] if hasattr(found, "__getitem__") else getattr(found, name)
                if callable(found):
                    return super().resolve(context)
        except (AttributeError, KeyError, TypeError):
            return super().resolve(context)
        return found


class _Nodes(NodeList):
    """Skips what only serves the debug page."""

    def render(self, context: Context) -> SafeString:
        nodes: Any = self
        return SafeString(
            "".join([n.s if type(n) is TextNode else n.render(context) for n in nodes])
        )


def language_of(context: Context) -> str:
    """Looked up once per page, as that is slow under ASGI."""
    for_this_page = context.render_context.dicts[0]
    if "language" not in for_this_page:
        for_this_page["language"] = get_language()
    return for_this_page["language"]


class _Shortcut(Node):
    child_nodelists = ()

    def __init__(self, node: Any) -> None:
        self.node, self.token, self.origin = node, node.token, node.origin


class _Output(_Shortcut):
    def render(self, context: Context) -> str:
        value = self.node.filter_expression.resolve(context)
        kind = type(value)
        if kind is str and context.autoescape:
            return escape(value)
        # Whole numbers are only localised where thousands are separated, and here they are not.
        if kind is SafeString or kind is int or kind is UUID:
            return str(value)
        return render_value_in_context(value, context)


class _Words(_Shortcut):
    """A constant, such as {{ _("Menu") }}."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.results: dict[object, str] = {}

    def render(self, context: Context) -> str:
        key = (language_of(context), context.autoescape)
        if key not in self.results:
            self.results[key] = self.node.render(context)
        return self.results[key]


class _Remembered(_Shortcut):
    """A node whose result follows from the language and its inputs. It may store it by a name."""

    def __init__(self, node: Node, inputs: Sequence[Any], name: str | None = None) -> None:
        super().__init__(node)
        self.inputs, self.name = inputs, name
        self.results: dict[object, str] = {}

    def render(self, context: Context) -> str:
        values = [each.resolve(context) for each in self.inputs]
        kinds = [type(each) for each in values]
        if not _PLAIN.issuperset(kinds):
            return str(self.node.render(context))
        key = (language_of(context), context.autoescape, *values, *kinds)
        result = self.results.get(key)
        if result is None:
            if len(self.results) >= _MOST_REMEMBERED:
                self.results.clear()
            output = self.node.render(context)
            result = self.results[key] = context[self.name] if self.name else output
        if self.name:
            context[self.name] = result
        return "" if self.name else result


class _Included(_Shortcut):
    """Finds its template once."""

    included: Any = None

    def render(self, context: Any) -> str:
        if self.included is None:
            self.included = context.template.engine.get_template(self.node.template.var)
        extra = self.node.extra_context.items()
        with context.push({name: each.resolve(context) for name, each in extra}):
            return str(self.included.render(context))
