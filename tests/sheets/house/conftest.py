import pytest

from tests.sheets.house.tables import SHEETS
from tests.tables import Table, example


@pytest.fixture(params=SHEETS)
def any_table(db, request):
    return Table.of(request.param)


@pytest.fixture
def hero(any_table):
    """The owner's character, in each game."""
    return any_table.add_character(example(SHEETS[any_table.campaign.system]))
