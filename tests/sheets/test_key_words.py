"""A history or an import's preview has a word for all that a sheet can hold."""

from dataclasses import is_dataclass
from enum import Enum
from typing import get_args, get_type_hints

import pytest

from rulebook.d6.codes import Code, Damage, Modifier
from sheets.registry import SYSTEMS
from sheets.vocabulary import COMMON_WORDS, DERIVED_KEYS


def stored_words(kind, leave_out=()):
    if isinstance(kind, type) and issubclass(kind, Enum):
        yield from (each.value for each in kind)
    # A die code is stored as its text.
    elif is_dataclass(kind) and kind not in (Code, Damage, Modifier):
        for key, inner in get_type_hints(kind).items():
            if key not in leave_out:
                yield key
                yield from stored_words(inner)
    else:
        for inner in get_args(kind):
            yield from stored_words(inner)


@pytest.mark.parametrize("game", ["parallel-worlds", "sisu", "d6"])
def test_every_key_and_fixed_value_has_a_word(game):
    system = SYSTEMS[game]
    found = set(
        stored_words(system.sheet, {*system.vocabulary.passing, *system.texts, *DERIVED_KEYS})
    )
    assert len(found) > 10
    assert found - {*COMMON_WORDS, *system.vocabulary.words} == set()
