import pytest

from tests.combat.d6.fights import Skirmish
from tests.tables import Table, example


@pytest.fixture
def skirmish(db):
    """It is the owner's Ragna's turn, and then two robbers' with Tålighet 2T."""
    table = Table.of("d6")
    table.add_character(example("d6-ragna") | {"name": "Ragna"})
    return Skirmish(table).add("2 × Rövare").begin("Ragna", "Rövare 1", "Rövare 2")
