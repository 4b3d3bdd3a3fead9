"""PW-1 to PW-12 in our own words: the character, checks and experience."""

from django.utils.translation import gettext_lazy as _

from campaigns.rules import Chapter, Rule
from sheets.pw.reference import tables

CHARACTER = Chapter(
    _("The character"),
    (
        Rule(
            "PW-1",
            _("The 13 steps"),
            _(
                "Name, looks, identity, skills, attributes and KP come first; then personality, "
                "motivation, quirk, quote, background, contact and equipment. The GM has a say on"
                " skills, contact and equipment."
            ),
            ruling=_(
                "Name, identity, attributes and KP are enough to start playing, also before the "
                "GM has approved."
            ),
        ),
        Rule(
            "PW-2",
            _("Skills"),
            _(
                "A new character has up to three. With the GM's consent one can be innate; it "
                "works like any other, but cannot normally be bought later."
            ),
        ),
        Rule(
            "PW-3",
            _("Attributes"),
            _(
                "Fysik, Intelligens, Motorik and Närvaro start at 1 to 6, from four dice or from "
                "16 points. None ever passes 10."
            ),
            ruling=_(
                "Unspent points get a warning. The dice may be rolled again, and the GM is told."
            ),
            terms=("pw.attribute",),
        ),
        Rule(
            "PW-4",
            _("Kroppspoäng"),
            _("A character has 10 KP. The GM's own people have as many as the GM likes."),
            switch=_("KP can be rolled as 1T+6."),
        ),
    ),
)

CHECKS = Chapter(
    _("Checks"),
    (
        Rule(
            "PW-5",
            _("A check"),
            _(
                "Add an attribute and any modifiers to 2T. The total must be above the "
                "difficulty; a tie fails."
            ),
            switch=_("The difficulty is fixed or rolled. Either can be picked for one roll."),
            tables=(tables.DIFFICULTIES,),
            terms=("pw.difficulty",),
        ),
        Rule(
            "PW-6",
            _("Identity and skill"),
            _(
                "They help when the GM agrees that they bear on the task. A skill is worth more "
                "the fewer one has."
            ),
            ruling=_("Identity adds to one skill. Two skills never add up."),
            switch=_("A bought skill lowers the others, or the first skills keep their bonus."),
            tables=(tables.KNOWHOW,),
            terms=(
                "pw.identity",
                "pw.skill",
            ),
        ),
        Rule(
            "PW-7",
            _("Against somebody"),
            _("The opponent rolls a check of their own, and that total is the difficulty."),
        ),
        Rule(
            "PW-8",
            _("Fumbles"),
            _(
                "If every die of a check or an attack shows 1, one more is rolled. Another 1 is a"
                " fumble."
            ),
            ruling=_(
                "A fumble fails whatever the total. Foes can fumble, and so can whoever resists "
                "poison or a spell. Defence, difficulties, death rolls and rolls for air cannot."
            ),
        ),
        Rule(
            "PW-9",
            _("Extra dice"),
            _(
                "An ET, a creative attack or defence, and the defence against a predictable "
                "attack each add a die to the total."
            ),
            ruling=_("They stack, but a roll takes at most one ET."),
        ),
    ),
)

EXPERIENCE = Chapter(
    _("Experience"),
    (
        Rule(
            "PW-10",
            _("Gaining ET"),
            _("Each game night that a character takes part in gives one ET, up to seven."),
            ruling=_("An eighth waits until some are spent. Only one can wait."),
        ),
        Rule(
            "PW-11",
            _("Using ET"),
            _(
                "Every ET held gives one extra die per game night without being spent, on any "
                "roll of 2T: the death roll too. A new one counts from the next night."
            ),
            ruling=_(
                "After spending, the uses left are at most the ET still held. With an ET, a death "
                "roll or a no-air roll fails outright only if all three dice show 1."
            ),
        ),
        Rule(
            "PW-12",
            _("Spending ET"),
            _(
                "Raising an attribute to 5 or less costs 4 ET, and to 6 or more costs 7. A new "
                "skill takes the GM's consent, and the GM sets its price."
            ),
            ruling=_("The price of a skill is 4 ET unless the GM changes it."),
        ),
    ),
)
