from random import Random

import pytest

from rulebook.pw import ideas
from rulebook.pw.switches import Setting
from rulebook.pw.worlds import world
from rulebook.schema import NAME_LENGTH

pytestmark = pytest.mark.parametrize("setting", Setting)


def drawn(topic, setting, language):
    random = Random(1)
    return [ideas.idea(topic, setting, language, random) for _ in range(200)]


@pytest.mark.parametrize("topic", ideas.TOPICS)
def test_every_topic_has_a_dozen_ideas_in_each_language(setting, topic):
    swedish, english = drawn(topic, setting, "sv"), drawn(topic, setting, "en")
    assert min(len(set(swedish)), len(set(english))) >= 12
    assert topic == "name" or swedish != english
    assert all(text and text == text.strip() for text in swedish + english)


@pytest.mark.parametrize("topic", ["name", "identity", "skill"])
def test_ideas_fit_their_short_fields(setting, topic):
    assert max(map(len, drawn(topic, setting, "sv") + drawn(topic, setting, "en"))) <= NAME_LENGTH


def test_the_same_chance_gives_the_same_ideas(setting):
    assert drawn("quirk", setting, "sv") == drawn("quirk", setting, "sv")


def test_suggested_gear_is_known_and_mixed_from_the_start(setting):
    names = ideas.suggested_gear(setting)
    things = [world(setting).armoury.thing(name, "sv") for name in names]
    assert (20 if setting in ("fantasy", "historical", "modern") else 12) <= len(names) <= 30
    assert [thing.name for thing in things] == list(dict.fromkeys(names))
    assert {getattr(thing, "kind", "armour") for thing in things[:8]} == {
        *("melee", "ranged", "armour")
    }
