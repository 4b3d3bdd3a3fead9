"""D6-1: die codes, as they are read, written, added and improved."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic_core import CoreSchema, core_schema

from rulebook.events import Refusal
from rulebook.schema import Unfit, gettext_noop
from rulebook.text import plain_signs

MAX_DICE = 30
MAX_PIPS = 30
PIPS_IN_A_DIE = 3

_CODE = re.compile(r"\+? ?(\d{1,99}) ?[td]6?(?: ?\+ ?(\d{1,99}))?|\+ ?(\d{1,99})|0", re.ASCII)


def _as_text(kind: type, read: Callable[[str], object]) -> CoreSchema:
    """In a file, a code is its text."""

    def validate(value: object) -> object:
        if isinstance(value, kind):
            return value
        try:
            return read(str(value))
        except Refusal as refusal:
            if refusal.reason.kind == "d6.code.too_large":
                most = f"{MAX_DICE}T+{MAX_PIPS}"
                raise Unfit(gettext_noop("should be at most %(most)s"), most=most) from None
            raise Unfit(gettext_noop('should be a die code such as "3T+1"')) from None

    text = core_schema.plain_serializer_function_ser_schema(str)
    return core_schema.no_info_plain_validator_function(validate, serialization=text)


@dataclass(frozen=True, slots=True)
class Code:
    dice: int = 0
    pips: int = 0

    def __str__(self) -> str:
        if not self.pips:
            return f"{self.dice}T"
        pips = f"+{self.pips}" if self.pips > 0 else f"−{-self.pips}"
        return f"{self.dice}T{pips}" if self.dice else pips

    def __bool__(self) -> bool:
        return bool(self.dice or self.pips)

    def __add__(self, other: "Code") -> "Code":
        """For a roll, dice and pips just add."""
        return Code(self.dice + other.dice, self.pips + other.pips)

    @property
    def size(self) -> int:
        """In pips, as a character is built and improved."""
        return self.dice * PIPS_IN_A_DIE + self.pips

    @classmethod
    def of_size(cls, size: int) -> "Code":
        return cls(*divmod(max(0, size), PIPS_IN_A_DIE))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return _as_text(cls, read_code)


@dataclass(frozen=True, slots=True)
class Damage:
    """D6-6: a code that starts with + is added to the strength of whoever strikes."""

    code: Code = Code()
    added: bool = True

    def __str__(self) -> str:
        return (
            f"+{self.code}" if self.added and (self.code.dice or not self.code) else str(self.code)
        )

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return _as_text(cls, read_damage)


@dataclass(frozen=True, slots=True)
class Modifier:
    """D6-20: a code that is added to a roll, or with a minus in front is taken off it whole."""

    code: Code = Code()
    sign: int = 1

    def __str__(self) -> str:
        return ("+" if self.sign > 0 else "−") + str(self.code).removeprefix("+")

    def times(self, count: int) -> "Modifier":
        return Modifier(Code(self.code.dice * count, self.code.pips * count), self.sign)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return _as_text(cls, read_modifier)


@lru_cache(maxsize=1024)
def read_code(text: str) -> Code:
    """Reads 3T+1, 3D+1, 3T6+1 and 3d6 + 1 alike, and +2 for pips alone."""
    match = _CODE.fullmatch(" ".join(plain_signs(text).lower().split()))
    if not match:
        raise Refusal("d6.code.unreadable")
    code = Code(int(match[1] or 0), int(match[2] or match[3] or 0))
    if code.dice > MAX_DICE or code.pips > MAX_PIPS:
        raise Refusal("d6.code.too_large", dice=MAX_DICE, pips=MAX_PIPS)
    return code


def read_damage(text: str) -> Damage:
    return Damage(read_code(text), plain_signs(text).lstrip().startswith("+"))


def read_built(text: str) -> Code:
    """D6-1: in an attribute or a skill three pips make a die, so 2T+3 is 3T."""
    return read_code(str(Code.of_size(read_code(text).size)))


def read_modifier(text: str) -> Modifier:
    """Reads +1T, −2 and −1T+1. Without a sign it is a plus."""
    text = plain_signs(text).strip()
    if text.startswith("-"):
        return Modifier(read_code(f"+{text[1:]}"), -1)
    return Modifier(read_code(f"+{text.removeprefix('+')}"))
