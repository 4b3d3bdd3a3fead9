import pytest

from tests.combat.sisu.fights import Brawl
from tests.sheets.sisu.conftest import onne, paliel, table

__all__ = ["onne", "paliel", "table"]


@pytest.fixture
def brawl(table, paliel, onne):
    return Brawl(table).add("2 × Vakt")
