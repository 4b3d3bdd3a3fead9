"""Our addition: a whole character in one go, within PW-1 to PW-4 and ready to play."""

from dataclasses import replace
from random import Random

from rulebook.pw import creation
from rulebook.pw.character import Attributes, Character, Skill
from rulebook.pw.fitting import fitted
from rulebook.pw.gear import Item, Weapon
from rulebook.pw.ideas import idea_from
from rulebook.pw.knowhow import Applies, Knowhow, SkillUse
from rulebook.pw.switches import Switches
from rulebook.pw.worlds import Archetype, Armoury, Gender, Words, World, world

# Ways to share out the 16 points, best first. None has a 1, which is no fun to be handed.
_SPREADS = ((6, 4, 3, 3), (6, 4, 4, 2), (6, 5, 3, 2), (5, 5, 3, 3), (5, 5, 4, 2), (5, 4, 4, 3))
_GENDERS = {Gender.WOMAN: Words("kvinna", "woman"), Gender.MAN: Words("man", "man")}


def random_character(
    switches: Switches, language: str, random: Random, own_world: World | None = None
) -> Character:
    place = own_world or world(switches.setting, switches.year)

    def story(topic: str) -> str:
        return idea_from(place, topic, language, random)

    archetype = _limited(random.choice(place.archetypes), place.armoury, switches)
    gender = random.choice(archetype.genders)
    backgrounds = archetype.backgrounds or place.ideas["background"]
    skills = _skills(archetype, random)
    weapons = _weapons(archetype, place.armoury, language)
    unarmed = Knowhow(Applies.INDIRECTLY if archetype.fights is Applies.DIRECTLY else Applies.NO)
    sheet = Character(
        name=archetype.names.draw(gender, language, random),
        appearance=story("appearance"),
        age=str(random.randint(*archetype.ages)),
        gender=_GENDERS[gender].say(language),
        identity=archetype.identity.say(language),
        skills=tuple(Skill(skill.say(language)) for skill in skills),
        attributes=_attributes(archetype, random),
        personality=story("personality"),
        motivation=story("motivation"),
        quirk=story("quirk"),
        quote=story("quote"),
        background=random.choice(backgrounds).say(language),
        contact=story("contact"),
        weapons=weapons,
        unarmed=unarmed,
        defence=_defence(weapons[0]) if weapons and not weapons[0].ranged else unarmed,
        armour=place.armoury.armour(archetype.armour, language),
        equipment=tuple(Item(thing.say(language)) for thing in archetype.equipment),
        money=archetype.purse.draw(language, random),
    )
    sheet = creation.with_kp_die(sheet, random.randint(1, 6)) if switches.rolled_kp else sheet
    return fitted(sheet, switches.figures)


def _limited(archetype: Archetype, armoury: Armoury, switches: Switches) -> Archetype:
    """Without the weapons that the campaign does not offer, and the skills with them."""
    carried = zip(archetype.weapons, armoury.weapons(archetype.weapons, "sv"), strict=True)
    weapons = tuple(name for name, weapon in carried if weapon.group not in switches.hidden_groups)
    skills = [(name, skill) for name, skill in archetype.weapon_skills.items() if name in weapons]
    return replace(archetype, weapons=weapons, weapon_skills=dict(skills[: creation.MAX_SKILLS]))


def _attributes(archetype: Archetype, random: Random) -> Attributes:
    levels = zip(archetype.attributes, random.choice(_SPREADS), strict=True)
    return Attributes(**{attribute.value: level for attribute, level in levels})


def _skills(archetype: Archetype, random: Random) -> list[Words]:
    """One to three, always with those that the weapons remember."""
    fighting = list(dict.fromkeys(archetype.weapon_skills.values()))
    others = [skill for skill in dict.fromkeys(archetype.skills) if skill not in fighting]
    count = random.randint(max(1, len(fighting)), creation.MAX_SKILLS)
    return fighting + random.sample(others, min(len(others), count - len(fighting)))


def _weapons(archetype: Archetype, armoury: Armoury, language: str) -> tuple[Weapon, ...]:
    uses = {name: SkillUse(skill.say(language)) for name, skill in archetype.weapon_skills.items()}
    carried = zip(archetype.weapons, armoury.weapons(archetype.weapons, language), strict=True)
    return tuple(
        replace(weapon, identity=archetype.fights, skill=uses.get(name)) for name, weapon in carried
    )


def _defence(in_hand: Weapon) -> Knowhow:
    """Skill with the weapon in hand helps to parry, but only indirectly."""
    skill = replace(in_hand.skill, applies=Applies.INDIRECTLY) if in_hand.skill else None
    return Knowhow(in_hand.identity, skill)
