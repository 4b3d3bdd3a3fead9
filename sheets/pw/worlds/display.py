"""A world's contents in the reader's language, for its page, its preview and `world check`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Words
from rulebook.notation import said, span_of
from rulebook.pw.gear import Armour, Weapon
from rulebook.pw.switches import Switches
from rulebook.pw.world_changes import with_rules_of
from rulebook.pw.world_format import (
    Attack,
    Carried,
    Foe,
    Money,
    NameLists,
    WrittenArchetype,
    WrittenWorld,
)
from rulebook.pw.worlds import Armoury
from rulebook.text import signed
from rulebook.years import Span
from sheets.house.ours import our_rules
from sheets.pw.game import GAME
from sheets.pw.search import detail
from sheets.pw.wording import joined
from sheets.pw.worlds.wording import span_words

TITLES = {
    "archetypes": _("Archetypes"),
    "foes": _("Foes"),
    "gear": _("Gear offered first"),
    "own_gear": _("The world's own gear"),
    "money": _("Money"),
    "names": _("Names"),
    "ideas": _("Ideas"),
    "house_rules": _("House rules"),
}
IDEA_LABELS = {
    "identity": _("Identity"),
    "skill": _("Skills"),
    "equipment": _("Equipment"),
    "appearance": _("Appearance"),
    "personality": _("Personality"),
    "motivation": _("Motivation"),
    "quirk": _("Quirk"),
    "quote": _("Quote"),
    "background": _("Background"),
    "contact": _("Contact"),
}
NAME_LABELS = {"women": _("Women's names"), "men": _("Men's names"), "family": _("Family names")}
# What players are shown. The rest is the GM's to reveal.
_PUBLIC = ("archetypes", "gear", "money", "names")


@dataclass(frozen=True)
class Row:
    name: Words
    lines: tuple[str, ...] = ()
    years: str = ""
    # Its name as written, in a list whose rows are edited one by one.
    key: str = ""
    # What only `world check` has room for.
    more: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    key: str
    title: Words
    rows: list[Row]

    @property
    def by_row(self) -> bool:
        """Whether its rows are edited one by one."""
        return self.key in ("archetypes", "foes", "own_gear")


def sections(world: WrittenWorld, *, gm: bool) -> list[Section]:
    armoury = Armoury(world.own_gear)
    rows: dict[str, Iterable[Row]] = {
        "archetypes": (_archetype(row, armoury) for row in world.archetypes),
        "foes": (_foe(row, armoury) for row in world.foes),
        "gear": (_gear(name, armoury) for name in world.gear),
        "own_gear": (_gear(_say(own.name), armoury, own.name) for own in world.own_gear),
        "money": _money(world.money),
        "names": _names(world.names),
        "ideas": (
            Row(label, tuple(map(_dated, ideas)))
            for topic, label in IDEA_LABELS.items()
            if (ideas := getattr(world.ideas, topic))
        ),
        "house_rules": _rules(world),
    }
    return [Section(key, TITLES[key], list(rows[key])) for key in TITLES if gm or key in _PUBLIC]


def _say(text: str) -> str:
    return said(text, get_language())


def _with_years(text: str, span: Span) -> str:
    return f"{text} ({span_words(span)})" if span else text


def _dated(text: str) -> str:
    return _with_years(_say(text), span_of(text))


def _listed(texts: Iterable[str]) -> str:
    return " · ".join(map(_dated, texts))


def _thing(name: str, armoury: Armoury) -> Weapon | Armour:
    return armoury.thing(name, get_language())


def _carried(lines: Iterable[str], armoury: Armoury) -> str:
    return " · ".join(
        " / ".join(_thing(name, armoury).name for name in line.choices)
        + (f" ({_say(line.skill)})" if line.skill else "")
        for line in map(Carried.read, lines)
    )


def _archetype(row: WrittenArchetype, armoury: Armoury) -> Row:
    lines = (_listed(row.skills), _carried(row.weapons + row.armour, armoury))
    own = (*_names(row.names), *_money(row.money))
    more = (
        _listed(row.equipment),
        *map(_dated, row.background),
        " > ".join(attribute.label for attribute in row.attributes),
        joined(f"{gettext('Age')} {row.ages[0]}–{row.ages[1]}", row.gender),
        *(f"{part.name}: {' '.join(part.lines)}" for part in own),
    )
    return Row(_say(row.name), _filled(lines), span_words(row.years), row.name, _filled(more))


def _foe(row: Foe, armoury: Armoury) -> Row:
    attacks = (
        f"{_say(attack.name)} {signed(attack.attack)}/{signed(attack.damage)}"
        for attack in map(Attack.read, row.attacks)
    )
    arms = joined(*attacks) or _carried(row.weapons + row.armour, armoury)
    lines = (joined(f"{row.kp} KP", arms), _say(row.traits))
    levels = "Fysik {}, Intelligens {}, Motorik {}, Närvaro {}".format(*row.levels)
    hide = f"{gettext('Defence')} {row.defence}, {gettext('Armour')} {row.hide}"
    more = (levels, hide) if row.attacks else (levels,)
    return Row(_say(row.name), _filled(lines), span_words(row.years), row.name, more)


def _gear(name: str, armoury: Armoury, key: str = "") -> Row:
    thing = _thing(name, armoury)
    return Row(
        thing.name, _filled((detail(thing), thing.note)), span_words(armoury.span(name)), key
    )


def _money(money: Money) -> Iterator[Row]:
    if money.coin or money.amounts:
        lines = (", ".join(map(str, money.amounts)), _listed(money.coin))
        yield Row(gettext("In the purse"), _filled(lines))


def _names(names: NameLists) -> Iterator[Row]:
    for key, label in NAME_LABELS.items():
        if parts := getattr(names, key):
            yield Row(label, (", ".join(map(_dated, parts)).replace("{}", "…"),))


def _rules(world: WrittenWorld) -> Iterator[Row]:
    rules = our_rules(GAME, with_rules_of(world, Switches(), get_language()), gm=True)
    if rules.words:
        yield Row(gettext("Our rules"), (rules.words,))
    yield from (Row(change.label, (str(change.ours),)) for change in rules.differences)
    yield from (Row(track.name, (track.gist, *track.states)) for track in rules.tracks)


def _filled(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, lines))
