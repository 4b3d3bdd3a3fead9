"""A roll shown as its terms: 4+3 +4 Fysik +2 Svärd −2 rustning = 11 mot 10."""

from collections.abc import Iterable, Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.phrases import term_label
from rulebook.events import Pool, Roll, Term
from rulebook.text import signed


def terms_html(terms: Iterable[Term]) -> SafeString:
    pairs = ((signed(term.value), term_label(term)) for term in terms)
    return format_html_join("", ' <span class="term">{} <i>{}</i></span>', pairs)


def pool_html(pool: Pool) -> SafeString:
    """A roll before it is made: 2T+6, and what the 6 is made of."""
    return format_html(
        '<span class="working"><b class="total">{}</b>{}</span>',
        pool_code(pool),
        terms_html(pool.terms),
    )


def pool_code(pool: Pool) -> str:
    return f"{pool.dice}T{signed(pool.bonus) if pool.bonus else ''}"


def rolls_html(rolls: Sequence[Roll]) -> SafeString:
    against = format_html(' <span class="against">{}</span> ', _("against"))
    return format_html_join(against, "{}", ((_roll_html(roll),) for roll in rolls))


def _roll_html(roll: Roll) -> SafeString:
    total = format_html('<b class="total">{}</b>', str(roll.total).replace("-", "−"))
    if not roll.faces:
        return total
    # Pips are drawn on six-sided dice only.
    style = "die pips" if roll.sides == 6 else "die"
    dice = format_html_join(
        SafeString('<span class="plus">+</span>'),
        '<span class="{} d{}">{}</span>',
        ((style, face, face) for face in roll.faces),
    )
    if len(roll.faces) == 1 and not roll.terms:
        return dice
    return format_html('{}{} <span class="term">= {}</span>', dice, terms_html(roll.terms), total)
