import pytest

from tests.tables import Table, example


@pytest.fixture
def table(db):
    return Table.of("d6")


@pytest.fixture
def ragna(table):
    """The owner's, whose page is open: Närstrid 5T+1, Tålighet 3T+2, and the left leg Skadad."""
    character = table.add_character(example("d6-ragna"))
    table.owner.open("character", character.id)
    return character
