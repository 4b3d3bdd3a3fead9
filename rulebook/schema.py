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
    """People write "age": 34."""
    return str(value) if type(value) is int else value


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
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

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}" if key else problem)
        self.key, self.problem = key, problem


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def load(kind: type[T], data: object) -> T:
    try:
        value: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise _malformed(error.errors()[0]) from None
    return value


def dump(value: object) -> Json:
    data: Json = _adapter(type(value)).dump_python(value, mode="json")  # type: ignore[arg-type]
    return data


_PROBLEMS = {
    "dataclass_type": "should be an object in { }",
    "tuple_type": "should be a list in [ ]",
    "missing": "is missing",
    "string_type": "should be a text in quotes",
    "string_pattern_mismatch": "holds a character that is not allowed",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "should be a whole number"),
}


def _malformed(error: Mapping[str, Any]) -> Malformed:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"])
    problem = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return Malformed(path.lstrip("."), _PROBLEMS.get(error["type"], problem))
