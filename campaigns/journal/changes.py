"""What an entry stores of one changed row, in a size that follows the size of the change.

A change is `{"model", "id", "before", "after"}`, with the old and new values of the keys that
differ. A long key is left out of those two and described in `"edits"` instead. Each edit has the
`path` to a value, and that value's `before` and `after`; one of them is missing if a key was added
or removed. With `"keep": [head, tail]` they are only a stretch of a text or a list, which has
`head` items before it and `tail` after it.
"""

import json
import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from difflib import SequenceMatcher
from itertools import accumulate, takewhile
from typing import Any

from rulebook.schema import Json

# A value that is written in fewer characters than this is stored whole.
LONG = 400
_WORD = re.compile(r"\S{1,30}\s*|\s+")
# Words kept on each side of an edit to a text, so that a sheet's history can show where it was.
_CONTEXT = 2
_SIDES = ("before", "after")


def is_long(value: object) -> bool:
    return len(repr(value)) >= LONG


def compacted(change: Json) -> Json:
    """The same change with its long keys as edits. Columns, whose keys start with @, stay whole."""
    before, after = change["before"], change["after"]
    keys = [key for key in after if key[0] != "@" and _divisible(before.get(key), after[key])]
    if not keys:
        return change
    whole = {side: {k: v for k, v in change[side].items() if k not in keys} for side in _SIDES}
    edits = [edit for key in keys for edit in _edits([key], before[key], after[key])]
    return change | whole | {"edits": edits}


def _divisible(old: object, new: object) -> bool:
    alike = type(old) is type(new) and isinstance(new, str | list | dict)
    return alike and is_long(old) and bool(new)


def _edits(path: list[str], old: Any, new: Any) -> Iterator[Json]:
    if not _divisible(old, new):
        yield {"path": path, "before": old, "after": new}
    elif isinstance(new, dict):
        for key in new | old:
            if key not in old:
                yield {"path": [*path, key], "after": new[key]}
            elif key not in new:
                yield {"path": [*path, key], "before": old[key]}
            elif old[key] != new[key]:
                yield from _edits([*path, key], old[key], new[key])
    else:
        stretches = _text_stretches if isinstance(new, str) else _stretches
        for start, end, new_start, new_end in stretches(old, new):
            sides = {"before": old[start:end], "after": new[new_start:new_end]}
            yield {"path": path, "keep": [new_start, len(old) - end], **sides}


def _text_stretches(old: str, new: str) -> Iterator[tuple[int, int, int, int]]:
    words = _WORD.findall(old), _WORD.findall(new)
    old_at, new_at = ([0, *accumulate(map(len, side))] for side in words)
    for start, end, new_start, new_end in _stretches(*words, _CONTEXT):
        yield old_at[start], old_at[end], new_at[new_start], new_at[new_end]


def _stretches(
    old: Sequence[Any], new: Sequence[Any], context: int = 0
) -> Iterator[tuple[int, int, int, int]]:
    """Where two lists differ: each stretch's start and end in the old one, and in the new."""
    # difflib is slow on long lists, and most changes leave a long beginning and end alone.
    head = _in_common(old, new)
    tail = _in_common(old[head:][::-1], new[head:][::-1])
    head, tail = max(head - context, 0), max(tail - context, 0)
    middles = ([json.dumps(item) for item in side[head : len(side) - tail]] for side in (old, new))
    for group in SequenceMatcher(None, next(middles), next(middles)).get_grouped_opcodes(context):
        (_, start, _, new_start, _), (_, _, end, _, new_end) = group[0], group[-1]
        yield head + start, head + end, head + new_start, head + new_end


def _in_common(old: Sequence[Any], new: Sequence[Any]) -> int:
    return sum(takewhile(bool, (one == other for one, other in zip(old, new, strict=False))))


def backwards(change: Json) -> Json:
    """The change that takes this one back."""
    edits = [_swapped(edit) for edit in reversed(change.get("edits", ()))]
    return _swapped(change) | {"edits": edits}


def _swapped(part: Json) -> Json:
    other = {"before": "after", "after": "before"}
    return {other.get(key, key): value for key, value in part.items()}


def expanded(change: Json, data: Json) -> Json | None:
    """The change with whole keys again, given the document's data as the change left it.

    It is None if the edits have no place in `data`. If they have, but something else stands
    there now, the result's `after` differs from `data`.
    """
    edits = change.get("edits")
    if not edits:
        return change
    try:
        now = {edit["path"][0]: data[edit["path"][0]] for edit in edits}
        before = _applied(backwards(change)["edits"], now)
        after = _applied(edits, before)
    except (LookupError, TypeError, ValueError, AttributeError):
        return None
    whole = {"before": change["before"] | before, "after": change["after"] | after}
    return {"model": change["model"], "id": change["id"], **whole}


def _applied(edits: list[Json], data: Json) -> Json:
    data = deepcopy(data)
    for edit in edits:
        *way, key = edit["path"]
        holder = data
        for step in way:
            holder = holder[step]
        if "keep" in edit:
            (head, tail), old = edit["keep"], holder[key]
            if len(old) != head + len(edit["before"]) + tail:
                raise ValueError("the length has changed")
            holder[key] = old[:head] + edit["after"] + old[len(old) - tail :]
        elif "after" in edit:
            holder[key] = deepcopy(edit["after"])
        else:
            holder.pop(key, None)
    return data


def excerpts(change: Json) -> tuple[Json, Json]:
    """The document's own keys before and after, to be read: long ones have only what changed."""
    return _excerpt(change, "before"), _excerpt(change, "after")


def _excerpt(change: Json, side: str) -> Json:
    shown = {key: value for key, value in change[side].items() if not key.startswith("@")}
    for edit in change.get("edits", ()):
        *way, key = edit["path"]
        holder = shown
        for step in way:
            holder = holder.setdefault(step, {})
        if "keep" in edit and isinstance(edit[side], str):
            text = holder.get(key, "…" if edit["keep"][0] else "") + edit[side]
            holder[key] = f"{text.rstrip()}…" if edit["keep"][1] else text
        elif "keep" in edit:
            holder[key] = holder.get(key, []) + edit[side]
        elif side in edit:
            holder[key] = edit[side]
    return shown
