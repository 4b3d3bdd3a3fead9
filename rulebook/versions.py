"""The version of everything that is stored, and the steps from each version to the next.

A new key with a default needs no new version. Any other change to stored data adds a Step here,
and frozen fixtures of the new version: see docs/backups.md.
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field

from rulebook.schema import Json

Rewrite = Callable[[Json], Json]


@dataclass(frozen=True)
class Step:
    # By game and kind of document, such as ("sisu", "character"). Each gets the whole document.
    documents: Mapping[tuple[str, str], Rewrite] = field(default_factory=dict)
    # By the action's key, for the arguments that Rätta replays.
    actions: Mapping[str, Rewrite] = field(default_factory=dict)


# The first leads from version 1 to version 2.
STEPS: list[Step] = []


def current_version() -> int:
    return len(STEPS) + 1


def upgraded(data: Json, system: str, kind: str, version: int) -> Json:
    """Converts a document from that version to the current one."""
    return _through([step.documents.get((system, kind)) for step in STEPS[version - 1 :]], data)


def upgraded_arguments(arguments: Json, action: str, version: int) -> Json:
    return _through([step.actions.get(action) for step in STEPS[version - 1 :]], arguments)


def _through(rewrites: list[Rewrite | None], data: Json) -> Json:
    for rewrite in filter(None, rewrites):
        data = rewrite(deepcopy(data))
    return data
