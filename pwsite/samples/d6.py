"""A D6 Fantasy sample: four characters from our templates, and a fight that has just begun."""

from dataclasses import replace

from campaigns.models import Seat
from campaigns.writing import perform
from combat.actions import StartFight
from combat.d6.row_actions import AddFoes
from combat.d6.stage import battle_of
from combat.d6.turn_actions import Attack, NextRound
from combat.models import running_fights
from combat.roster import roster_of
from pwsite.samples.party import gather
from rulebook import d6
from rulebook.d6 import tables
from rulebook.d6.attacks import usual_strike
from rulebook.d6.battle import Combatant
from rulebook.dice import Faces, Throw
from rulebook.fighters import Side
from rulebook.schema import Json, dump
from sheets.nights import StartNight

SYSTEM = d6.SYSTEM
# Of each player's character: see sheets/faces.py.
_FACES = {"Ebba": 364, "Folke": 3422, "Gry": 13639, "Hugo": 2216}

# Each player's template, and what is written on it.
_PARTY: dict[str, tuple[str, Json]] = {
    "Ebba": (
        "Riddare",
        {
            "name": "Ragna Järnhand",
            "appearance": "Lång, fräknig och aldrig utan bucklor i hjälmen.",
            "background": "Dubbades av misstag, och tänker förtjäna det i efterhand.",
            "wounds": {"left_leg": "wounded"},
        },
    ),
    "Folke": (
        "Jägare",
        {
            "name": "Ulvar Tystfot",
            "appearance": "Grön kappa full av kardborrar.",
            "background": "Letar efter vargen som tog hans bästa mössa.",
        },
    ),
    "Gry": (
        "Helare",
        {
            "name": "Mor Disa",
            "appearance": "Liten, rund och doftar av mynta.",
            "background": "Har lappat ihop halva dalen och vill se den andra halvan.",
        },
    ),
    "Hugo": (
        "Tjuv",
        {
            "name": "Sixten Skata",
            "appearance": "Fler fickor än någon har lyckats räkna.",
            "background": "Samlar på nycklar, och undrar vart de går.",
        },
    ),
}
# A set opening, so that every sample starts alike: Ragna has struck, and it is Ulvar's turn.
# The first die of each roll is the wild one.
_INITIATIVE: dict[str, Faces] = {
    "Ragna Järnhand": (5, 6),
    "Ulvar Tystfot": (3, 3, 3, 3),
    "Vätte 1": (4, 5),
    "Mor Disa": (4, 3, 3),
    "Sixten Skata": (3, 3, 3),
    "Bergtroll": (2,),
}
_FIRST_BLOW: dict[str, Faces] = {
    "d6.attack": (4, 3, 5, 2, 3, 1),
    "d6.damage": (4, 5, 3, 4),
    "d6.toughness": (3, 3),
    "d6.stand": (2, 4),
}


def _throws(purpose: str, roller: str, faces: Faces) -> list[Throw]:
    return [Throw(f"{purpose}.wild", roller, faces[:1]), Throw(purpose, roller, faces[1:])]


def build() -> Seat:
    templates = {sheet.description: dump(sheet) for sheet in tables.templates("sv")}
    party = {player: templates[kind] | written for player, (kind, written) in _PARTY.items()}
    gm = gather(SYSTEM, "Trollbron", party, _FACES)
    perform(gm, StartNight(after=0))
    _start_the_fight(gm)
    return gm


def _start_the_fight(gm: Seat) -> None:
    perform(gm, StartFight("Bakhållet vid bron"))
    fight = running_fights(gm.campaign_id).get()
    beasts = {each.name: each for each in tables.bestiary("sv")}
    perform(gm, AddFoes(fight.id, Combatant(Side.FOE, beasts["Vätte"], together=True), 3))
    perform(gm, AddFoes(fight.id, Combatant(Side.FOE, beasts["Bergtroll"], hidden=True)))
    named = {each.sheet.name: each for each in battle_of(roster_of(fight)).in_order}
    dice = [
        throw
        for name, faces in _INITIATIVE.items()
        for throw in _throws("d6.initiative", named[name].id, faces)
    ]
    perform(gm, NextRound(fight.id), earlier=dice)
    ragna = named["Ragna Järnhand"]
    dice = [throw for each, faces in _FIRST_BLOW.items() for throw in _throws(each, "", faces)]
    dice += [Throw("d6.place", "", (5,)), Throw("d6.place.side", "", (2,))]
    blow = Attack(fight.id, 1, ragna.id, 0, usual_strike(ragna, named["Vätte 1"].id))
    perform(gm, blow, earlier=[replace(throw, scene=f"{ragna.id} 0") for throw in dice])
