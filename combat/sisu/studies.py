"""The Sisu study page: what a stake buys, and how long a grid lasts."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.dice.odds import decimal, percent
from campaigns.forms.fields import Form, LineField, NumberField
from combat.trials.charts import Table, chance_cell, line_chart, mean_cell, scale_figure
from combat.trials.registry import Finding, Study
from rulebook import sisu
from rulebook.sisu import studies
from rulebook.sisu.grids import MAX_COLUMNS, MAX_ROWS, MAX_SIDES, MIN_SIDES, Condition, usual_rows
from rulebook.sisu.studies import Stamina

# SI-7: difficulties are usually below 5.
_DIFFICULTIES = range(1, 6)


class GridForm(Form):
    fv = NumberField("FV", 1, MAX_SIDES, 5)
    columns = NumberField(gettext_lazy("Columns"), 1, MAX_COLUMNS, 5)
    rows = NumberField(gettext_lazy("Rows"), 1, MAX_ROWS, 4)
    dice = LineField(gettext_lazy("Or each row's die"), required=False, placeholder="T2 T6 T10 T20")

    def clean_dice(self) -> tuple[int, ...]:
        words = self.cleaned_data["dice"].replace(",", " ").split()
        found = [re.fullmatch(r"[tTdD]?([0-9]{1,2})", word) for word in words]
        sides = [int(die[1]) for die in found if die and MIN_SIDES <= int(die[1]) <= MAX_SIDES]
        if len(sides) != len(words) or len(sides) > MAX_ROWS:
            text = _("Write at most %(rows)s dice from T2 to T20, such as T2 T6 T10 T20.")
            raise ValidationError(text % {"rows": MAX_ROWS})
        return tuple(sorted(sides))


def _stakes(grid: Condition) -> range:
    """SI-6: the stakes that the grid allows."""
    return range(1, grid.columns + 1)


def _bought(grid: Condition, fv: int) -> Finding:
    dice = studies.dice_of(grid)
    rows = [
        (str(stake), [mean_cell(studies.mean_successes(sides, stake, fv), 2) for sides in dice])
        for stake in _stakes(grid)
    ]
    table = Table(_("Stake"), [f"T{sides}" for sides in dice], rows)
    each = (f"T{sides} {percent(studies.mean_successes(sides, 1, fv))}" for sides in dice)
    text = _("With FV %(fv)s, the chance that one die is a Framgång is: %(chances)s.")
    text %= {"fv": fv, "chances": ", ".join(each)}
    chart = line_chart(_("Successes in one roll, on average"), table, scale_figure)
    return Finding("successes", _("What a stake buys"), text, table, [chart])


def _lasts(grid: Condition, lives: Sequence[Stamina]) -> Finding:
    head = [_("until %(die)s") % {"die": f"T{sides}"} for sides in studies.dice_of(grid)[1:]]
    rows = [
        (str(stake), [mean_cell(rolls) for rolls in life.rolls])
        for stake, life in enumerate(lives, 1)
    ]
    table = Table(_("Stake"), [*head, _("until collapse")], rows)
    text = _(
        "From a fresh grid and without rest, one die at a time lasts %(longest)s rolls on average "
        "until collapse. The highest stake, %(stake)s, lasts %(shortest)s."
    ) % {
        "longest": decimal(lives[0].rolls[-1]),
        "stake": len(lives),
        "shortest": decimal(lives[-1].rolls[-1]),
    }
    chart = line_chart(_("Rolls, on average"), table, scale_figure)
    return Finding("rolls", _("How long it lasts"), text, table, [chart])


def _in_all(lives: Sequence[Stamina]) -> Finding:
    rows = [(str(stake), [mean_cell(life.successes)]) for stake, life in enumerate(lives, 1)]
    table = Table(_("Stake"), [_("Successes until collapse")], rows)
    text = _(
        "A whole grid gives %(careful)s successes on average when it is spent one die at a time, "
        "and %(bold)s at the highest stake. The die changes only after a roll, and strain past "
        "the last box is lost."
    ) % {"careful": decimal(lives[0].successes), "bold": decimal(lives[-1].successes)}
    chart = line_chart(_("Successes until collapse"), table, scale_figure)
    return Finding("in_all", _("What a whole grid is worth"), text, table, [chart])


def _difficulties(grid: Condition, fv: int, sides: int) -> Finding:
    needed = _DIFFICULTIES[: grid.columns]
    rolls = [(stake, studies.one_roll(sides, stake, fv)) for stake in _stakes(grid)]
    rows = [(str(stake), [chance_cell(roll.at_least(n)) for n in needed]) for stake, roll in rolls]
    title = _("Meeting a difficulty with %(die)s") % {"die": f"T{sides}"}
    text = _("The chance of at least so many successes. Each die staked costs %(boxes)s boxes.")
    text %= {"boxes": mean_cell(rolls[0][1].strain, 2).text}
    return Finding(f"T{sides}", title, text, Table(_("Stake"), [f"{n}+" for n in needed], rows))


class SisuStudy(Study):
    key = sisu.SYSTEM
    title = gettext_lazy("Sisu: what does a stake buy?")
    lead = gettext_lazy(
        "Exact figures for our reading of the rules, with no tidsmarker and no wounds. "
        "Fights are not played out, because their wounds are the GM's call."
    )
    form = GridForm

    def findings(self, question: Mapping[str, Any]) -> list[Finding]:
        rows, fv = question["dice"] or usual_rows(question["rows"]), question["fv"]
        grid = Condition("", question["columns"], rows)
        lives = [studies.stamina(grid, stake, fv) for stake in _stakes(grid)]
        by_die = [_difficulties(grid, fv, sides) for sides in studies.dice_of(grid)]
        return [_bought(grid, fv), _lasts(grid, lives), _in_all(lives), *by_die]


STUDY = SisuStudy()
