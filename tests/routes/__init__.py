"""Who may use each route. tests/test_routes.py walks them, and fails on one that is not listed.

An area has a module here with `ROUTES`, a dict of route names, and `SCENE`, a subclass of Scene
whose cached properties build what those routes need. Modules are found by themselves.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tests.tables import Table

GM = frozenset({"gm"})
OWNER = frozenset({"owner"})
OWNER_AND_GM = GM | OWNER
TABLE = OWNER_AND_GM | {"other"}
SIGNED_IN = TABLE | {"outsider"}
ANYBODY = SIGNED_IN | {"signed_out"}


class Scene:
    system = "parallel-worlds"

    def __init__(self):
        self.table = Table.of(self.system)
        self.campaign = self.table.id

    @cached_property
    def elsewhere(self):
        """The same scene in another campaign."""
        return type(self)()

    def fill(self, value):
        """A text such as "$seat" stands for that attribute of the scene."""
        named = isinstance(value, str) and value.startswith("$")
        return getattr(self, value[1:]) if named else value


@dataclass(frozen=True)
class Route:
    who: frozenset[str]
    args: tuple = ()
    # The query of a good GET and the form of a good POST; None for a method that is not allowed.
    get: Mapping | None = None
    post: Mapping | None = None
    # An attribute of the scene that must be built first, though nothing names it.
    given: str = ""
    # Fields that hold ids. Each is also tried with the same thing from another campaign.
    ids: Mapping = field(default_factory=dict)


def page(who, *args, query=None, **more):
    return Route(who, args, get=query or {}, **more)


def action(who, *args, post=None, **more):
    return Route(who, args, post=post or {}, **more)


def form(who, *args, post=None, **more):
    return Route(who, args, get={}, post=post or {}, **more)
