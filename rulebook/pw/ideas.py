"""Our addition: ideas for the steps of making a character, to suit the campaign's setting."""

from functools import cache
from random import Random

from rulebook.pw.switches import Setting
from rulebook.pw.worlds import Gender, Words, world

TOPICS = (
    *("name", "appearance", "identity", "skill", "personality", "motivation"),
    *("quirk", "quote", "background", "contact", "equipment"),
)


def idea(topic: str, setting: Setting, language: str, random: Random) -> str:
    if topic == "name":
        names = random.choice(world(setting).archetypes).names
        return names.draw(random.choice(list(Gender)), language, random)
    return random.choice(written(topic, setting)).say(language)


@cache
def written(topic: str, setting: Setting) -> tuple[Words, ...]:
    """Every idea on a topic, except for names, which are put together when drawn."""
    if topic not in TOPICS:
        raise KeyError(topic)
    found = list(world(setting).ideas.get(topic, ()))
    for archetype in world(setting).archetypes:
        found += {
            "identity": (archetype.identity,),
            "skill": (*archetype.weapon_skills.values(), *archetype.skills),
            "equipment": archetype.equipment,
        }.get(topic, ())
    return tuple(dict.fromkeys(found))


def suggested_gear(setting: Setting) -> tuple[str, ...]:
    """Names from the weapon and armour tables, most useful first."""
    return world(setting).gear
