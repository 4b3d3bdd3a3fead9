"""A roll shown as its terms: 4+3 +4 Fysik +2 Svärd −2 rustning = 11 mot 10."""

from collections.abc import Iterable, Sequence
from html import escape

from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.phrases import PHRASES, purpose_label, term_label
from campaigns.rules import TERM_RULES
from rulebook.dice import Typed
from rulebook.events import Pool, Roll, Term
from rulebook.text import signed


def terms_html(terms: Iterable[Term], *, linked: bool = False) -> SafeString:
    return SafeString("".join(_term_html(term, linked=linked) for term in terms))


def _term_html(term: Term, *, linked: bool) -> str:
    label = escape(term_label(term))
    if linked and term.label in TERM_RULES:
        system, number = TERM_RULES[term.label]
        link = f'href="/rules/{system}/#{number}" hx-get="/rules/{system}/{number}/"'
        label = f'<a {link} hx-target="#aside" hx-select="unset">{label}</a>'
    dice = f"{signed(term.dice)}T" if term.dice else ""
    value = dice + (signed(term.value) if term.value else "")
    return f' <span class="term">{value} <i>{label}</i></span>'


def pool_html(pool: Pool) -> SafeString:
    """A roll before it is made: 2T+6, and what the 6 is made of."""
    terms = terms_html(pool.terms, linked=True)
    return SafeString(f'<span class="working"><b class="total">{pool_code(pool)}</b>{terms}</span>')


def pool_code(pool: Pool) -> str:
    return f"{pool.dice}T{signed(pool.bonus) if pool.bonus else ''}"


def rolls_html(rolls: Sequence[Roll], after: str = ":") -> SafeString:
    """`after` is the sentence that it follows. One that ends in a colon has named the roll."""
    if len(rolls) == 1 and not rolls[0].faces and not after.endswith(":"):
        # A foe's roll, of which players see only the total.
        label = escape(capfirst(purpose_label(rolls[0].purpose)))
        return SafeString(f"<i>{label}:</i>&nbsp;{_roll_html(rolls[0])}")
    against = _("against") if len(rolls) > 1 else ""
    # A second roll with a working of its own starts a new line. A bare total stays by its word.
    style, space = ("against worked", " ") if rolls and rolls[-1].faces else ("against", "&nbsp;")
    between = f' <span class="{style}">{against}</span>{space}'
    return SafeString(between.join(map(_roll_html, rolls)))


def _roll_html(roll: Roll) -> str:
    total = f'<b class="total">{str(roll.total).replace("-", "−")}</b>'
    if not roll.faces:
        return total
    # Pips are drawn on six-sided dice only, and not for a total that stands for several.
    style = "die pips" if roll.sides == 6 and roll.typed is not Typed.TOTAL else "die"
    dice = [_die_html(style, roll, place) for place in range(len(roll.faces))]
    html = (" " if roll.counted else '<span class="plus">+</span>').join(dice)
    if roll.typed:
        real = _("real dice")
        html += f' <span class="badge typed">{real}</span>'
    if len(roll.faces) == 1 and not (roll.terms or roll.counted):
        return html
    return f'{html}{terms_html(roll.terms, linked=True)} <span class="term">= {total}</span>'


def _die_html(style: str, roll: Roll, place: int) -> str:
    face, mark = roll.faces[place], roll.marks[place] if place < len(roll.marks) else ""
    if not mark:
        return f'<span class="{style} d{face}">{face}</span>'
    word = escape(str(PHRASES[f"die.{mark}"]))
    return (
        f'<span class="{style} d{face} {escape(mark)}" title="{word}">{face}</span>'
        f'<span class="unseen">({word})</span>'
    )
