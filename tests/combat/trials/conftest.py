from types import SimpleNamespace

import pytest

from rulebook.tallies import tally


@pytest.fixture
def in_process(monkeypatch):
    """The pages' batches are played here, not at a low priority that a busy computer starves."""
    monkeypatch.setattr("combat.trials.views.pool", SimpleNamespace(tally=tally))
