import pytest

from rulebook.dice import ScriptedDice


def pytest_collection_modifyitems(items):
    """A browser test plays with real dice against a clock. A second try is listed as a rerun."""
    for item in items:
        if item.nodeid.startswith(("tests/browser/", "tests/engines/")):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture
def table(db):
    """A Parallel Worlds campaign: see tests/tables.py."""
    from tests.tables import Table

    return Table.of("parallel-worlds")


@pytest.fixture
def ingrid(table):
    """The owner's approved character: Fysik 4, 8 of 10 KP, 3 ET, Värja and Mjukt läder."""
    from tests.tables import example

    return table.add_character(example("pw-ingrid"))


@pytest.fixture
def rolls(monkeypatch):
    """`rolls(4, 3)` makes those the next faces thrown. All of them must be used."""
    dice = ScriptedDice(())

    def script(*faces):
        monkeypatch.setattr("campaigns.writing.fresh_dice", lambda: dice)
        dice.left += faces

    yield script
    assert dice.left == [], "scripted dice were left over"
