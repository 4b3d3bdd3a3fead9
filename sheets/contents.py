"""Any game's sheet in words, key by key: what a file holds, and what an entry changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _

from rulebook.schema import Json
from sheets.in_place import Text
from sheets.key_words import FIXED, PASSING, WORDS

_LONGEST = 160


@dataclass(frozen=True)
class Difference:
    """One of the two is empty when something was added or taken away."""

    label: str
    before: str
    after: str


def contents(data: Json, blank: Json, texts: Mapping[str, Text]) -> list[tuple[str, str]]:
    """What is filled in on a sheet."""
    return [
        (capfirst(_label(key, texts)), _short(_words(value, blank.get(key))))
        for key, value in data.items()
        if key not in {"name", *PASSING} and value != blank.get(key)
    ]


def differences(before: Json, after: Json, texts: Mapping[str, Text]) -> list[Difference]:
    return [
        difference
        for key in after | before
        if key not in PASSING
        for difference in _compare(capfirst(_label(key, texts)), before.get(key), after.get(key))
    ]


def _compare(label: str, old: Any, new: Any, key: str = "") -> Iterator[Difference]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for inner in new | old:
            name = f"{label} · {capfirst(_label(inner))}"
            yield from _compare(name, old.get(inner), new.get(inner), inner)
    elif isinstance(old, list) and isinstance(new, list) and _are_things(old + new):
        yield from _compare_lists(label, old, new)
    else:
        was, became = _words(old, key=key), _words(new, key=key)
        # A long text that was added to would look the same on both sides.
        same = next(
            (n for n, pair in enumerate(zip(was, became, strict=False)) if pair[0] != pair[1]),
            min(len(was), len(became)),
        )
        if same > _LONGEST // 2:
            was, became = (f"…{text[same - 20 :]}" for text in (was, became))
        yield Difference(label, _short(was), _short(became))


def _compare_lists(label: str, old: list[Json], new: list[Json]) -> Iterator[Difference]:
    gone, come = list(old), []
    for thing in new:
        if thing in gone:
            gone.remove(thing)
        else:
            come.append(thing)
    added = []
    for thing in come:
        name = thing.get("name")
        was = next((each for each in gone if name and each.get("name") == name), None)
        if was is None:
            added.append(thing)
        else:
            gone.remove(was)
            yield from _compare(f"{label} · {name}", was, thing)
    if gone:
        yield Difference(label, _short(_words(gone)), "")
    if added:
        yield Difference(label, "", _short(_words(added)))


def _are_things(values: list[Any]) -> bool:
    return all(isinstance(each, dict) for each in values)


def _label(key: str, texts: Mapping[str, Text] | None = None) -> str:
    return str(
        texts[key].label if texts and key in texts else WORDS.get(key, key.replace("_", " "))
    )


def _words(value: Any, blank: Any = None, key: str = "") -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, list):
        return ", ".join(_words(each, key=key) for each in value)
    if isinstance(value, str) and (key in FIXED or value in ("directly", "indirectly")):
        return _label(value)
    if not isinstance(value, dict):
        return "" if value is None else str(value)
    if value.get("name"):
        return str(value["name"])
    usual = blank if isinstance(blank, dict) else {}
    # A number is worth showing even when it is the usual one, as with a full 10 KP.
    filled = {k: v for k, v in value.items() if v and (v != usual.get(k) or type(v) is int)}
    return ", ".join(
        f"{capfirst(_label(key))}\u00a0{_words(each, key=key)}" for key, each in filled.items()
    )


def _short(text: str) -> str:
    return Truncator(text).chars(_LONGEST)
