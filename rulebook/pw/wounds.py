"""PW-13: the wound that follows from the KP left."""

from enum import Enum

from rulebook.pw.character import Kp
from rulebook.pw.house_rules import USUAL, Figures


class Wound(Enum):
    NONE = ("", 0)
    SKRAMA = ("Skråma", -1)
    SARAD = ("Sårad", -2)

    def __init__(self, label: str, penalty: int) -> None:
        self.label, self.penalty = label, penalty


def wound(kp: Kp, figures: Figures = USUAL) -> Wound:
    """Somebody who has lost no KP has no wound, however few they have."""
    if not kp.lost or kp.left > figures.skrama_at:
        return Wound.NONE
    return Wound.SARAD if kp.left <= figures.sarad_at else Wound.SKRAMA
