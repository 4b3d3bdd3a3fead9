"""Frozen dataclasses to and from JSON, with the size limits that every game shares."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, StringConstraints, TypeAdapter, ValidationError

T = TypeVar("T")
Json = dict[str, Any]

NAME_LENGTH = 80
LINE_LENGTH = 500
TEXT_LENGTH = 10_000
LIST_LENGTH = 100


def _number_as_text(value: object) -> object:
    """Accepts a number where a text is wanted, as in "age": 34."""
    return str(value) if type(value) is int else value


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise Unfit(gettext_noop("should be a whole number"))
    return value


_NO_NUL = r"^[^\x00]*$"
_loose = BeforeValidator(_number_as_text)
Name = Annotated[str, StringConstraints(max_length=NAME_LENGTH, pattern=_NO_NUL), _loose]
Title = Annotated[str, StringConstraints(min_length=1, max_length=NAME_LENGTH, pattern=_NO_NUL)]
Line = Annotated[str, StringConstraints(max_length=LINE_LENGTH, pattern=_NO_NUL), _loose]
Text = Annotated[str, StringConstraints(max_length=TEXT_LENGTH, pattern=_NO_NUL), _loose]
WHOLE = BeforeValidator(_no_boolean)
SHORT_LIST = Field(max_length=LIST_LENGTH)


class Malformed(Exception):
    """Data that does not fit its type. `key` is the path to the fault, such as kp.max."""

    def __init__(self, key: str, wording: str, /, **facts: object) -> None:
        # A file can hold half a letter, which could be neither printed nor sent.
        self.key = key[:LINE_LENGTH].encode(errors="replace").decode()
        # Kept apart, so that a page can translate the wording before the facts go in.
        self.wording, self.facts = wording, facts
        self.problem = wording % facts if facts else wording
        super().__init__(f"{self.key}: {self.problem}" if key else self.problem)

    def within(self, place: str) -> "Malformed":
        return Malformed(f"{place}: {self.key}" if self.key else place, self.wording, **self.facts)


class Unfit(ValueError):
    """Raised by a dataclass that validates itself. `load` turns it into a Malformed."""

    def __init__(self, wording: str, /, **facts: object) -> None:
        self.wording, self.facts = wording, facts
        super().__init__(wording % facts if facts else wording)


def gettext_noop(wording: str) -> str:
    """Marks the wording of a fault for translation. The rulebook itself translates nothing."""
    return wording


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def load(kind: type[T], data: object) -> T:
    try:
        value: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise _malformed(error.errors()[0]) from None
    return value


def dump(value: object, *, brief: bool = False) -> Json:
    """With `brief`, keys that have their default values are left out."""
    adapter = _adapter(type(value))  # type: ignore[arg-type]
    data: Json = adapter.dump_python(value, mode="json", exclude_defaults=brief)
    return data


_PROBLEMS = {
    "dataclass_type": gettext_noop("should be an object in { }"),
    "tuple_type": gettext_noop("should be a list in [ ]"),
    "missing": gettext_noop("is missing"),
    "unexpected_keyword_argument": gettext_noop("is not a known key"),
    "string_type": gettext_noop("should be a text in quotes"),
    "string_pattern_mismatch": gettext_noop("holds a character that is not allowed"),
    "string_too_long": gettext_noop("should have at most %(max_length)s characters"),
    "too_long": gettext_noop("should have at most %(max_length)s items"),
    "less_than_equal": gettext_noop("should be less than or equal to %(le)s"),
    "greater_than_equal": gettext_noop("should be greater than or equal to %(ge)s"),
    "string_too_short": gettext_noop("should not be empty"),
    "too_short": gettext_noop("should not be empty"),
    "dict_type": gettext_noop("should be an object in { }"),
    **dict.fromkeys(("enum", "literal_error"), gettext_noop("should be %(expected)s")),
    **dict.fromkeys(("bool_type", "bool_parsing"), gettext_noop("should be true or false")),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float"), gettext_noop("should be a whole number")
    ),
}


def _malformed(error: Mapping[str, Any]) -> Malformed:
    steps = (step for step in error["loc"] if step != "[key]")
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
    if isinstance(own := error.get("ctx", {}).get("error"), Unfit):
        return Malformed(path.lstrip("."), own.wording, **own.facts)
    if error["type"] in _PROBLEMS:
        return Malformed(path.lstrip("."), _PROBLEMS[error["type"]], **error.get("ctx", {}))
    problem = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return Malformed(path.lstrip("."), problem)
