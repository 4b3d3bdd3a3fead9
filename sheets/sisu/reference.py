"""The rules of Sisu at hand, in our own words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.rules import Chapter, Rule, Table
from rulebook.sisu.body import FINEST, PLACES
from rulebook.sisu.character import Kind
from rulebook.sisu.kraft import TOP
from rulebook.sisu.switches import Switches
from sheets.sisu.kraft_table import KINDS, kraft_label, line

_PLACES = Table(
    (_("Level"), _("Places")),
    [
        (level, ", ".join(place for place, path in PLACES.items() if len(path) == level))
        for level in range(1, FINEST + 1)
    ],
)


def _kraft_rows(switches: Switches) -> list[tuple[str, ...]]:
    return [
        (kraft_label(kraft), *(line(kind, kraft, switches) for kind in Kind))
        for kraft in range(1, TOP + 1)
    ]


_KRAFT = Table(("Kraft", *KINDS.values()), (), rows_for=_kraft_rows)

_CHARACTER = (
    Rule(
        "SI-1",
        _("The character"),
        _(
            "A character has a people, a Storlek, skills with an FV, and at least one tillstånd. "
            "A dwarf has Storlek 0, a vätte −2 to 0 and a troll any. FV is usually 4 to 7, and "
            "seldom above 9."
        ),
        _("There are no points to spend. Everybody starts with Fysiskt and Mentalt."),
    ),
    Rule(
        "SI-2",
        "Tillstånd",
        _(
            "A tillstånd is a grid with a die for each row. Boxes fill from the top, and you roll "
            "the die of the first row that has a free box."
        ),
        _(
            "Four rows are T2, T6, T10 and T20, and a shorter grid loses rows from the top. "
            "A full grid is a collapse: nothing can be rolled on it."
        ),
    ),
    Rule(
        "SI-3",
        _("Recovery"),
        _("The author's text does not say how strain goes away."),
        _("The GM frees any number of boxes, the last filled first."),
    ),
)
_ROLLING = (
    Rule(
        "SI-4",
        _("Staking"),
        _(
            "Pick a skill and a tillstånd that the GM accepts, and stake some dice. Each die at or "
            "under FV is a Framgång, and each over it a Motgång."
        ),
        _("Without a fitting skill FV is 2, which the GM can change. An attack needs no weapon."),
        terms=("sisu.fv",),
    ),
    Rule(
        "SI-5",
        _("Strain"),
        _(
            "Fill one box for each Motgång, and one for each die that shows its highest face. "
            "That is a fummel, and it can still be a Framgång."
        ),
        _("A T2 can fumble too. The die changes only after the roll."),
    ),
    Rule(
        "SI-6",
        _("Stake limit"),
        _("You can stake as many dice as the grid has columns."),
        _("The limit is on dice, so fummels can still fill more than a row."),
        switch=_("No limit, up to the 30 dice that Spelbordet can roll."),
    ),
    Rule(
        "SI-7",
        _("Net successes"),
        _(
            "Count the Framgångar, and take away your tidsmarker and your Ansträngningsgräns. "
            "A difficulty is usually below 5."
        ),
        _("As many net successes as the difficulty is enough. A cancelled success adds no strain."),
        terms=("sisu.limit",),
    ),
    Rule(
        "SI-8",
        _("Opposed rolls"),
        _(
            "Both stake and roll. Effekt is the difference in net successes. A påverkande värde, "
            "such as Storlek, can count for or against on any roll."
        ),
        _(
            "Each counts as at least 0, and on a tie nothing changes. The GM says when a "
            "påverkande värde counts, and it is added to the net successes."
        ),
        terms=("sisu.influence",),
    ),
)
_FIGHTING = (
    Rule(
        "SI-9",
        _("Phases"),
        _("Öppning is the first attack, and Strid is the rest."),
        _("In Öppning the GM can say that the target is unaware, and gets no defence."),
    ),
    Rule(
        "SI-10",
        "Tidsmarker",
        _(
            "There are no rounds. After a roll you take a tidsmark for each die, or half as many "
            "for a reflex. Time passes when everybody discards one. You may act while you hold "
            "some, but each cancels a success."
        ),
        _("They exist only in a fight, and do not count against the roll that earned them."),
        terms=("sisu.tokens",),
    ),
    Rule(
        "SI-11",
        _("Who strikes first"),
        _("Of the attacks declared at the same time, the highest stake goes first."),
        _("The GM orders equal stakes."),
    ),
    Rule(
        "SI-12",
        _("Defence"),
        _(
            "Undvika, Blockera or Avstyra answers one attack, and is a reflex. A won Undvika "
            "may cost the attacker momentum."
        ),
        _(
            "It is an opposed roll. Without a defence, Effekt is the attacker's net successes. "
            "For lost momentum the GM can give a tidsmark."
        ),
    ),
    Rule(
        "SI-13",
        pgettext_lazy("sisu", "Aim"),
        _("You aim at a place on one of five levels. Each lies within one on the level above."),
        _("The list of places is ours. You can also name your own, and say what holds it."),
        tables=(_PLACES,),
    ),
    Rule(
        "SI-14",
        _("Hitting"),
        _(
            "A level needs its number, less the target's Storlek and the Avstånd, and at least 1. "
            "With too few successes the hit steps out to a coarser place. It is never finer than "
            "the aim, or than the weapon allows. Avstånd is +10 when the target fills your view, "
            "0 at about ten of your own lengths, and −10 far away."
        ),
        _("Avstånd is 0 in melee. If level 1 is not reached, it is a miss."),
        _("Any Effekt above 0 hits at level 1."),
    ),
    Rule(
        "SI-15",
        _("Level 0"),
        _(
            "After a miss the GM may see who else is hit. Everybody in view gets 10 + Storlek + "
            "Avstånd numbers on a line, and 1 to 100 is rolled."
        ),
        _(
            "The attacker and the one who was missed are not on the line; the target of a weapon "
            "limited to level 0 is. Such a hit has an Effekt of at least 1."
        ),
    ),
    Rule(
        "SI-16",
        "Kraft",
        _("Kraft is Effekt plus the attacker's Storlek, less the target's."),
        _("Kraft 0 or less does no harm. The table is ours, and the GM can reword it."),
        tables=(_KRAFT,),
    ),
    Rule(
        "SI-17",
        _("Wounds"),
        _(
            "The GM decides the wound from Kraft, place and cover. It adds to the "
            "Ansträngningsgräns, which works as tidsmarker that never go. Or it incapacitates, "
            "maims or kills."
        ),
        _(
            "Our suggestion takes 2 from Kraft for cover and adds 2 for the head or heart. Half of "
            "that is the Ansträngningsgräns; 8 incapacitates or maims, and 12 kills."
        ),
    ),
)

CHAPTERS = (
    Chapter(_("The character"), _CHARACTER),
    Chapter(_("Rolling dice"), _ROLLING),
    Chapter(_("Fighting on tidsmarker"), _FIGHTING),
)
