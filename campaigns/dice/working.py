"""A roll shown as its terms: 4+3 +4 Fysik +2 Svärd −2 rustning = 11 mot 10.

The markup is in templates/campaigns/working.html. The same few dice and terms come up in every
roll, so each is rendered once per language and cached by its value.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.phrases import PHRASES, purpose_label, term_label
from campaigns.rules import TERM_RULES
from rulebook.dice import Typed
from rulebook.events import Pool, Roll, Term
from rulebook.text import signed


def terms_html(terms: Iterable[Term], *, linked: bool = False) -> SafeString:
    """With `linked`, a term that has a rule links to it."""
    language = get_language()
    return SafeString("".join(" " + _term_html(term, linked, language) for term in terms))


def pool_html(pool: Pool) -> SafeString:
    """A roll before it is made: 2T+6, and what the 6 is made of."""
    return _pool_html(pool, get_language())


def pool_code(pool: Pool) -> str:
    return f"{pool.dice}T{signed(pool.bonus) if pool.bonus else ''}"


def rolls_html(rolls: Sequence[Roll], after: str = ":") -> SafeString:
    """One roll, or one against another, to follow the sentence `after`."""
    if not rolls:
        return SafeString("")
    # Players see only the total of a foe's roll. It needs a label, unless the sentence gave one.
    bare = len(rolls) == 1 and not rolls[0].faces and not after.endswith(":")
    label = purpose_label(rolls[0].purpose) if bare else ""
    shown = [_roll_html(roll, get_language()) for roll in rolls]
    return _render("rolls", label=label, rolls=shown, worked=bool(rolls[-1].faces))


def _render(partial: str, **context: object) -> SafeString:
    html = render_to_string(f"campaigns/working.html#{partial}", context)
    return SafeString(re.sub(r"\s*\n\s*", " ", html.strip()))


@lru_cache(maxsize=2000)
def _term_html(term: Term, linked: bool, language: str) -> SafeString:
    dice = f"{signed(term.dice)}T" if term.dice else ""
    value = dice + (signed(term.value) if term.value else "")
    rule = TERM_RULES.get(term.label) if linked else None
    return _render("term", value=value, label=term_label(term), rule=rule)


@lru_cache(maxsize=2000)
def _pool_html(pool: Pool, language: str) -> SafeString:
    return _render("pool", code=pool_code(pool), terms=terms_html(pool.terms, linked=True))


@lru_cache(maxsize=2000)
def _roll_html(roll: Roll, language: str) -> SafeString:
    # Pips are drawn on six-sided dice only, and not for a total that stands for several.
    pips = roll.sides == 6 and roll.typed is not Typed.TOTAL
    marks = (*roll.marks, *[""] * len(roll.faces))
    faces = zip(roll.faces, marks, strict=False)
    return _render(
        "roll",
        roll=roll,
        dice=[_die_html(face, mark, pips, language) for face, mark in faces],
        terms=terms_html(roll.terms, linked=True),
        total=str(roll.total).replace("-", "−"),
    )


@lru_cache(maxsize=500)
def _die_html(face: int, mark: str, pips: bool, language: str) -> SafeString:
    word = PHRASES[f"die.{mark}"] if mark else ""
    return _render("die", face=str(face), mark=mark, word=word, pips=pips)
