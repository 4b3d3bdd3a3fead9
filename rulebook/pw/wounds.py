"""PW-13: the wound that follows from the KP left."""

from enum import Enum

from rulebook.pw.character import Kp

SKRAMA_AT = 5
SARAD_AT = 2


class Wound(Enum):
    NONE = ("", 0)
    SKRAMA = ("Skråma", -1)
    SARAD = ("Sårad", -2)

    def __init__(self, label: str, penalty: int) -> None:
        self.label, self.penalty = label, penalty


def wound(kp: Kp) -> Wound:
    """Somebody who has lost no KP has no wound, however few they have."""
    if not kp.lost or kp.left > SKRAMA_AT:
        return Wound.NONE
    return Wound.SARAD if kp.left <= SARAD_AT else Wound.SKRAMA
