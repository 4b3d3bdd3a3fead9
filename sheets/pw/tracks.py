"""The KP track, as checkboxes on a sheet and as one drawing where many are shown at once."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.safestring import SafeString

from rulebook.pw.character import Kp
from rulebook.pw.house_rules import USUAL, Figures
from rulebook.pw.wounds import Wound, wound
from rulebook.text import signed
from sheets.drawn import drawn

# Above this, KP is a number with − and +.
MOST_BOXES = 20
_TONES = {Wound.NONE: "", Wound.SKRAMA: "warn", Wound.SARAD: "bad"}
_PITCH, _SIDE = 20, 16
# One pen cross, which leaves the pen at the next box. static/controls.js repeats it too.
_CROSS = "m4 3l12 14m0-13l-12 12m16-16"
# A KP lost to a subduing blow is ringed, and a cross in it would say that it is a wound.
_RING = "M{} 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0"


@dataclass(frozen=True)
class Box:
    number: int
    left: int
    marked: bool
    tone: str
    # Written under the box at which a wound begins.
    threshold: str
    subdued: bool = False


@lru_cache(maxsize=512)
def boxes(kp: Kp, figures: Figures = USUAL) -> tuple[Box, ...]:
    if kp.max > MOST_BOXES:
        return ()
    found, before = [], Wound.NONE
    for number in range(1, kp.max + 1):
        level = wound(Kp(kp.max, number), figures)
        threshold = f"{level.label} {signed(level.penalty)}" if level is not before else ""
        threshold = "0 KP" if number == kp.max else threshold
        marked, subdued = number <= kp.lost, kp.lost - kp.subdued < number <= kp.lost
        found.append(Box(number, kp.max - number, marked, _TONES[level], threshold, subdued))
        before = level
    return tuple(found)


@lru_cache(maxsize=512)
def drawing(kp: Kp, figures: Figures = USUAL) -> SafeString:
    if kp.max > MOST_BOXES:
        return SafeString()
    outlines = dict.fromkeys(_TONES.values(), "")
    for box in boxes(kp, figures):
        outlines[box.tone] += f"M{box.number * _PITCH - 18} 2h{_SIDE}v{_SIDE}h-{_SIDE}z"
    rings = (_RING.format(box.number * _PITCH - 15) for box in boxes(kp, figures) if box.subdued)
    context = {
        "width": kp.max * _PITCH,
        "outlines": outlines.items(),
        "cross": _CROSS,
        "ink": _CROSS * (kp.lost - kp.subdued) + "".join(rings),
    }
    return drawn("sheets/pw/track.svg", context)
