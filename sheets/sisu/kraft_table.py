"""SI-16: our own Kraft table, which the author's text promises and never gives."""

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Words
from rulebook.sisu.character import Kind
from rulebook.sisu.kraft import TOP, line_key
from rulebook.sisu.switches import Switches

KINDS: dict[Kind, Words] = {
    Kind.CRUSHING: _("Crushing"),
    Kind.CUTTING: _("Cutting"),
    Kind.PIERCING: _("Piercing"),
}

# Kraft 1 to 15+, with the kinds in the order above.
_LINES = (
    (_("A bruise"), _("A scratch"), _("A small puncture")),
    (_("A throbbing lump"), _("A shallow cut"), _("A small hole that bleeds")),
    (_("Split skin and numbness"), _("A flesh wound"), _("A stab a finger deep")),
    (_("A bad sprain"), _("A gaping gash"), _("A stab into the muscle")),
    (_("A cracked bone"), _("Cut to the bone"), _("The point grates on bone")),
    (_("A clean break"), _("Sinews severed"), _("A deep stab that will not close")),
    (_("A break that juts out"), _("The edge bites into bone"), _("An artery opened")),
    (_("Splintered bone"), _("Bone hewn through"), _("Pierced to the hilt")),
    (_("Crushed, and bleeding within"), _("Laid wide open"), _("Run right through")),
    (_("Caved in"), _("Half hewn off"), _("Through bone and out again")),
    (_("Smashed past all mending"), _("Hanging by a shred"), _("A hole as wide as a fist")),
    (_("Flung away, broken"), _("Hewn clean off"), _("Spitted and lifted off the ground")),
    (_("Beaten to a pulp"), _("Cloven, with all behind it"), _("Nailed to the rock")),
    (_("Flattened against the rock"), _("Split from end to end"), _("Torn apart from within")),
    (
        _("Like a mushroom under a rockfall"),
        _("In two, and the floor is notched"),
        _("More hole than body"),
    ),
)


def our_line(kind: Kind, kraft: int) -> Words:
    return _LINES[min(kraft, TOP) - 1][list(Kind).index(kind)]


def line(kind: Kind, kraft: int, switches: Switches) -> str:
    """One cell of the table: the GM's own wording if there is one, or else the default."""
    return switches.kraft_lines.get(line_key(kind, kraft)) or str(our_line(kind, kraft))


def kraft_label(kraft: int) -> str:
    return f"{kraft}+" if kraft == TOP else str(kraft)
