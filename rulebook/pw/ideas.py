"""Our addition: ideas for the steps of making a character, to suit the campaign's world."""

from random import Random

from rulebook.pw.switches import Setting
from rulebook.pw.worlds import Words, World, world

TOPICS = (
    *("name", "appearance", "identity", "skill", "personality", "motivation"),
    *("quirk", "quote", "background", "contact", "equipment"),
)


def idea_from(place: World, topic: str, language: str, random: Random) -> str:
    if topic == "name":
        archetype = random.choice(place.archetypes)
        return archetype.names.draw(random.choice(archetype.genders), language, random)
    found = written_in(place, topic)
    return random.choice(found).say(language) if found else ""


def written_in(place: World, topic: str) -> tuple[Words, ...]:
    """Every idea on a topic, except for names, which are put together when drawn."""
    if topic not in TOPICS:
        raise KeyError(topic)
    found = list(place.ideas.get(topic, ()))
    for archetype in place.archetypes:
        found += {
            "identity": (archetype.identity,),
            "skill": (*archetype.weapon_skills.values(), *archetype.skills),
            "equipment": archetype.equipment,
        }.get(topic, ())
    return tuple(dict.fromkeys(found))


def idea(topic: str, setting: Setting, language: str, random: Random) -> str:
    """`idea_from` a shipped world in its usual year."""
    return idea_from(world(setting), topic, language, random)


def written(topic: str, setting: Setting) -> tuple[Words, ...]:
    """`written_in` a shipped world in its usual year."""
    return written_in(world(setting), topic)


def suggested_gear(setting: Setting) -> tuple[str, ...]:
    """The names of a shipped world's weapons and armour, most useful first."""
    return world(setting).gear
