"""D6 Fantasy as the front page, the settings page and the glossary present it."""

from django.utils.translation import gettext_lazy as _

from campaigns.games import Game, Option
from rulebook.d6 import SYSTEM
from rulebook.d6.switches import Switches, Wild
from sheets.d6.reference import CHAPTERS

_OPTIONS = (
    Option(
        "wild",
        _("A first 1 on the wild die"),
        (
            (Wild.REMOVES.value, _("Takes away itself and the highest die")),
            (Wild.COMPLICATES.value, _("Counts, with a complication")),
            (Wild.NONE.value, _("No wild die")),
        ),
    ),
    Option(
        "normal",
        _("The difficulty normalt"),
        tuple((figure, str(figure)) for figure in (11, 7, 8, 9, 10, 12, 13, 14, 15)),
        _("To stay standing when Skadad, to wake somebody and to stop bleeding."),
    ),
    Option(
        "hard",
        _("The difficulty ganska svårt"),
        tuple((figure, str(figure)) for figure in (16, 12, 13, 14, 15, 17, 18, 19, 20)),
        _("To stay standing when Allvarligt skadad, and to stabilise the dying."),
    ),
    Option(
        "stun_climbs",
        _("Omtöcknad, for somebody already wounded"),
        ((False, _("Never moves the ladder")), (True, _("Moves it one step"))),
    ),
    Option(
        "always_body",
        _("Where a blow lands"),
        ((False, _("Roll 1T")), (True, _("Always the body"))),
    ),
    Option(
        "melee_point_blank",
        _("A blow in melee"),
        ((False, _("Must meet 10")), (True, _("Is point blank, and must meet 5"))),
        _("Against a defence roll, point blank is −5 too."),
    ),
)

_GLOSSARY = (
    ("T", _("A six-sided die. 3T+1 is three dice plus one pip.")),
    ("Smidighet", _("Agility: fighting hand to hand, dodging, climbing and sneaking.")),
    ("Koordination", _("Coordination: shooting, throwing and nimble fingers.")),
    ("Fysik", _("Physique: strength and stamina.")),
    ("Intellekt", _("Intellect: learning, languages and first aid.")),
    ("Skarpsinne", _("Acumen: noticing things. It is rolled for initiative.")),
    ("Karisma", _("Charisma: getting one's way with people and animals.")),
    ("Magi", _("Extranormal: magic, which most people have none of.")),
    (
        "Fjärrverkan, Frammaning, Förvandling, Spådom",
        _("The skills of magic: apportation, conjuration, alteration and divination."),
    ),
    ("Välsignelse, Vrede", _("Favor and strife, which with Spådom are the skills of miracles.")),
    ("Tålighet", _("Toughness, which is rolled against damage.")),
    ("Förflyttning", _("Move: metres in a round.")),
    ("Första hjälpen", _("First aid: it wakes, stabilises, stops bleeding and heals.")),
    ("Skråma", _("A scratch, with no effect.")),
    ("Omtöcknad", _("Stunned: −1T this round and the next.")),
    ("Skadad, Allvarligt skadad", _("Wounded and severely wounded: −1T and −2T until healed.")),
    ("Utslagen, Döende, Död", _("Knocked out, dying and dead.")),
    (
        "Obrukbar, Sargad, Förstörd",
        _("The same three steps for a limb: unusable, mangled, destroyed."),
    ),
    (
        "Mycket lätt, lätt, normalt, ganska svårt, mycket svårt, hjältemodigt",
        _("The six difficulties, from very easy (1) to heroic (26). An equal total is enough."),
    ),
)

GAME = Game(
    key=SYSTEM,
    name="D6 Fantasy",
    place=3,
    blurb=_("Handfuls of dice, a wild die, and wounds by body part."),
    credit=_(
        "After OpenD6 by West End Games, with wound rules by an unnamed Swedish forum writer."
    ),
    switches=Switches,
    options=_OPTIONS,
    glossary=_GLOSSARY,
    chapters=CHAPTERS,
    links=((_("The rules in figures"), "d6_study"),),
    style="d6.css",
)
