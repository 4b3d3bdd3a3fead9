"""The wording of events, terms and refusals. The rulebook gives keys and facts; apps give words."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from rulebook.events import Event, Term, quoted

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Words: TypeAlias = StrOrPromise
else:
    Words = str

# A text with %(fact)s in it, or a function of the facts where the wording depends on them.
Phrase: TypeAlias = Words | Callable[[Mapping[str, Any]], str]

QUOTE_LENGTH = 120


def _free_roll(facts: Mapping[str, Any]) -> str:
    """Leaves the name out if there is none, as for somebody who plays alone."""
    text = (_("%(who)s rolls %(code)s") if facts["who"] else _("A roll of %(code)s")) % facts
    return f"{text}: {facts['note']}" if facts["note"] else f"{text}."


def _undone(facts: Mapping[str, Any]) -> str:
    if not (what := quoted(facts)):
        return str(_("An action was undone."))
    text = _("%(who)s undid “%(what)s”") if facts["who"] else _("Undone: “%(what)s”")
    return text % {"who": facts["who"], "what": Truncator(sentence(what)).chars(QUOTE_LENGTH)}


def _redone(facts: Mapping[str, Any]) -> str:
    if not (what := quoted(facts)):
        return str(_("An action was redone."))
    text = _("%(who)s redid “%(what)s”") if facts["who"] else _("Redone: “%(what)s”")
    return text % {"who": facts["who"], "what": Truncator(sentence(what)).chars(QUOTE_LENGTH)}


PHRASES: dict[str, Phrase] = {
    "stale": _("Somebody got there first, so nothing was changed. This is how things stand now."),
    "list.full": _("The list is full: it holds at most %(most)s."),
    "modifier": _("modifier"),
    "code.unreadable": _("Write a die code such as 2T+3."),
    "code.out_of_range": _(
        "Use 1 to %(dice)s dice of 2 to %(sides)s sides, and add or subtract at most %(bonus)s."
    ),
    "code.keep": _("Keep at least one die, and at most the %(dice)s that you roll."),
    "code.subtracted": _("die"),
    "die.dropped": _("does not count"),
    "code.rolled": _free_roll,
    "chronicle.note": "%(text)s",
    "check.asked": _("The GM asks for a check from %(names)s."),
    "check.closed": _("The GM has the answers."),
    "roll.free": _("a free roll"),
    "dice.own": _("%(who)s now rolls real dice."),
    "dice.product": _("%(who)s now lets Spelbordet roll."),
    "dice.no_such_face": _("A die with %(sides)s sides cannot show %(face)s."),
    "dice.no_such_total": _("The total cannot be %(total)s: it is from %(lowest)s to %(highest)s."),
    "dice.wrong_count": _("Dice needed: %(wanted)s. Dice given: %(given)s."),
    "dice.abandoned": _("%(who)s abandoned an action. Nothing was changed."),
    "dice.overtaken": _("The table moved on before %(who)s's roll was finished, so it is void."),
    "dice.awaited": _("Waiting for dice from %(who)s. Finish or abandon that roll first."),
    "dice.pending": _("A roll is waiting for dice from %(who)s."),
    "dice.left": lambda facts: f"{purpose_label(facts['purpose']).capitalize()}:",
    "dice.too_late": _("The table has moved on, so that action was abandoned with its dice."),
    "undo.done": _undone,
    "undo.corrected": _("A roll was corrected, with the same dice."),
    "undo.already": _("That has already been undone."),
    "undo.not_yours": _("Only the GM can undo that."),
    "undo.changed_since": _(
        "That cannot be undone, because the same thing has been changed since. "
        "Undo the later change first."
    ),
    "undo.built_on": _(
        "That roll cannot be corrected while something later builds on it. "
        "Undo what came after it first."
    ),
    "redo.done": _redone,
    "redo.already": _("That has already been redone."),
    "redo.not_yours": _("You cannot redo that."),
    "redo.changed_since": _("That cannot be redone: the same thing has been changed since."),
    "campaign.founded": _("%(who)s started the campaign."),
    "campaign.sample": _("This is a sample campaign. Try anything: it can all be undone."),
    "campaign.settings": _("The campaign's settings were changed."),
    "campaign.invitation": _("The invitation was replaced."),
    "seat.joined": _("%(who)s joined the table."),
    "seat.added": _("%(who)s has a seat, and plays on paper."),
    "seat.claimed": _("Somebody asks for %(who)s's seat."),
    "seat.handed_over": _("%(who)s is on a new device."),
    "seat.claim_declined": _("A request for %(who)s's seat was declined."),
    "seat.changed": _("%(who)s's seat was changed."),
    "seat.removed": _("%(who)s left the table."),
    "seat.last_gm": _("A campaign needs a GM. Make somebody else GM first."),
    "seat.has_one": _("That person already has another seat in this campaign."),
}


def register_phrases(phrases: Mapping[str, Phrase]) -> None:
    PHRASES.update(phrases)


def sentence(event: Event) -> str:
    """An event in words, in the request's language."""
    phrase = PHRASES[event.kind]
    return phrase(event.facts) if callable(phrase) else str(phrase) % event.facts


def purpose_label(purpose: str) -> str:
    """What a throw is for, in a word or two. Its phrase is "roll." and the purpose."""
    return str(PHRASES.get(f"roll.{purpose}", _("dice")))


def term_label(term: Term) -> str:
    return term.text or str(PHRASES[term.label])
