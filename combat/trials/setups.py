"""What the GM asks of a trial, and the stored fight made ready for it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, NumberField, set_choices
from combat.bestiary import bestiary_of
from combat.registry import SYSTEMS
from combat.roster import Roster
from combat.trials.registry import trial_systems
from combat.trials.runs import FIGHTS_A_STEP, Run
from rulebook.events import Refusal
from rulebook.trials import MOST_FIGHTS, USUAL_FIGHTS, Aim, Tactics, Trial

MOST_SEED = 999_999_999
_AIMS = ((Aim.SPREAD.value, _("Spread their attacks")), (Aim.GANG.value, _("Gang up")))


class TrialForm(Form):
    """Reads the page's query. With a `foe`, it asks how many of them the party can beat."""

    party = ChipsField(_("The party"), _AIMS, initial=Aim.SPREAD.value)
    foes = ChipsField(_("The foes"), _AIMS, initial=Aim.SPREAD.value)
    fights = NumberField(
        _("Fights to play"), 1, MOST_FIGHTS, USUAL_FIGHTS, widget=forms.TextInput()
    )
    seed = NumberField(_("Seed"), 0, MOST_SEED, 1, widget=forms.TextInput())
    foe = forms.ChoiceField(label=_("Against 1, 2, 3… of"), required=False)
    sample = NumberField("", 1, MOST_FIGHTS, 1)

    def __init__(self, query: QueryDict, roster: Roster) -> None:
        super().__init__({key: query.get(key, f.initial) for key, f in self.base_fields.items()})
        self.roster, self.system = roster, trial_systems()[roster.fight.system]
        groups = [(_("In this fight"), self._foes_here()), *self._beasts()]
        self.known_foes = {key: foe for _title, foes in groups for key, foe in foes.items()}
        set_choices(
            self,
            "foe",
            [(title, [(k, name) for k, (name, _v) in of.items()]) for title, of in groups if of],
        )

    def run(self, *, climbing: bool) -> Run:
        given = self.cleaned_data
        tactics = Tactics(Aim(given["party"]), Aim(given["foes"]))
        return Run(tactics, given["seed"], FIGHTS_A_STEP if climbing else given["fights"], climbing)

    @property
    def foe_name(self) -> str:
        return self._chosen()[0]

    def trial(self, *, climbing: bool) -> Trial[Any]:
        """Raises Refusal if it cannot be played."""
        joining = self.roster.left_out() if self.roster.fight.is_prepared else []
        if climbing:
            trial = self.system.against(self.roster, joining, self._chosen()[1])
        else:
            trial = self.system.of_fight(self.roster, joining)
        party, foes = trial.standing(trial.start)
        if not party or not foes:
            raise Refusal("trial.no_foes" if party else "trial.no_party")
        return trial

    def _chosen(self) -> tuple[str, Any]:
        if not self.known_foes:
            raise Refusal("trial.no_foes")
        return self.known_foes[self.cleaned_data["foe"] or next(iter(self.known_foes))]

    def _foes_here(self) -> dict[str, tuple[str, Any]]:
        """Unhurt, and one of each kind: Vakt stands for Vakt 1 to Vakt 6."""
        fresh = SYSTEMS[self.system.key].fresh_combatant
        kinds: dict[str, tuple[str, Any]] = {}
        for key, row in self.roster.combatants.items():
            if not row.character and self.system.is_foe(row.value):
                stem, _space, last = str(row).rpartition(" ")
                kinds.setdefault(stem if stem and last.isdigit() else str(row), (key, row.value))
        return {key: (name, fresh(value)) for name, (key, value) in kinds.items()}

    def _beasts(self) -> Iterator[tuple[str, dict[str, tuple[str, Any]]]]:
        """The GM's own, and each starter set under its title."""
        listed = bestiary_of(self.roster.fight.campaign, everything=True)
        for title, entries in groupby(listed, lambda entry: entry.starter or _("Bestiary")):
            yield str(title), {entry.key: (entry.beast.name, entry.beast) for entry in entries}
