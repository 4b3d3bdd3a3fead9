from dataclasses import FrozenInstanceError, dataclass

import pytest

from rulebook.copies import changed


@dataclass(frozen=True)
class Hero:
    name: str
    kp: int


def test_a_changed_copy_is_frozen_and_leaves_the_original():
    hero = Hero("Åke", 10)
    hurt = changed(hero, kp=4)
    assert (hero, hurt) == (Hero("Åke", 10), Hero("Åke", 4))
    with pytest.raises(FrozenInstanceError):
        hurt.kp = 3


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError):
        changed(Hero("Åke", 10), hp=4)
