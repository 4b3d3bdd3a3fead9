"""The parts of the body in words."""

from django.utils.translation import get_language, pgettext_lazy

from campaigns.phrases import Words
from rulebook.d6.body import LEGS, Part

NAMES: dict[Part, Words] = {
    Part.HEAD: pgettext_lazy("body part", "Head"),
    Part.BODY: pgettext_lazy("body part", "Body"),
    Part.RIGHT_ARM: pgettext_lazy("body part", "Right arm"),
    Part.LEFT_ARM: pgettext_lazy("body part", "Left arm"),
    Part.RIGHT_LEG: pgettext_lazy("body part", "Right leg"),
    Part.LEFT_LEG: pgettext_lazy("body part", "Left leg"),
}
IN_A_SENTENCE: dict[Part, Words] = {
    Part.HEAD: pgettext_lazy("in a sentence", "head"),
    Part.BODY: pgettext_lazy("in a sentence", "body"),
    Part.RIGHT_ARM: pgettext_lazy("in a sentence", "right arm"),
    Part.LEFT_ARM: pgettext_lazy("in a sentence", "left arm"),
    Part.RIGHT_LEG: pgettext_lazy("in a sentence", "right leg"),
    Part.LEFT_LEG: pgettext_lazy("in a sentence", "left leg"),
}
_GENERAL = pgettext_lazy("body part", "Head and body")


def ladder_name(part: Part) -> Words:
    return NAMES[part] if part.is_limb else _GENERAL


def listed(parts: tuple[Part, ...]) -> str:
    return ", ".join(str(NAMES[part]).lower() for part in parts)


def agreeing(word: str, part: Part) -> str:
    """In a Swedish sentence a leg is Skadat and Obrukbart, where an arm is Skadad and Obrukbar."""
    if part in LEGS and (get_language() or "").startswith("sv"):
        return f"{word.rstrip('d')}t"
    return word
