"""The D6 study page: statistics on how the wound rules work out."""

from collections.abc import Mapping
from math import isfinite
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.dice.odds import percent
from campaigns.forms.fields import Form, LineField, TickField
from campaigns.phrases import sentence
from combat.trials.charts import Cell, Table, chance_cell, line_chart, mean_cell
from combat.trials.registry import Finding, Study
from rulebook import d6
from rulebook.d6 import studies
from rulebook.d6.body import Level, Part, Result
from rulebook.d6.codes import Code, read_code
from rulebook.d6.studies import Endurance, Question
from rulebook.d6.switches import Switches, Wild
from rulebook.events import Refusal

_PARTS = (Part.HEAD, Part.BODY, Part.RIGHT_ARM)
_HITS = 12
_MOST_HITS = 1000
_ROUNDS = 26


class BlowForm(Form):
    damage = LineField(
        gettext_lazy("Damage"), initial="4T", help_text=gettext_lazy("Strength included.")
    )
    toughness = LineField("Tålighet", initial="3T", help_text=gettext_lazy("Armour included."))
    blunt = TickField(gettext_lazy("Fists or a wooden weapon"))
    no_wild_die = TickField(gettext_lazy("Without the wild die"))

    def clean_damage(self) -> Code:
        return _code(self.cleaned_data["damage"])

    def clean_toughness(self) -> Code:
        return _code(self.cleaned_data["toughness"])


def _code(text: str) -> Code:
    try:
        return read_code(text)
    except Refusal as refusal:
        raise ValidationError(sentence(refusal.reason)) from None


def _name(result: Result) -> str:
    if result in (Result.NONE, Result.STUNNED):
        return "Skråma" if result is Result.NONE else "Omtöcknad"
    level = Level(result.value)
    return " / ".join(dict.fromkeys((level.label(), level.label(Part.RIGHT_ARM))))


def _levels(question: Question) -> Finding:
    chances = [studies.results_on(question, part) for part in _PARTS]
    rows = [
        (_name(result), [chance_cell(chance[result]) for chance in chances]) for result in Result
    ]
    out = (Result.INCAPACITATED, Result.DYING, Result.DEAD)
    head, body, limb = (percent(sum(chance[result] for result in out)) for chance in chances)
    text = _(
        "One hit takes somebody unhurt out %(head)s of the time on the head and %(body)s on the "
        "body. On an arm or a leg it makes the limb unusable %(limb)s of the time."
    ) % {"head": head, "body": body, "limb": limb}
    table = Table("", [_("Head"), _("Body"), _("Arm or leg")], rows)
    return Finding("levels", _("What one hit does"), text, table)


def _hits(mean: float) -> Cell:
    if mean <= _MOST_HITS:
        return mean_cell(mean, 2)
    return Cell(f">{_MOST_HITS}", mean if isfinite(mean) else None)


def _endurance(question: Question) -> list[Finding]:
    ways = {
        _("With body parts"): Endurance(question, Switches()),
        _("Without body parts"): Endurance(question, Switches(always_body=True)),
    }
    means = [_hits(way.mean()) for way in ways.values()]
    text = _(
        "It takes %(parts)s hits on average to put somebody out when the place is rolled, and "
        "%(body)s when every hit is on the body. Bleeding between the hits is not counted."
    ) % {"parts": means[0].text, "body": means[1].text}
    mean = Table("", list(ways), [(_("Hits, on average"), means)])
    curves = zip(*(way.out_after(_HITS) for way in ways.values()), strict=True)
    rows = [(str(hits), list(map(chance_cell, curve))) for hits, curve in enumerate(curves, 1)]
    table, title = Table(_("Hits"), list(ways), rows), _("Out after so many hits")
    first = _(
        "The first hit is enough %(parts)s of the time with body parts, and %(body)s without."
    )
    first %= {"parts": rows[0][1][0].text, "body": rows[0][1][1].text}
    return [
        Finding("hits", _("Hits until out"), text, mean),
        Finding("out", title, first, table, [line_chart(_("Chance"), table, percent)]),
    ]


def _survival() -> Finding:
    dying, bleeding = studies.when_dying(_ROUNDS), studies.when_bleeding(_ROUNDS)
    rows = [
        (str(number), [chance_cell(figures) for figures in (one.alive, other.awake, other.alive)])
        for number, (one, other) in enumerate(zip(dying, bleeding, strict=True), 1)
    ]
    head = [_("Döende: alive"), _("Bleeding: awake"), _("Bleeding: alive")]
    halves = [
        next(label for label, cells in rows if (cells[column].value or 0) < 0.5)
        for column in range(len(head))
    ]
    text = _(
        "Unaided, more than half of the Döende are dead after round %(dying)s. Of those who are "
        "Skadad and bleed from one limb, more than half are out after round %(out)s and dead "
        "after round %(dead)s. Damage and Tålighet make no difference here."
    ) % dict(zip(("dying", "out", "dead"), halves, strict=True))
    table = Table(_("Round"), head, rows)
    chart = line_chart(_("Chance"), table, percent, text)
    return Finding("survival", _("Dying and bleeding"), text, table, [chart])


class D6Study(Study):
    key = d6.SYSTEM
    title = gettext_lazy("D6: how do the wound rules work out?")
    lead = gettext_lazy(
        "The rules had not been tried in play, and their author asks. These figures are worked "
        "out, not simulated, for our reading of them."
    )
    form = BlowForm

    def findings(self, question: Mapping[str, Any]) -> list[Finding]:
        wild = Wild.NONE if question["no_wild_die"] else Wild.REMOVES
        asked = Question(question["damage"], question["toughness"], question["blunt"], wild)
        return [_levels(asked), *_endurance(asked), _survival()]


STUDY = D6Study()
