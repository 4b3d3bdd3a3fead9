"""The rules of D6 Fantasy at hand, in our own words."""

from django.utils.translation import gettext_lazy as _

from campaigns.rules import Chapter, Rule, Table
from rulebook.d6.body import LIMBS
from rulebook.d6.recovery import DAY, NEEDED, PERIODS
from rulebook.d6.switches import Switches

WOUND_TABLE = Table(
    (_("Damage − Tålighet"), _("Head or body"), _("Arm or leg")),
    (
        ("≤ 0", "Skråma", "Skråma"),
        ("1–5", "Omtöcknad", "Omtöcknad"),
        ("6–10", "Skadad", "Skadad"),
        ("11–15", "Utslagen", "Obrukbar"),
        ("16–20", "Döende", "Sargad"),
        ("21+", "Död", "Förstörd"),
    ),
)

_BASE = (
    Rule(
        "D6-1",
        _("Die codes"),
        _(
            "3T+1 is three dice and one pip. Three pips make a die when a character is built or "
            "improved. In a roll, dice and pips just add."
        ),
    ),
    Rule(
        "D6-2",
        _("A character"),
        _(
            "Share 18T among the attributes, 1T to 5T in each (Magi may be 0), and 7T among "
            "skills, at most 3T above their attribute. Start with Förflyttning 10, 5 character "
            "points and 1 fate point."
        ),
        _(
            "Tålighet starts equal to Fysik. An untrained skill rolls its attribute. A pip costs "
            "as many character points as the skill has dice, twice that under Magi, and ten "
            "times that for an attribute or Tålighet. Skills rise with their attribute."
        ),
        terms=("d6.ability",),
    ),
    Rule(
        "D6-3",
        _("The wild die and points"),
        _(
            "One die of every roll is wild. A 6 counts and is rolled again, as often as it comes. "
            "A first 1 takes away itself and the highest other die."
        ),
        _(
            "Time, dying, bleeding and place have no wild die. A character point adds a die that "
            "rolls again on 6 and is never taken away. A fate point doubles one's own code, pips "
            "too, before penalties; never a weapon's or armour's. A character point can also be "
            "added after the roll, until one rolls again."
        ),
        _("A 1 can count and bring a complication instead, or there can be no wild die."),
        terms=("d6.fate",),
    ),
    Rule(
        "D6-4",
        _("Difficulty"),
        _("A total that equals the difficulty is enough."),
        _("The figures are ours. A roll that penalties bring below 1T fails."),
        _("The figures for normalt and ganska svårt."),
        tables=[Table((_("Difficulty"), _("At least")), tuple(Switches().difficulties.items()))],
    ),
    Rule(
        "D6-5",
        _("A round"),
        _(
            "Initiative is a Skarpsinne roll. Each action beyond the first costs 1T on all of "
            "them. An attack must meet 10, or the target's defence roll, which gets +10 if the "
            "target does nothing else. Point blank is −5, medium range +5 and long range +10. "
            "Somebody on the ground is 6 easier to hit up to short range, and 6 harder beyond. "
            "Getting up is an action."
        ),
        _(
            "Initiative is rolled every round, and ties roll again. A defence roll uses a chosen "
            "skill, or Smidighet with both legs, and counts as an action for the whole round once "
            "it is rolled. Whoever cannot act, or has no dice or limbs left for it, makes none. "
            "The fallen get up on their turn, as one action more. The GM can let a foe give up "
            "or flee at any time."
        ),
        _("Melee can count as point blank, as the book has it."),
        terms=("d6.actions", "d6.range", "d6.full_defence", "d6.prone"),
    ),
    Rule(
        "D6-6",
        _("Damage and armour"),
        _(
            "A damage code that starts with + is added to half the dice of Fysik or Lyfta, "
            "whichever has more, rounded up. Armour and shields add to Tålighet on the parts "
            "that they cover."
        ),
        _(
            "One shield counts, as long as its bearer can fight and its arm is neither unusable "
            "nor holding the weapon. What each piece covers is our choice."
        ),
        terms=("d6.weapon", "d6.strength", "d6.armour"),
    ),
)

_WOUNDS = (
    Rule(
        "D6-7",
        _("Damage against Tålighet"),
        _("Roll both, and look up by how much the damage wins."),
        _("Penalties never lessen damage, Tålighet or initiative. Damage below 1T is its pips."),
        tables=[WOUND_TABLE],
        terms=("d6.toughness",),
    ),
    Rule(
        "D6-8",
        _("The ladder"),
        "Skadad → Allvarligt skadad → Utslagen → Döende → Död.",
        _("From 6 up, a wound gives the worse of the level rolled and one step past the present."),
        _("Omtöcknad can move somebody who is already wounded one step."),
    ),
    Rule(
        "D6-9",
        "Omtöcknad",
        _("Stunned: −1T this round and the next."),
        _("It adds to a wound's penalty. A second one makes it last longer, but does not add."),
        terms=("d6.stunned",),
    ),
    Rule(
        "D6-10",
        "Skadad, Allvarligt skadad",
        _(
            "The rest of the round is lost, and it takes a Tålighet roll to stay standing: "
            "normalt, or ganska svårt when Allvarligt skadad. Until healed, −1T or −2T goes on "
            "every action that the wound could affect."
        ),
        _("That roll is made without armour. Whoever falls is on the ground (D6-5)."),
        terms=("d6.wound",),
    ),
    Rule(
        "D6-11",
        "Utslagen",
        _(
            "Unconscious for 1T×10 minutes, or until Första hjälpen meets normalt. After that, "
            "only able to stagger or crawl."
        ),
        _("That is −3T and Förflyttning 2. An attack gets a warning."),
    ),
    Rule(
        "D6-12",
        "Döende",
        _(
            "Unconscious until a physician has helped. Roll 2T at the end of every round: a total "
            "lower than the rounds spent dying is death. Första hjälpen that meets ganska svårt "
            "stops the rolls, but a physician is still needed soon."
        ),
        _(
            "Soon is two hours, and the round of the wound is the first. After the physician, "
            "it is as Utslagen until healed. A player's character is dead only once the GM "
            "confirms it."
        ),
    ),
)

