"""PW-24 to PW-35 in our own words: melee, shooting and creatures."""

from django.utils.translation import gettext_lazy as _

from campaigns.rules import Chapter, Rule
from sheets.pw.reference import tables

MELEE = Chapter(
    _("Fight"),
    (
        Rule(
            "PW-24",
            _("Initiative"),
            _("1T + Fysik + the weapon's initiative, highest first. Those who tie roll again."),
            ruling=_(
                "Ranged and improvised weapons add nothing. A group of foes may share one roll. "
                "Whoever is down goes last, without a roll."
            ),
            switch=_("It is rolled once per fight, or every round."),
        ),
        Rule(
            "PW-25",
            _("A turn"),
            _(
                "Do one thing: attack, move, change position, or draw or stow something. Kneeling"
                " is free. A move is twice Fysik in metres, less load and hindrance."
            ),
            ruling=_(
                "An attack with a weapon that is not in hand gets a warning, which the GM can pass."
                " Fists and improvised weapons need no drawing, but leave nothing in hand."
            ),
            terms=("pw.load",),
        ),
        Rule(
            "PW-26",
            _("Armour"),
            _(
                "Body armour, shield and helmet add up, and make the wearer harder to hit without"
                " lessening damage. The same sum hinders: half of it on attacks, and all of it on"
                " moves and on Fysik checks that take agility. A bulletproof vest and magic "
                "armour do not hinder."
            ),
            ruling=_("What does not hinder does not slow a move either."),
            switch=_("Shield and helmet hinder, or do not."),
            terms=(
                "pw.armour",
                "pw.hindrance",
            ),
        ),
        Rule(
            "PW-27",
            _("Melee"),
            _(
                "The attacker adds Fysik, identity, skill and weapon to 2T, less half the "
                "hindrance and any load, and +2 if the target is unaware. The defender adds "
                "Fysik, identity, skill and armour. A higher attack hits, for 1T + the weapon's "
                "damage. Cramped places favour short weapons. An improvised one has ±0 to hit and"
                " +1 damage."
            ),
            terms=(
                "pw.weapon",
                "pw.unaware",
            ),
        ),
        Rule(
            "PW-28",
            _("Outnumbered"),
            _(
                "Defence in melee is −2 against two, −3 against three and −4 against four, which "
                "is as many as can reach."
            ),
            ruling=_(
                "A fifth gets a warning, and the penalty stays −4. A group that is played with one "
                "tap counts as a whole from its first blow."
            ),
            terms=("pw.outnumbered",),
        ),
        Rule(
            "PW-29",
            _("Fleeing"),
            _(
                "Whoever turns and runs takes a free attack, with no help from a shield. Backing "
                "out takes the turn and an initiative roll, and a quick opponent may catch up "
                "next round."
            ),
            ruling=_("Backing out must beat a new initiative roll by each opponent in contact."),
        ),
    ),
)

SHOOTING = Chapter(
    _("Shooting"),
    (
        Rule(
            "PW-30",
            _("Ranged attacks"),
            _(
                "Roll as in melee, with Motorik. The difficulty is 2T+2 within the short range "
                "and 2T+4 out to the longest. Closer than 2 m, as in melee, only handguns work. "
                "Against firearms, only armour that stops bullets counts."
            ),
            ruling=_(
                "An unaware target gives +2 here too. The target's wounds make no difference."
            ),
            tables=(tables.CONDITIONS,),
            terms=(
                "pw.range.short",
                "pw.range.normal",
                "pw.cover",
                "pw.kneeling",
                "pw.lying",
                "pw.small",
                "pw.large",
                "pw.moving",
                "pw.darkness",
                "pw.fog",
                "pw.blinded",
            ),
        ),
        Rule(
            "PW-31",
            _("Automatic weapons"),
            _(
                "More bullets can hit, but the weapon is harder to hold on target. Each bullet "
                "has its own damage roll. Several targets must be within 45° of each other."
            ),
            ruling=_(
                "The +3 for several targets replaces the burst's +1. A weapon fires what it has "
                "left, and no more bullets hit than were fired."
            ),
            tables=(tables.FIRE,),
            terms=("pw.recoil",),
        ),
        Rule(
            "PW-32",
            _("Double barrels"),
            _(
                "Both barrels can go at one target, on one attack roll and with damage for each. "
                "Two targets take two rounds."
            ),
        ),
        Rule(
            "PW-33",
            _("Rate and reloading"),
            _(
                "A rate of 1/3 is one shot every third round, reloading included. Changing a "
                "magazine takes two rounds. By hand, two cartridges go in a round, in a pistol too."
            ),
            ruling=_(
                "Muzzle-loaders reload by the table's rate, which is a round quicker than the text "
                "says. An automatic weapon cannot be topped up by hand."
            ),
        ),
        Rule(
            "PW-34",
            _("Explosives"),
            _("Full damage within the radius, and half out to twice as far."),
            ruling=_(
                "The throw is aimed at a spot, so armour does not count. Damage is rolled for "
                "each victim. After a miss, the GM says who is in reach."
            ),
            terms=("pw.blast",),
        ),
    ),
)

CREATURES = Chapter(
    _("Creatures"),
    (
        Rule(
            "PW-35",
            _("Animals and monsters"),
            _(
                "A creature has KP, a defence value, traits, and one or more attacks with an "
                "attack and a damage value. It adds those values to its dice in place of "
                "attributes and gear."
            ),
            ruling=_(
                "Its initiative adds its best attack value, and it has no armour against "
                "missiles, unless the GM says otherwise. Wounds, shock and being outnumbered "
                "apply to it."
            ),
            switch=_(
                "A shot meets the range's difficulty, or the defence value if that is higher."
            ),
            terms=(
                "pw.creature",
                "pw.creature.defence",
                "pw.creature.initiative",
            ),
        ),
    ),
)
