"""A card's Markdown as HTML or plain text. It has [[links]], but no raw HTML or pictures."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode
from uuid import UUID

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.paths import path_to
from rulebook.text import folded

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

Links = Mapping[str, UUID]

_LINK = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
_BREAKS = ("softbreak", "hardbreak")
# Typst limits how deep calls may go, and emphasis can be nested without end.
_DEEPEST = 16
_TABLE = ("table", "thead", "tbody", "tr", "th", "td")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It is slow to import, and most pages show no card.

    # A letter or a verse keeps its lines, and what is indented is not meant as code.
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
    parser.enable(["table", "strikethrough"]).disable(["image", "code", "reference"])
    parser.inline.ruler.before("link", "card_link", _read_link)
    parser.add_render_rule("card_link", _render_link)
    return parser


def _read_link(state: "StateInline", silent: bool) -> bool:
    found = _LINK.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.push("card_link", "", 0).content = found[1].strip()
    if found:
        state.pos = found.end()
    return bool(found)


def _render_link(renderer: Any, tokens: Sequence["Token"], at: int, options: Any, env: Any) -> str:
    title = tokens[at].content
    if card := env["links"].get(folded(title)):
        link = '<a href="{}" data-card="{}">{}</a>'
        return format_html(link, path_to("card", card), path_to("open_card", card), title)
    if env["new_card"]:
        link = '<a class="unwritten" href="#" hx-get="{}?{}" title="{}">{}</a>'
        query = urlencode({"title": title})
        return format_html(link, env["new_card"], query, _("No card has this title yet"), title)
    return escape(title)


def as_html(text: str, links: Links | None = None, new_card: str = "") -> SafeString:
    """`links` is from `shelf.links_for`.

    A [[title]] that is not in it is plain text, or leads to the form at the address `new_card`.
    """
    parser = _parser()
    tokens = parser.parse(text)
    for token in tokens:
        # The card's title is the page's heading, and the CSP allows no style to align a column.
        if token.type.startswith("heading_"):
            token.tag = "h2" if token.tag in ("h1", "h2") else "h3"
        token.attrs.pop("style", None)
    env = {"links": links or {}, "new_card": new_card}
    return SafeString(parser.renderer.render(tokens, parser.options, env))


def as_plain(text: str) -> str:
    """The words alone, with a line for each paragraph, row or line break."""
    return "\n".join(filter(None, _lines(_parser().parse(text))))


def _lines(tokens: Sequence["Token"]) -> Iterator[str]:
    for token in tokens:
        if token.children is None:
            yield token.content.strip()
        else:
            yield "".join("\n" if part.type in _BREAKS else part.content for part in token.children)


def as_tree(text: str) -> list[dict[str, Any]]:
    """Nested nodes with a `type`, a `text` and `children`, for a printed handout."""
    tree: list[dict[str, Any]] = []
    # For each element that is open, the list that its contents go in.
    within = [tree]
    for token in (part for block in _parser().parse(text) for part in block.children or [block]):
        if token.nesting < 0:
            within.pop()
        elif token.nesting and len(within) > _DEEPEST and token.tag not in _TABLE:
            within.append(within[-1])
        else:
            kind, start = token.type.removesuffix("_open"), token.attrs.get("start")
            children: list[dict[str, Any]] = []
            node = {"type": kind, "text": token.content, "children": children, "start": start}
            within[-1].append(node)
            within += [children] * token.nesting
    return tree


def has_links(*texts: str) -> bool:
    return any("[[" in text for text in texts)


def with_only(links: Links, text: str) -> str:
    """The Markdown, with the brackets taken off each link that leads nowhere for this reader."""
    return _LINK.sub(lambda found: found[0] if folded(found[1]) in links else found[1], text)
