"""Starting values for a dwarf, a vätte and a troll, and random characters. All are our own."""

from dataclasses import dataclass, replace
from random import Random

from rulebook.events import Event, event
from rulebook.sisu.body import PLACES
from rulebook.sisu.character import Character, Cover, Kind, Manoeuvre, Skill, Weapon
from rulebook.sisu.grids import Condition, usual_rows
from rulebook.text import folded

HIGH_FV = 9
LANGUAGES = ("sv", "en")


@dataclass(frozen=True)
class People:
    """Names are "Swedish|English", or one word where it is a term of the game."""

    size: int
    # What a random one can have.
    sizes: range
    # Columns and rows of Fysiskt and Mentalt.
    body: tuple[int, int]
    mind: tuple[int, int]
    skills: tuple[Skill, ...]
    weapons: tuple[Weapon, ...]
    cover: tuple[Cover, ...]
    names: str
    bynames: str


PEOPLES = {
    "dvärg": People(
        size=0,
        sizes=range(1),
        body=(5, 4),
        mind=(5, 4),
        skills=(
            Skill("Yxa|Axe", 6),
            Skill(Manoeuvre.BLOCK.value, 5),
            Skill("Stenkunskap|Stonelore", 7),
            Skill("Köpslå|Haggle", 5),
        ),
        weapons=(Weapon("Handyxa|Hand axe", Kind.CUTTING, 4),),
        cover=(Cover("Läderharnesk|Leather cuirass", "bröstkorg"),),
        names="Borkel Dagriel Gunvel Haldis Joriel Moriel Ragnel Sunniel Torvel Ylvel",
        bynames="Djupmalm Gråberg Kallsmed Kopparskägg Sotöga Tennhand",
    ),
    "vätte": People(
        size=-1,
        sizes=range(-2, 1),
        body=(4, 4),
        mind=(6, 4),
        skills=(
            Skill("Kniv|Knife", 5),
            Skill(Manoeuvre.DODGE.value, 7),
            Skill("Smyga|Sneak", 7),
            Skill("Luras|Trickery", 5),
        ),
        weapons=(Weapon("Flintkniv|Flint knife", Kind.PIERCING),),
        cover=(),
        names="Eskyn Fnyke Ilvyn Knyster Lirka Myrra Nyppe Pyrthe Sivyn Tisla",
        bynames="Droppfot Glimmertand Lavöra Mörkerkvick Springsmal Svampnäsa",
    ),
    "troll": People(
        size=2,
        sizes=range(-1, 5),
        body=(6, 4),
        mind=(4, 3),
        skills=(
            Skill("Klubba|Club", 6),
            Skill(Manoeuvre.DEFLECT.value, 4),
            Skill("Lyfta|Lift", 7),
            Skill("Vädra|Scent", 6),
        ),
        weapons=(Weapon("Stenklubba|Stone club", Kind.CRUSHING, 3),),
        cover=(),
        names="Bumle Dröne Grumma Hulte Jorma Mulle Rumma Stolle Ulme Ärre",
        bynames="Blockrygg Gammelrot Mossnacke Rasbrant Tungsteg Urberg",
    ),
}
_STARTING = ("size", "conditions", "skills", "weapons", "cover")


def starter(people: str, language: str) -> Character:
    kind = PEOPLES[people]

    def worded(name: str) -> str:
        return name.split("|")[0 if language.startswith("sv") else -1]

    grids = (("Fysiskt", kind.body), ("Mentalt", kind.mind))
    return Character(
        people=people,
        size=kind.size,
        conditions=tuple(Condition(name, x, usual_rows(y)) for name, (x, y) in grids),
        skills=tuple(replace(each, name=worded(each.name)) for each in kind.skills),
        weapons=tuple(replace(each, name=worded(each.name)) for each in kind.weapons),
        cover=tuple(replace(each, name=worded(each.name)) for each in kind.cover),
    )


def become(sheet: Character, people: str, language: str) -> Character:
    """Takes a people's starting values, except where the player has made their own."""
    if sheet.people == people and sheet.skills:
        return sheet
    untouched = [Character(), *(starter(each, said) for each in PEOPLES for said in LANGUAGES)]
    start = starter(people, language)
    taken = {
        part: getattr(start, part)
        for part in _STARTING
        if any(getattr(sheet, part) == getattr(each, part) for each in untouched)
    }
    # One figure is easily another people's by chance.
    if sheet.people in PEOPLES and sheet.skills and sheet.size != PEOPLES[sheet.people].size:
        taken.pop("size", None)
    return replace(sheet, people=people, **taken)


def random_character(language: str, random: Random) -> Character:
    people = random.choice(list(PEOPLES))
    kind, sheet = PEOPLES[people], starter(people, language)
    shift = random.randint(-1, 1)
    body, mind = sheet.conditions
    return replace(
        sheet,
        name=f"{random.choice(kind.names.split())} {random.choice(kind.bynames.split())}",
        size=random.choice(kind.sizes),
        conditions=(
            replace(body, columns=body.columns + shift),
            replace(mind, columns=mind.columns - shift),
        ),
        skills=tuple(
            replace(each, fv=max(4, min(7, each.fv + random.randint(-1, 1))))
            for each in sheet.skills
        ),
    )


def remarks(sheet: Character) -> list[Event]:
    """SI-1."""
    high = (each for each in sheet.skills if each.fv > HIGH_FV)
    found = [event("sisu.remark.high", skill=each.name, fv=each.fv) for each in high]
    people = folded(sheet.people)
    if people in ("dvärg", "vätte") and sheet.size not in PEOPLES[people].sizes:
        found.append(event("sisu.remark.size", people=people, size=sheet.size))
    odd = (each for each in sheet.cover if folded(each.place) not in PLACES)
    return found + [event("sisu.remark.place", name=each.name, place=each.place) for each in odd]
