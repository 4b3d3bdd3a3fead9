"""Parallel Worlds as the front page, the settings page and the glossary present it."""

from django.utils.functional import lazy
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from campaigns.games import Game, Option
from rulebook.pw import SYSTEM
from rulebook.pw.switches import Setting, Switches
from sheets.pw.reference import CHAPTERS, LINKS
from sheets.pw.worlds.start import PwWorlds
from sheets.pw.worlds.wording import setting_chip

_OPTIONS = (
    Option(
        "setting",
        _("World"),
        tuple((setting.value, lazy(setting_chip, SafeString)(setting)) for setting in Setting),
        _("Steers ideas, random characters, foes and the gear offered first."),
        at_start=True,
    ),
    Option(
        "rolled_kp",
        _("KP for new characters"),
        ((False, _("The same for all")), (True, _("Rolled with 1T"))),
        _("10 or 1T+6, unless you change the game's figures."),
    ),
    Option(
        "rolled_difficulty",
        _("Difficulties"),
        ((False, _("Fixed, 8 to 17")), (True, _("Rolled, 2T to 2T+9"))),
        _("Either can be picked for a single roll."),
    ),
    Option(
        "skills_keep_row",
        _("When a skill is bought"),
        ((False, _("All skills weaken")), (True, _("The first skills keep their bonus"))),
        _("The more skills a character has, the less each one gives."),
    ),
    Option(
        "wounds_on_death_roll",
        _("The death roll"),
        ((False, _("Has no wound penalty")), (True, _("Has −2 for Sårad"))),
        _("The author's text puts the penalty on all rolls."),
    ),
    Option(
        "shock_at_half",
        _("Shock roll after losing, in one attack"),
        ((False, _("More than half of full KP")), (True, _("Half or more"))),
    ),
    Option(
        "initiative_every_round",
        _("Initiative"),
        ((False, _("Once per fight")), (True, _("Every round"))),
    ),
    Option(
        "only_body_armour_hinders",
        _("Shield and helmet"),
        ((False, _("Hinder like other armour")), (True, _("Do not hinder"))),
    ),
    Option(
        "shots_meet_defence",
        _("A shot at a creature"),
        (
            (False, _("Meets the range's difficulty")),
            (True, _("Meets its defence value, if higher")),
        ),
    ),
)

_GLOSSARY = (
    ("T", _("A six-sided die. 2T+3 is two dice plus three.")),
    ("Rollformulär", _("The character sheet.")),
    ("Fysik", _("Strength, stamina and agility. Used in melee, and to survive.")),
    ("Intelligens", _("Reasoning, knowledge and a quick tongue.")),
    ("Motorik", _("A steady hand. Used to shoot, throw and pick locks.")),
    ("Närvaro", _("The senses, intuition and force of personality.")),
    ("KP", _("Kroppspoäng: how much harm somebody can take. At 0 they roll for their life.")),
    ("Skråma", _("Hurt, with 5 KP or fewer left: −1 on checks, attack, defence and initiative.")),
    ("Sårad", _("Badly hurt, with 2 KP or fewer left: −2 instead.")),
    (
        "ET",
        _(
            "Erfarenhetstärning, an experience die. Each gives one extra die per game night, and "
            "they buy levels and skills."
        ),
    ),
    (
        "Kreativt",
        _("The GM's reward for a good description: an extra die on the next attack or defence."),
    ),
    ("Förutsägbart", _("The GM's mark for a dull attack: the defender gets an extra die.")),
    (
        "Rutin, Lätt, Enkelt, Normalt, Knepigt, Svårt, Extremt, Vansinne, Glöm det, Omöjligt",
        _("The ten difficulties, from routine (8) to impossible (17). A check must be higher."),
    ),
)

GAME = Game(
    key=SYSTEM,
    name="Parallel Worlds",
    place=1,
    blurb=_("Two dice and any world, from the stone age to today."),
    credit=_("Parallel Worlds is by Tomas Arfert."),
    switches=Switches,
    options=_OPTIONS,
    glossary=_GLOSSARY,
    chapters=CHAPTERS,
    links=LINKS,
    style="pw.css",
    worlds=PwWorlds(),
    emblem="M9 6a6 6 0 110 12A6 6 0 019 6M15 6a6 6 0 110 12 6 6 0 010-12",
)
