from dataclasses import dataclass

import pytest

from sheets.models import Character
from tests.tables import Table, example

EXAMPLES = {
    "parallel-worlds": ("pw-ingrid", "pw-guard"),
    "sisu": ("sisu-paliel", "sisu-onne"),
    "d6": ("d6-ragna", "d6-robber"),
}


@dataclass
class Party:
    """A table with the owner's character `one` and the other player's `two`."""

    table: Table
    one: Character
    two: Character
    # The keys of the sheet of `two`, for a foe.
    foe: dict


@pytest.fixture
def party_in(db):
    def make(system):
        table, (one, two) = Table.of(system), map(example, EXAMPLES[system])
        return Party(table, table.add_character(one), table.add_character(two, table.other), two)

    return make


@pytest.fixture(params=EXAMPLES)
def party(request, party_in):
    """In each game."""
    return party_in(request.param)
