"""PW-1: the wizard's 13 steps, each with a line of help."""

from dataclasses import asdict, replace

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Words
from rulebook.pw.house_rules import Figures
from sheets.wizard import Step


def under(step: Step, figures: Figures) -> Step:
    """The step with a table's figures in its help."""
    return replace(step, help=str(step.help) % asdict(figures))


def _text(number: int, key: str, title: Words, help_text: Words) -> Step:
    return Step(number, key, title, help_text, (key,))


# Takes the place of step 6 at a table where everybody has the same KP.
PORTRAIT = Step(
    6, "portrait", _("Portrait"), _("Pick a face for the table to know you by, or use a picture.")
)
STEPS = (
    _text(
        1, "name", _("Name"), _("Pick something that the others will enjoy shouting across a room.")
    ),
    Step(
        2,
        "appearance",
        _("Appearance, age, gender"),
        _("What does a stranger notice first? One or two details are enough."),
        ("appearance", "age", "gender"),
    ),
    _text(
        3,
        "identity",
        _("Identity"),
        _(
            "Who you are and what you do, in a few words. It gives +2 on rolls that it bears on "
            "directly, and +1 on those that it touches."
        ),
    ),
    Step(
        4,
        "skill",
        _("Skills"),
        _(
            "What you are unusually good at: take up to %(skills)s. The fewer you take, the more "
            "each is worth."
        ),
    ),
    Step(
        5,
        "attributes",
        _("Attributes"),
        _(
            "One of these four is added to every roll that you make. Each starts at 1 to "
            "%(highest_at_start)s."
        ),
    ),
    Step(
        6,
        "kp",
        _("Kroppspoäng"),
        _(
            "How much you can take. With %(skrama_at)s KP left you have a Skråma (−1), with "
            "%(sarad_at)s you are Sårad (−2), and at 0 you roll for your life."
        ),
    ),
    _text(
        7,
        "personality",
        _("Personality"),
        _("How would a friend describe you, and how would an enemy?"),
    ),
    _text(
        8,
        "motivation",
        _("Motivation"),
        _("What gets you out of bed and into danger? The GM will make use of it."),
    ),
    _text(
        9,
        "quirk",
        _("Quirk"),
        _(
            "A small habit that you can act out at the table, and that neither helps nor hurts "
            "much."
        ),
    ),
    _text(
        10, "quote", _("Quote"), _("A line that only you would say. It helps you find the voice.")
    ),
    _text(
        11,
        "background",
        _("Background"),
        _("Where you come from, in a sentence or two. Leave gaps to fill in play."),
    ),
    _text(
        12,
        "contact",
        _("Contact"),
        _("Somebody useful who would open the door to you. The GM has a say."),
    ),
    Step(
        13,
        "equipment",
        _("Equipment"),
        _("What you carry when the story begins. The GM has a say."),
        ("money",),
    ),
)
