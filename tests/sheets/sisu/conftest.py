import pytest

from tests.tables import Table, example


@pytest.fixture
def table(db):
    return Table.of("sisu")


@pytest.fixture
def paliel(table):
    """The owner's: Yxa 5, Fysiskt 5 × 4 with 6 filled (T6), and Ansträngningsgräns 1."""
    return table.add_character(example("sisu-paliel"))


@pytest.fixture
def onne(table):
    """The other player's: Storlek 3, Klubba 6, and a fresh Fysiskt 6 × 4 (T2)."""
    return table.add_character(example("sisu-onne"), table.other)
