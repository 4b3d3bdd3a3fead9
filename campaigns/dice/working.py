"""A roll shown as its dice and "11 mot 10", and as its terms: 4+3 +4 Fysik +2 Svärd −2 rustning.

The markup is in templates/campaigns/working.html. The same few dice and terms come up in every
roll, so each is rendered once per language and cached by its value.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from campaigns.phrases import PHRASES, Words, purpose_label, term_label
from campaigns.rules import RULE_GAMES, TERM_RULES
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


def rolls_html(
    rolls: Sequence[Roll], after: str = ":", *, needed: int | None = None, outcome: str = ""
) -> SafeString:
    """The dice and the total of one roll, or of one against another or against `needed`.

    It follows the sentence `after`, or an `outcome`.
    """
    if not rolls:
        return SafeString("")
    first, language = rolls[0], get_language()
    totals = [roll.total for roll in rolls] + ([] if needed is None else [needed])
    # Players see only the total of a foe's roll. It needs a label, unless the sentence gave one.
    bare = len(totals) == 1 and not first.faces and not (outcome or after.endswith(":"))
    shown = outcome == _with_minus(first.total) or (
        first.faces == (first.total,) and not first.counted
    )
    return _render(
        "rolls",
        label=purpose_label(first.purpose) if bare else "",
        ours=_dice_html(first, language),
        totals=[] if shown and len(totals) == 1 else list(map(_with_minus, totals)),
        theirs=[_dice_html(roll, language) for roll in rolls[1:]],
    )


def workings_html(rolls: Sequence[Roll]) -> SafeString:
    """What was added to the dice, for each roll that has any terms."""
    language = get_language()
    return SafeString(" ".join(_working_html(roll, language) for roll in rolls if roll.terms))


def score(ours: int, theirs: int) -> str:
    return f"{_with_minus(ours)} {gettext('against')} {_with_minus(theirs)}"


def rule_link(number: str, label: Words = "") -> SafeString:
    """A link that opens a rule on top of the page or dialog. It shows `label`, or the number."""
    return _link_html(number, str(label) or number, get_language())


def _with_minus(number: int) -> str:
    return str(number).replace("-", "−")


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


@lru_cache(maxsize=500)
def _link_html(number: str, label: str, language: str) -> SafeString:
    return _render("rule_link", rule=(RULE_GAMES[number], number), label=label)


@lru_cache(maxsize=2000)
def _dice_html(roll: Roll, language: str) -> SafeString:
    # Pips are drawn on six-sided dice only, and not for a total that stands for several.
    pips = roll.sides == 6 and roll.typed is not Typed.TOTAL
    faces = zip(roll.faces, (*roll.marks, *[""] * len(roll.faces)), strict=False)
    dice = [_die_html(face, mark, pips, language) for face, mark in faces]
    return _render("dice", dice=dice, typed=roll.typed)


@lru_cache(maxsize=2000)
def _working_html(roll: Roll, language: str) -> SafeString:
    # Where terms are dice, or successes are counted, there is no sum to write out.
    is_sum = roll.faces and not (roll.counted or roll.marks or any(t.dice for t in roll.terms))
    return _render(
        "working",
        label=purpose_label(roll.purpose),
        faces="+".join(map(str, roll.faces)) if is_sum else "",
        terms=terms_html(roll.terms, linked=True),
        total=_with_minus(roll.total),
    )


@lru_cache(maxsize=500)
def _die_html(face: int, mark: str, pips: bool, language: str) -> SafeString:
    word = PHRASES[f"die.{mark}"] if mark else ""
    return _render("die", face=str(face), mark=mark, word=word, pips=pips)
