"""A Parallel Worlds sample: our own four characters and mystery, and a fight just begun."""

from dataclasses import replace

from campaigns.models import Seat
from campaigns.writing import perform
from combat.actions import StartFight
from combat.models import running_fights
from combat.pw.order_actions import AddFoes, RollInitiative
from combat.pw.stage import battle_of
from combat.pw.turn_actions import Attack
from combat.roster import roster_of
from pwsite import adventure
from pwsite.samples.party import gather
from rulebook import pw
from rulebook.dice import Throw
from rulebook.pw.battle import Combatant
from rulebook.pw.turns import usual_strike
from rulebook.schema import Json, load
from sheets.nights import StartNight

SYSTEM = pw.SYSTEM
# Of each player's character: see sheets/faces.py.
_FACES = {"Alva": 5883, "Bo": 158, "Cissi": 11088, "Dag": 1770}


def _levels(fysik: int, intelligens: int, motorik: int, narvaro: int) -> Json:
    return {"fysik": fysik, "intelligens": intelligens, "motorik": motorik, "narvaro": narvaro}


_PARTY: dict[str, Json] = {
    "Alva": {
        "name": "Sigrun Hammare",
        "identity": "Avdankad legoknekt",
        "appearance": "Bred över axlarna, med grå fläta och bruten näsa.",
        "age": "44",
        "gender": "kvinna",
        "skills": [{"name": "Sköldmur"}, {"name": "Fältskär"}],
        "attributes": _levels(6, 3, 3, 4),
        "et": 3,
        "personality": "Torr, tålmodig och svår att imponera på.",
        "motivation": "Att tjäna ihop till ett värdshus vid havet.",
        "quirk": "Räknar alltid utgångarna högt.",
        "quote": "Det här står inte i kontraktet.",
        "background": "Tjugo år i fyra härar, varav två förlorade.",
        "contact": "Kapten Ebbe Rask i stadsvakten, som är skyldig henne livet.",
        "weapons": [{"name": "Svärd", "identity": "directly"}, "Dolk"],
        "defence": {"skill": {"name": "Sköldmur"}},
        "armour": ["Ringbrynja", "Sköld"],
        "equipment": ["Bryne", "Förbandsrulle", "Tärningar av ben"],
        "money": "31 silver",
    },
    "Bo": {
        "name": "Vide Lättfot",
        "identity": "Inbrottstjuv",
        "appearance": "Liten och senig, med sot bakom öronen.",
        "age": "22",
        "gender": "man",
        "skills": [{"name": "Knivslagsmål"}],
        "attributes": _levels(4, 4, 6, 2),
        "et": 1,
        "personality": "Pratar fortare ju räddare han blir.",
        "motivation": "Att köpa sin syster fri från gillet.",
        "quirk": "Lämnar alltid något litet i utbyte mot det han tar.",
        "quote": "Den var olåst när jag kom.",
        "background": "Sotarlärling som lärde sig vart skorstenarna leder.",
        "contact": "Mor Tilda, pantlånerska som aldrig frågar.",
        "weapons": [
            {"name": "Kortsvärd", "skill": {"name": "Knivslagsmål", "applies": "indirectly"}},
            {"name": "Kastkniv", "quantity": 3},
        ],
        "defence": {"skill": {"name": "Knivslagsmål", "applies": "indirectly"}},
        "armour": ["Mjukt läder"],
        "equipment": ["Dyrkar", "Rep med änterhake", "Blindlykta"],
        "money": "7 silver",
    },
    "Cissi": {
        "name": "Åsa av Myrarna",
        "identity": "Spårare",
        "appearance": "Väderbiten, i en kappa som luktar rök.",
        "age": "31",
        "gender": "kvinna",
        "skills": [{"name": "Bågskytte"}, {"name": "Väderkorn", "innate": True}],
        "attributes": _levels(4, 3, 5, 4),
        "et": 5,
        "personality": "Fåordig bland folk, pratsam med djur.",
        "motivation": "Att ta reda på vem som dikade ut hennes hemtrakt.",
        "quirk": "Vägrar sova under tak.",
        "quote": "Fyra gick in. Tre gick ut.",
        "background": "Växte upp på en styltgård långt ute i kärret.",
        "contact": "Färjkarlen Orm, som hör allt som sägs på älven.",
        "weapons": [
            {"name": "Spjut", "identity": "indirectly"},
            {"name": "Långbåge", "skill": {"name": "Bågskytte"}, "quantity": 12},
        ],
        "armour": ["Hårt läder"],
        "equipment": ["Snaror", "Elddon", "Torkad fisk"],
        "money": "12 silver",
    },
    "Dag": {
        "name": "Broder Örjan",
        "identity": "Förrymd klosterskrivare",
        "appearance": "Rund och närsynt, med tonsuren halvvägs igenvuxen.",
        "age": "52",
        "gender": "man",
        "skills": [{"name": "Döda språk"}, {"name": "Stavkamp"}],
        "attributes": _levels(3, 6, 2, 5),
        "et": 2,
        "personality": "Vänlig, nyfiken och hopplös på att ljuga.",
        "motivation": "Att läsa slutet på boken som abboten brände.",
        "quirk": "Rättar stavfel på gravstenar.",
        "quote": "Strängt taget står det inte så.",
        "background": "Trettio år i skrivsalen, tills han läste det han kopierade.",
        "contact": "Syster Botild, bibliotekarie som lämnar ett fönster på glänt.",
        "weapons": [{"name": "Stav", "skill": {"name": "Stavkamp"}}],
        "defence": {"skill": {"name": "Stavkamp"}},
        "equipment": [
            "Bläckhorn",
            "En halv bok",
            {"name": "Läsesten", "magic": True, "bonuses": {"intelligens": 1}},
            {"name": "Klosterlikör", "quantity": 2, "elixir": {"heals_dice": 1}},
        ],
        "money": "4 silver",
    },
}

