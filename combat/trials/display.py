"""A run's tallies as sentences, tables and charts."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from django.utils.translation import gettext as _

from campaigns.dice.odds import decimal, percent
from campaigns.journal.lines import lines_of
from combat.trials.charts import Chart, Table, column_chart, estimate_cell, points
from combat.trials.runs import MOST_FOES, Run
from rulebook.events import Event
from rulebook.tallies import Tally
from rulebook.trials import Result, Verdict

_MOST_COLUMNS = 20
_FEWEST_COLUMNS = 6
_MOST_STEPS = 500


def _said(tally: Tally, count: int) -> str:
    estimate = tally.share(count)
    return f"{percent(estimate.value)} ({points(estimate)})".replace(" ", "\N{NO-BREAK SPACE}")


def outcome(tally: Tally, names: Sequence[str], *, maims: bool) -> dict[str, Any]:
    ends = [(_("The party wins"), tally.wins), (_("The foes win"), tally.losses)]
    verdict = _("The party wins %(chance)s of the fights.") % {"chance": _said(tally, tally.wins)}
    if tally.draws:
        ends.append((_("A draw"), tally.draws))
        draws = _("%(chance)s end as a draw.") % {"chance": _said(tally, tally.draws)}
        verdict = f"{verdict} {draws}"
    rounds = tally.rounds
    length = _(
        "It takes %(mean)s rounds on average (±%(margin)s). "
        "Nine fights in ten are over by round %(most)s."
    ) % {
        "mean": decimal(rounds.value),
        "margin": decimal(ceil(rounds.margin * 10) / 10),
        "most": tally.over_by(0.9),
    }
    return {
        "win": estimate_cell(tally.share(tally.wins)),
        "verdict": verdict,
        "ends": Table("", (), [(word, [estimate_cell(tally.share(n))]) for word, n in ends]),
        "risks": _risks(tally, names, maims=maims),
        "fates": [_fate(tally, place, name, maims=maims) for place, name in enumerate(names)],
        "length": length,
        "lengths": _lengths(tally),
    }


def _risks(tally: Tally, names: Sequence[str], *, maims: bool) -> Table:
    risks = {_("Goes down"): tally.down, _("Dies"): tally.dead}
    if maims:
        risks[_("Loses a limb")] = tally.maimed
    rows = [
        (name, [estimate_cell(tally.share(counts[place])) for counts in risks.values()])
        for place, name in enumerate(names)
    ]
    return Table("", list(risks), rows)


def _fate(tally: Tally, place: int, name: str, *, maims: bool) -> str:
    text = _("%(name)s goes down in %(down)s of the fights and dies in %(dead)s.")
    if maims:
        text = _(
            "%(name)s goes down in %(down)s of the fights, dies in %(dead)s "
            "and loses a limb in %(maimed)s."
        )
    counts = {"down": tally.down, "dead": tally.dead, "maimed": tally.maimed}
    return text % (
        {key: _said(tally, count[place]) for key, count in counts.items()} | {"name": name}
    )


def _lengths(tally: Tally) -> Chart:
    """How many rounds the fights took. Long ones share columns."""
    last = max(_FEWEST_COLUMNS, tally.over_by(0.99))
    width = ceil(last / _MOST_COLUMNS)
    starts = range(1, last + 1, width)
    counts = [sum(tally.lengths[start : start + width]) for start in starts]
    labels = [str(start) if width == 1 else f"{start}–{start + width - 1}" for start in starts]
    if longer := sum(tally.lengths[starts[-1] + width :]):
        counts[-1], labels[-1] = counts[-1] + longer, f"{starts[-1]}+"
    shares = [tally.share(count) for count in counts]
    return column_chart(_("Share of the fights"), _("Rounds"), labels, shares)


def climb(run: Run, foe: str) -> dict[str, Any]:
    steps = [step for step in run.steps if step.fights]
    shares = [step.share(step.wins) for step in steps]
    labels = [str(count + 1) for count in range(max(_FEWEST_COLUMNS, len(steps)))]
    even = next((count for count, share in enumerate(shares) if share.value < 0.5), len(shares))
    if not even:
        text = _("Even one %(foe)s is too many: the party wins %(chance)s of the fights.")
    elif even < len(shares):
        text = _("They can take %(count)s × %(foe)s, and then win %(chance)s of the fights.")
    else:
        text = _("They can take at least %(count)s × %(foe)s, and win %(chance)s of those fights.")
    step = steps[max(0, even - 1)]
    return {
        "verdict": text % {"count": even, "foe": foe, "chance": _said(step, step.wins)},
        "chart": column_chart(_("The party wins"), f"× {foe}", labels, shares, whole=True),
    }


def progress(run: Run) -> dict[str, Any]:
    """How far the run has come. With a rising number of foes, it goes by the win rate."""
    if not run.climbing:
        text = _("%(played)s of %(fights)s fights") % {"played": run.played, "fights": run.fights}
        return {"value": run.played, "most": run.fights, "text": text}
    lost = max(
        (1 - step.wins / run.fights for step in run.steps if step.fights == run.fights), default=0
    )
    part = 1 if run.done else max(lost * 0.95, run.played / (run.fights * MOST_FOES))
    text = _("%(played)s fights, %(fights)s for each number") % {
        "played": run.played,
        "fights": run.fights,
    }
    return {"value": int(part * 100), "most": 100, "text": text}


def blow_by_blow(log: Sequence[Sequence[Event]], result: Result) -> dict[str, Any]:
    endings = {
        Verdict.WIN: _("The party wins."),
        Verdict.LOSS: _("The foes win."),
        Verdict.DRAW: _("A draw."),
    }
    told = [events for events in log if events]
    return {
        "steps": [
            {"lines": lines_of([replace(happened, secret=False) for happened in events])}
            for events in told[:_MOST_STEPS]
        ],
        "left_out": len(told) > _MOST_STEPS,
        "ending": endings[result.verdict],
    }
