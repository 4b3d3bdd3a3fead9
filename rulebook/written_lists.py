"""A list that is written as text, with its things on lines or between commas."""

import re

# A comma inside brackets, or in a number such as 1,5, separates nothing.
_THING = re.compile(r"(?:\([^()\n]*\)|(?<=[0-9]),(?=[0-9])|[^,;\n])+")


def _found(text: str) -> list[re.Match[str]]:
    return [match for match in _THING.finditer(text) if _name(match)]


def _name(match: re.Match[str]) -> str:
    return match[0].strip().lstrip("-•* ").rstrip(".").strip()


def things_in(text: str) -> list[str]:
    return list(map(_name, _found(text)))


def without_thing(text: str, index: int) -> str:
    """The rest stays as it was written."""
    match = _found(text)[index]
    before, after = text[: match.start()], text[match.end() :]
    if before.endswith((",", ";")):
        return before[:-1] + after
    return (before + after[1:].lstrip(" ")).rstrip()


def with_thing(text: str, name: str) -> str:
    """After a comma if the list is one line of several things, and otherwise on a new line."""
    text = text.rstrip()
    if "\n" not in text and len(_found(text)) > 1:
        return f"{text.rstrip('.,;')}, {name}"
    return f"{text}\n{name}".lstrip("\n")