_GUARD = {"name": "Vakt", "attributes": _levels(3, 2, 3, 3), "kp": {"max": 8}}
_GUARD |= {"weapons": ["Spjut"], "armour": ["Hårt läder"]}
_ASSASSIN: Json = {"name": "Lönnmördaren", "attributes": _levels(4, 4, 5, 4)}
_ASSASSIN |= {"weapons": [{"name": "Dolk", "identity": "directly"}]}
# A set opening, so that every sample starts alike: Sigrun has struck, and it is Åsa's turn.
_INITIATIVE = {
    "Sigrun Hammare": 6,
    "Åsa av Myrarna": 6,
    "Vakt 1": 6,
    "Vakt 2": 5,
    "Vakt 3": 4,
    "Vide Lättfot": 4,
    "Lönnmördaren": 3,
    "Broder Örjan": 1,
}
_FIRST_BLOW = [
    Throw("pw.attack", "", (4, 3)),
    Throw("pw.defence", "", (3, 2)),
    Throw("pw.damage", "", (2,)),
]


def build() -> Seat:
    gm = gather(SYSTEM, "Tullhuset i Gråhamn", _PARTY, _FACES)
    adventure.prepare(gm)
    perform(gm, StartNight(after=0))
    _start_the_fight(gm)
    return gm


def _start_the_fight(gm: Seat) -> None:
    perform(gm, StartFight("Vakterna i tullhuset"))
    fight = running_fights(gm.campaign_id).get()
    perform(gm, AddFoes(fight.id, load(Combatant, {"side": "foe", "sheet": _GUARD}), 3))
    perform(
        gm, AddFoes(fight.id, load(Combatant, {"side": "foe", "sheet": _ASSASSIN, "hidden": True}))
    )
    named = {each.sheet.name: each for each in battle_of(roster_of(fight)).in_order}
    dice = [Throw("pw.initiative", named[name].id, (face,)) for name, face in _INITIATIVE.items()]
    perform(gm, RollInitiative(fight.id), earlier=dice)
    sigrun = named["Sigrun Hammare"]
    blow = Attack(fight.id, 1, sigrun.id, usual_strike(sigrun, named["Vakt 1"].id))
    perform(gm, blow, earlier=[replace(throw, scene=sigrun.id) for throw in _FIRST_BLOW])
