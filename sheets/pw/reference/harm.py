"""PW-13 to PW-23 in our own words: harm, hazards and magic."""

from django.utils.translation import gettext_lazy as _

from campaigns.rules import Chapter, Rule
from sheets.pw.reference import tables

HARM = Chapter(
    _("Harm"),
    (
        Rule(
            "PW-13",
            _("Wounds"),
            _("Down to 5 KP is a Skråma, with −1. Down to 2 KP is Sårad, with −2 instead."),
            ruling=_(
                "Somebody who has lost nothing has no penalty. It goes on checks, attack, defence"
                " and initiative, but not on damage or shock rolls, although the text says "
                "all rolls."
            ),
            switch=_("The death roll has no penalty, or −2."),
            terms=("pw.wound",),
        ),
        Rule(
            "PW-14",
            _("At 0 KP"),
            _(
                "Roll 2T + Fysik. From 10 up the character is unconscious for 2T hours; anything "
                "less, or two ones, is death. A good plea may earn one more die from the GM: on 3"
                " or more the character lives, with a lasting injury."
            ),
            ruling=_(
                "The plea is open after two ones too. New damage at 0 KP means a new roll. A "
                "player's character is dead only when the GM confirms it, and a creature at 0 KP "
                "is simply out."
            ),
        ),
        Rule(
            "PW-15",
            _("Shock"),
            _(
                "One attack that takes more than half of full KP calls for 1T. On a 1 the victim "
                "is out for an hour, or until first aid."
            ),
            ruling=_(
                "All the bullets of an attack count as one blow. There is no shock roll at 0 KP."
            ),
            switch=_("Exactly half can be enough."),
        ),
        Rule(
            "PW-16",
            _("Subduing"),
            _(
                "A blow meant to subdue does half damage, rounded up. If it takes the last KP "
                "there is no death roll: the victim is out for 1T×10 minutes, and wakes with half"
                " of the subdued KP back."
            ),
            ruling=_("Only KP that were really lost count, and shock goes by the halved damage."),
        ),
        Rule(
            "PW-17",
            _("Healing"),
            _("KP come back one at a time, as fast as the care allows."),
            ruling=_("Days and hours left over count on while the care stays the same."),
            tables=(tables.HEALING,),
        ),
    ),
)

HAZARDS = Chapter(
    _("Hazards and magic"),
    (
        Rule(
            "PW-18",
            _("Fire"),
            _("Until it is put out, a torch takes 1 KP a round, and being all aflame takes 5."),
        ),
        Rule(
            "PW-19",
            _("No air"),
            _(
                "Two minutes pass freely. Minutes 3 to 6 each take a roll of 2T + Fysik, where "
                "less than 10, or two ones, is death. Nobody lives through minute 7."
            ),
        ),
        Rule(
            "PW-20",
            _("Falls"),
            _("The height gives the damage, and armour is no help."),
            ruling=_("Damage is never below 0. Heights round to whole metres."),
            tables=(tables.FALLS,),
            terms=(
                "pw.fall",
                "pw.never_negative",
            ),
        ),
        Rule(
            "PW-21",
            _("Poison"),
            _(
                "The poison rolls 2T + its strength, from 1 to 6. It works unless the victim "
                "rolls higher on Fysik."
            ),
            terms=("pw.poison",),
        ),
        Rule(
            "PW-22",
            _("Spells"),
            _(
                "Magic is the GM's. A spell rolls 2T + its strength, usually 5, and is resisted "
                "by a Närvaro roll that is at least as high. A willing target does not roll."
            ),
            ruling=_(
                "A curse lasts until it is lifted. Magic items and elixirs are gear with a text "
                "and, if the GM likes, modifiers."
            ),
            tables=(tables.SPELLS,),
            terms=(
                "pw.bonus",
                "pw.spell",
            ),
        ),
        Rule(
            "PW-23",
            _("Objects"),
            _(
                "In melee a door or a lock is hit without a roll. It breaks when its "
                "konstruktionspoäng reach 0."
            ),
            ruling=_("A shot at an object is an ordinary ranged attack."),
        ),
    ),
)