_PARTS = (
    Rule(
        "D6-13",
        _("Where a blow lands"),
        _("The wound rules do not say."),
        _(
            "Roll 1T: 1 is the head, 2–4 the body, 5 an arm and 6 a leg, the left on an odd "
            "second die. Aiming is +5 to the difficulty, and the GM can always pick."
        ),
        _("It can always be the body."),
        terms=("d6.aiming",),
    ),
    Rule(
        "D6-14",
        _("Head, arms and legs"),
        _(
            "The head takes 1T more damage and shares the body's ladder. Each arm and leg has its "
            "own, and takes 1T less from fists, wooden weapons and the like."
        ),
        terms=("d6.part.head", "d6.blunt"),
    ),
    Rule(
        "D6-15",
        _("A hurt limb"),
        _(
            "Its penalty goes on actions that use it, on top of the general one. A leg also costs "
            "2 of Förflyttning, or 5 when Allvarligt skadad. From Obrukbar on it cannot be used."
        ),
        _(
            "Two limbs in use both count. A weapon is in the right hand unless the sheet says "
            "otherwise. With a leg unusable, nobody walks unaided. A limb's own Skadad causes no "
            "fall and no lost round."
        ),
        terms=[f"d6.part.{limb}" for limb in LIMBS],
    ),
    Rule(
        "D6-16",
        _("A limb that becomes Obrukbar"),
        _("The character takes one general wound. Later harm to that limb gives no more."),
        _("It counts as a result of 6–10, and going straight past Obrukbar gives it too."),
    ),
    Rule(
        "D6-17",
        _("Bleeding"),
        _(
            "A Förstörd limb bleeds, and a Sargad one if the GM says so. Roll 3T for it at the "
            "end of every round: a total lower than the rounds it has bled moves the general "
            "ladder one step, as far as Döende. Första hjälpen that meets normalt stops it. A "
            "Förstörd limb must be amputated, and a Sargad one needs a physician soon."
        ),
        _("Soon is two hours, and the round in which the bleeding starts is the first."),
    ),
    Rule(
        "D6-18",
        _("Healing"),
        _("The wound rules do not say."),
        _(
            "Once a day, Första hjälpen can lower one ladder one step: on 15 for Skadad and "
            "Allvarligt skadad, 20 for Utslagen and 25 for Döende. A Förstörd limb does not heal. "
            "First aid takes both arms, and is −2T with only one. A ladder also heals by itself: "
            "after the time below, a Fysik roll lowers it a step, and a wild 1 raises it. That "
            "roll is −1T for whoever did not rest, and +1T after twice the time. The GM can set "
            "any level by hand."
        ),
        tables=[
            Table(
                (_("Level"), _("Days of rest"), _("At least")),
                tuple(
                    (level.label(), minutes // DAY, NEEDED[level])
                    for level, minutes in PERIODS.items()
                ),
            )
        ],
        terms=("d6.one_handed", "d6.no_arms", "d6.active", "d6.long_rest"),
    ),
)

_MORE = (
    Rule(
        "D6-19",
        _("Specialisations"),
        _(
            "A specialisation adds to a skill in one narrow use. One skill die buys three dice of "
            "them, at most 3T in each. Later a pip costs half the whole code's dice, rounded up."
        ),
        _("A weapon or spell uses one that is part of its name, as Svärd is of Långsvärd."),
    ),
    Rule(
        "D6-20",
        _("Advantages, disadvantages, abilities"),
        _(
            "Each rank of an advantage or special ability costs skill dice, and disadvantages "
            "give up to 10T. Later an advantage costs 5 character points times its new rank, and "
            "a special ability 5 times the sum of its cost and present rank. Losing a rank of a "
            "disadvantage costs 10."
        ),
        _(
            "A modifier counts once for each rank. One on an attribute also goes on its skills. "
            "After approval, only the GM adds a trait. The traits on offer are ours."
        ),
        terms=("d6.trait",),
    ),
    Rule(
        "D6-21",
        _("Spells and miracles"),
        _(
            "Casting is an action: the spell's skill must meet its difficulty, which is 5 higher "
            "for whoever lacks that skill. Armour helps against its damage."
        ),
        _(
            "In a fight, the same roll must also meet what an attack at that range would. "
            "Trolldom stands in for any skill of magic, but not for those of miracles. Effects "
            "other than damage are the GM's to apply. The spells on offer are ours."
        ),
    ),
)

CHAPTERS = (
    Chapter(_("The base game"), _BASE),
    Chapter(_("Wounds"), _WOUNDS),
    Chapter(_("Parts of the body"), _PARTS),
    Chapter(_("Beyond attributes and skills"), _MORE),
)
