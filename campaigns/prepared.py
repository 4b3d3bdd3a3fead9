"""Queries that are compiled once. Django takes five times as long to write SQL as to run it.

    @prepared
    def _seats(*, campaign: UUID) -> QuerySet[Seat]:
        return Seat.objects.filter(campaign=campaign)

Calling it gives a list of fresh rows. Keyword arguments that are ids, numbers or texts may only be
passed on to `filter`, as the function sees stand-ins for them. Any other argument is seen as it is,
and each of its values gets a query of its own.
"""

import json
from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import Any, Generic, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

M = TypeVar("M", bound=Model)
P = ParamSpec("P")

_LONGEST_SHARED = 8000
_shared_json = lru_cache(maxsize=2500)(json.loads)
_STAND_INS: dict[type, Callable[[int], object]] = {
    UUID: lambda place: uuid4(),
    # Small enough for any column of whole numbers.
    int: lambda place: 31_337 + place,
    str: lambda place: uuid4().hex,
}


def prepared(build: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    @lru_cache(maxsize=128)
    def compiled(args: tuple[Any, ...], shape: tuple[tuple[str, Any], ...]) -> _Compiled[M]:
        stand_ins = {
            name: _STAND_INS[kind](place)
            for place, (name, kind) in enumerate(shape)
            if kind in _STAND_INS
        }
        return _Compiled(build(*args, **dict(shape) | stand_ins), stand_ins)  # type: ignore[arg-type]

    def rows(*args: P.args, **kwargs: P.kwargs) -> list[M]:
        shape = tuple((k, type(v) if type(v) in _STAND_INS else v) for k, v in kwargs.items())
        return compiled(args, shape).rows(kwargs)

    return rows


def first(rows: list[M]) -> M | None:
    return rows[0] if rows else None


class _Compiled(Generic[M]):
    """What Django's ModelIterable works out for every query, kept for the next."""

    def __init__(self, query: QuerySet[M], stand_ins: dict[str, object]) -> None:
        compiler: Any = query.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = compiler.as_sql()
        self.native_ids = compiler.connection.features.has_native_uuid_field
        names = {self._stored(value): name for name, value in stand_ins.items()}
        self.names = [names.get(each) for each in self.parameters]
        if unused := set(stand_ins) - set(self.names):
            raise TypeError(f"{unused} must be passed to filter, or be positional")
        own = compiler.klass_info["select_fields"]
        self.model, self.own = query.model, slice(own[0], own[-1] + 1)
        self.fields = [each[0].target.attname for each in compiler.select[self.own]]
        self.related = get_related_populators(compiler.klass_info, compiler.select, query.db)
        columns = compiler.get_converters([each[0] for each in compiler.select]).items()
        self.readers = [(place, _reader(how, compiler.connection)) for place, how in columns]

    def _stored(self, value: object) -> Any:
        return value.hex if isinstance(value, UUID) and not self.native_ids else value

    def rows(self, given: dict[str, object]) -> list[M]:
        connection = connections[DEFAULT_DB_ALIAS]
        pairs = zip(self.names, self.parameters, strict=True)
        with connection.cursor() as cursor:
            cursor.execute(self.sql, [self._stored(given[n]) if n else fixed for n, fixed in pairs])
            found = cursor.fetchall()
        return [self._read(list(row)) for row in found]

    def _read(self, row: list[Any]) -> M:
        for place, read in self.readers:
            if row[place] is not None:
                row[place] = read(row[place])
        return _instance(self.model, self.fields, row[self.own], self.related, row)


def _reader(how: Any, connection: object) -> Callable[[Any], Any]:
    converters, column = how

    def read(value: Any) -> Any:
        for convert in converters:
            value = convert(value, column, connection)
        return value

    # Ids and times cannot be changed in place, so rows may share them.
    return _json if isinstance(column.output_field, JSONField) else lru_cache(maxsize=512)(read)


def _json(text: str) -> Any:
    """Rows share all but the top level. The journal, too, needs the rest to be left as it is."""
    return copy(_shared_json(text)) if len(text) < _LONGEST_SHARED else json.loads(text)


def _instance(
    model: type[M], fields: list[str], values: list[Any], related: list[Any], row: list[Any]
) -> M:
    """As unpickling does it. None of our models has an __init__ of its own."""
    instance = model.__new__(model)
    instance._state = ModelState()
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    vars(instance).update(zip(fields, values, strict=True))
    for each in related:
        theirs, other = row[each.cols_start : each.cols_end], None
        if theirs[each.pk_idx] is not None:
            other = _instance(each.model_cls, each.init_list, theirs, each.related_populators, row)
        each.local_setter(instance, other)
    return instance
