"""A Sisu sample: the author's four, with figures of our own, in a fight that has just begun."""

from campaigns.models import Seat
from campaigns.writing import perform
from combat.actions import StartFight
from combat.models import running_fights
from combat.roster import roster_of
from combat.sisu.attack_actions import Declare, Defend, Go
from combat.sisu.row_actions import AddFoes
from combat.sisu.stage import battle_of
from pwsite.samples.party import gather
from rulebook import sisu
from rulebook.dice import Throw
from rulebook.schema import Json, load
from rulebook.sisu.battle import Attack
from rulebook.sisu.body import Aim
from rulebook.sisu.character import Character, Defence, Manoeuvre, Stake, Strike
from rulebook.sisu.rolls import Purpose
from sheets.nights import StartNight

SYSTEM = sisu.SYSTEM
# Of each player's character: see sheets/faces.py.
_FACES = {"Elin": 22, "Filip": 3286, "Gun": 88, "Hugo": 1042}


def _grid(name: str, columns: int, rows: int = 4, filled: int = 0) -> Json:
    return {"name": name, "columns": columns, "rows": rows, "filled": filled}


def _skills(**fvs: int) -> list[Json]:
    return [{"name": name, "fv": fv} for name, fv in fvs.items()]


def _weapon(name: str, kind: str, finest_level: int) -> Json:
    return {"name": name, "kind": kind, "finest_level": finest_level}


_PARTY: dict[str, Json] = {
    "Elin": {
        "name": "Outhyn Vallerfin",
        "people": "vätte",
        "size": -1,
        "conditions": [_grid("Fysiskt", 4, filled=2), _grid("Mentalt", 6)],
        "skills": _skills(Kniv=6, Slunga=5, Undvika=7, Smyga=7, Gyckla=6),
        "weapons": [_weapon("Flintkniv", "piercing", 5), _weapon("Slunga", "crushing", 3)],
        "description": "Skrattar högst när taket knakar.",
        "equipment": "Lysmask i burk, tre falska guldklimpar.",
    },
    "Filip": {
        "name": "Tetho Silversten",
        "people": "troll",
        "size": 1,
        "conditions": [_grid("Fysiskt", 5), _grid("Mentalt", 5, filled=3)],
        "skills": _skills(Hacka=5, Avstyra=6, Malmsinne=7, Klättra=5),
        "weapons": [_weapon("Gruvhacka", "piercing", 3)],
        "cover": [{"name": "Kittel", "place": "huvud"}],
        "description": "Liten för att vara troll, och trött på att få höra det.",
        "equipment": "Rep av rottrådar, en påse provstenar.",
    },
    "Gun": {
        "name": "Paliel",
        "people": "dvärg",
        "conditions": [_grid("Fysiskt", 5, filled=6), _grid("Mentalt", 6)],
        "skills": _skills(Yxa=5, Blockera=4, Predika=7),
        "weapons": [_weapon("Skäggyxa", "cutting", 4)],
        "cover": [{"name": "Bröstharnesk", "place": "bröstkorg"}],
        "wounds": [{"text": "Stukad handled", "limit": 1}],
        "description": "Missionär. Har ännu inte omvänt någon, men räknar Önne som på god väg.",
        "equipment": "Bönetavlor av skiffer, tranlampa.",
    },
    "Hugo": {
        "name": "Önne",
        "people": "troll",
        "size": 3,
        "conditions": [_grid("Fysiskt", 6), _grid("Mentalt", 3, rows=3)],
        "skills": _skills(Klubba=6, Blockera=4, Lyfta=7),
        "weapons": [_weapon("Droppsten", "crushing", 2)],
        "description": "Går dubbelvikt i de flesta gångar.",
        "equipment": "En get, till senare.",
    },
}

_GUARD: Json = {
    "name": "Gruvvakt",
    "conditions": [_grid("Fysiskt", 5, rows=3)],
    "skills": _skills(Slåss=5, Blockera=4),
    "weapons": [_weapon("Stridshacka", "piercing", 4)],
    "cover": [{"name": "Järnhätta", "place": "huvud"}],
}
_LURKER: Json = {
    "name": "Blindormen",
    "size": 4,
    "conditions": [_grid("Fysiskt", 7, rows=3)],
    "skills": _skills(Slåss=7, Avstyra=2),
    "weapons": [_weapon("Käftar", "cutting", 1)],
}
# A set opening, so that every sample starts alike: a stab at the eye that steps out to the head.
_FIRST_BLOW = [
    Throw(Purpose.ATTACK, "", (1, 2, 1, 2), sides=2, scene="1"),
    Throw(Purpose.DEFENCE, "", (3, 6), sides=6, scene="1"),
]


def build() -> Seat:
    gm = gather(SYSTEM, "Silverådran under Gråfjäll", _PARTY, _FACES)
    perform(gm, StartNight(after=0))
    _start_the_fight(gm)
    return gm


def _start_the_fight(gm: Seat) -> None:
    perform(gm, StartFight("Vid gruvans mynning"))
    fight = running_fights(gm.campaign_id).get()
    perform(gm, AddFoes(fight.id, load(Character, _GUARD), 3))
    perform(gm, AddFoes(fight.id, load(Character, _LURKER), hidden=True))
    ids = {each.sheet.name: key for key, each in battle_of(roster_of(fight)).fighters.items()}
    stab = Strike(Stake("Kniv", "Fysiskt", 4), "Flintkniv", Aim("öga"))
    perform(gm, Declare(fight.id, Attack(ids["Outhyn Vallerfin"], ids["Gruvvakt 1"], stab)))
    perform(gm, Go(fight.id))
    block = Defence(Manoeuvre.BLOCK, Stake("Blockera", "Fysiskt", 2))
    perform(gm, Defend(fight.id, 1, block), earlier=_FIRST_BLOW)
