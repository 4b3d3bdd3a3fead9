"""Sisu as the front page, the settings page and the glossary present it."""

from django.utils.translation import gettext_lazy as _

from campaigns.games import Game, Option
from rulebook.sisu import SYSTEM
from rulebook.sisu.switches import Switches
from sheets.sisu.reference import CHAPTERS

_OPTIONS = (
    Option(
        "no_stake_limit",
        _("Stake limit"),
        ((False, _("As many dice as the grid has columns")), (True, _("No limit"))),
    ),
    Option(
        "any_effect_hits",
        _("Hitting somebody small or far away"),
        ((False, _("Level 1 must be reached")), (True, _("Any Effekt above 0 hits"))),
        _("The author's text says both."),
    ),
)

_GLOSSARY = (
    ("Tillstånd", _("A condition, such as Fysiskt: a grid that strain fills, with a die per row.")),
    ("FV", _("Färdighetsvärde: a skill's value. A die at or under it succeeds.")),
    ("Framgång, Motgång", _("A die that succeeds, and one that fails and fills a box.")),
    ("Fummel", _("A die that shows its highest face. It fills one more box.")),
    ("Tidsmarker", _("Time tokens, taken for each die in a fight. Each cancels a success.")),
    ("Ansträngningsgräns", _("What wounds cost: successes that are cancelled on every roll.")),
    ("Storlek", _("Size. A dwarf has 0. The large hit harder, and are easier to hit.")),
    (
        "Avstånd",
        _(
            "Distance, from −10 (far away) to +10 (fills the view). Melee is 0, and so is about "
            "ten of your own lengths."
        ),
    ),
    ("Påverkande värde", _("A value, such as Storlek, that counts for or against on one roll.")),
    ("Effekt", _("How many more net successes one side has than the other.")),
    ("Kraft", _("The force of a hit, from 1 (a bruise) to 15 or more.")),
    ("Öppning, Strid", _("The first attack of a fight, and the rest of it.")),
    ("Undvika, Blockera, Avstyra", _("The three defences: dodge, block and turn aside.")),
    ("Dvärg, vätte, troll", _("The peoples under the mountain: dwarf, goblin and troll.")),
    (
        "Kropp, överkropp, mitt, underkropp",
        _("Places to aim at: the body, and its upper, middle and lower third."),
    ),
    (
        "Huvud, bröstkorg, arm, mage, underliv, ben",
        _("Head, chest, arm, belly, groin and leg."),
    ),
    (
        "Ansikte, hals, hjärta, hand, knä, fot, öga, öra, näsa, finger",
        _("Face, throat, heart, hand, knee, foot, eye, ear, nose and finger."),
    ),
)

GAME = Game(
    key=SYSTEM,
    name="Sisu",
    place=2,
    many_dice=True,
    blurb=_("Dwarves, vättar and trolls underground, where every effort has its price."),
    credit=_("Sisu is by Gabriel Forsén."),
    switches=Switches,
    options=_OPTIONS,
    glossary=_GLOSSARY,
    chapters=CHAPTERS,
    links=((_("The rules in figures"), "sisu_study"),),
    style="sisu.css",
    emblem="M2 20L9 5l4 8 3-4 6 11zM8 20v-2c0-3 4-3 4 0v2",
)
