"""Any game's sheet in words, key by key: what a file holds, and what an entry changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _

from rulebook.schema import Json
from sheets.vocabulary import DERIVED_KEYS, Vocabulary

_LONGEST = 160


@dataclass(frozen=True)
class Difference:
    """A value before and after a change. One is empty when something was added or removed."""

    label: str
    before: str
    after: str


def contents(data: Json, blank: Json, vocabulary: Vocabulary) -> list[tuple[str, str]]:
    """The label and value of each key in `data` that differs from the `blank` sheet."""
    return [
        (capfirst(vocabulary.word(key)), _short(_words(vocabulary, value, blank.get(key))))
        for key, value in data.items()
        if key not in {"name", *vocabulary.passing, *DERIVED_KEYS} and value != blank.get(key)
    ]


def differences(before: Json, after: Json, vocabulary: Vocabulary) -> list[Difference]:
    return [
        difference
        for key in after | before
        if key not in vocabulary.passing | DERIVED_KEYS
        for difference in _compare(
            vocabulary, capfirst(vocabulary.word(key)), before.get(key), after.get(key)
        )
    ]


def _compare(
    vocabulary: Vocabulary, label: str, old: Any, new: Any, key: str = ""
) -> Iterator[Difference]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for inner in new | old:
            name = f"{label} · {capfirst(vocabulary.word(inner))}"
            yield from _compare(vocabulary, name, old.get(inner), new.get(inner), inner)
    elif isinstance(old, list) and isinstance(new, list) and _are_rows(old + new):
        yield from _compare_lists(vocabulary, label, old, new)
    else:
        was, became = _words(vocabulary, old, key=key), _words(vocabulary, new, key=key)
        # A long text that was added to would look the same on both sides.
        same = next(
            (n for n, pair in enumerate(zip(was, became, strict=False)) if pair[0] != pair[1]),
            min(len(was), len(became)),
        )
        if same > _LONGEST // 2:
            was, became = (f"…{text[same - 20 :]}" for text in (was, became))
        if was != became:
            yield Difference(label, _short(was), _short(became))


def _compare_lists(
    vocabulary: Vocabulary, label: str, old: list[Json], new: list[Json]
) -> Iterator[Difference]:
    gone, fresh = list(old), []
    for row in new:
        if row in gone:
            gone.remove(row)
        else:
            fresh.append(row)
    added = []
    for row in fresh:
        name = row.get("name")
        was = next((other for other in gone if name and other.get("name") == name), None)
        if was is None:
            added.append(row)
        else:
            gone.remove(was)
            yield from _compare(vocabulary, f"{label} · {name}", was, row)
    if gone:
        yield Difference(label, _short(_words(vocabulary, gone)), "")
    if added:
        yield Difference(label, "", _short(_words(vocabulary, added)))


def _are_rows(values: list[Any]) -> bool:
    return all(isinstance(value, dict) for value in values)


def _words(vocabulary: Vocabulary, value: Any, blank: Any = None, key: str = "") -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, list):
        return ", ".join(_words(vocabulary, inner, key=key) for inner in value)
    if isinstance(value, str) and key in vocabulary.fixed:
        return vocabulary.word(value)
    if not isinstance(value, dict):
        return "" if value is None else str(value)
    if value.get("name"):
        return str(value["name"])
    usual = blank if isinstance(blank, dict) else {}
    # A number is worth showing even when it is the usual one, as with a full 10 KP.
    filled = {k: v for k, v in value.items() if v and (v != usual.get(k) or type(v) is int)}
    return ", ".join(
        f"{capfirst(vocabulary.word(key))}\u00a0{_words(vocabulary, inner, key=key)}"
        for key, inner in filled.items()
    )


def _short(text: str) -> str:
    return Truncator(text).chars(_LONGEST)
