"""The columns of a gear list: their headers in both languages, and how a cell of each is read."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import TypeVar

from rulebook.schema import Malformed, gettext_noop
from rulebook.text import folded, plain_signs

T = TypeVar("T")

# Each word's English, its Swedish, and then other spellings that are understood.
KINDS = {
    "melee": ("melee", "närstrid", "närstridsvapen", "melee weapon"),
    "ranged": ("ranged", "avstånd", "avståndsvapen", "distans", "kastvapen", "ranged weapon"),
    "firearm": ("firearm", "eldvapen", "skjutvapen", "eldhandvapen"),
    "armour": ("armour", "rustning", "armor", "body armour"),
    "shield": ("shield", "sköld"),
    "helmet": ("helmet", "hjälm"),
    "thing": ("thing", "sak", "föremål", "item", "utrustning", "fordon", "vehicle", "elixir"),
}
RELOADS = {
    "rate": ("rate", "eldhastighet"),
    "magazine": ("magazine", "magasin"),
    "by hand": ("by hand", "för hand"),
}
TRUTHS = {
    True: ("yes", "ja", "true", "sant", "x", "1", "y", "j"),
    False: ("no", "nej", "false", "falskt", "0", "n"),
}


def bare(text: str) -> str:
    """A header or a fixed word, without its case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", folded(text)))


def _text(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).strip("\u200b\ufeff").split())


def _word(words: Mapping[T, tuple[str, ...]], text: str) -> T:
    for value, spellings in words.items():
        if bare(text) in map(bare, spellings):
            return value
    known = ", ".join(f"{english} ({swedish})" for english, swedish, *_more in words.values())
    problem = gettext_noop('"%(text)s" should be one of: %(all)s')
    raise Malformed("", problem, text=text[:40], all=known)


def _number(text: str) -> int:
    """+2, ±0, −1 and 2,00. But ±1 could be either, and so could 1,000."""
    plain = "".join(plain_signs(text).split()).removeprefix("'").replace("+/-", "+")
    if re.fullmatch(r"[+-]?[0-9]([.,][0-9]{1,15})?[eE][+-]?0{0,2}[0-9]", plain):
        # A column in Excel's scientific format.
        plain = f"{Decimal(plain.replace(',', '.')).normalize():f}"
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?", plain)
    if not found or (("±" in text or "/" in text) and int(found[1])):
        raise Malformed("", gettext_noop('"%(text)s" is not a whole number'), text=text[:40])
    return int(found[1])


def _metres(text: str) -> int:
    return _number(re.sub(r"(?i)(?<=[0-9\s])m(?:eter|etres|eters)?$", "", text))


def _reach(text: str) -> int | str:
    thrown = re.fullmatch(r"fys(?:ik)?(?:[*x×]([0-9]{1,2}))?", "".join(text.lower().split()))
    return f"Fys*{thrown[1] or 1}" if thrown else _metres(text)


def _rate(text: str) -> str:
    rate = "".join(text.split()).removeprefix("'")
    if not re.fullmatch(r"[1-9][0-9]?/[1-9][0-9]{0,2}", rate):
        problem = gettext_noop('"%(text)s" should be shots per rounds, such as 1/2')
        raise Malformed("", problem, text=text[:40])
    return rate


@dataclass(frozen=True)
class Column:
    # Also its English header, and the key of the weapon or the armour.
    key: str
    read: Callable[[str], object]
    swedish: str
    others: tuple[str, ...] = ()


_truth = partial(_word, TRUTHS)
COLUMNS = (
    Column("name", _text, "namn", ("item", "föremål", "benämning")),
    Column("kind", partial(_word, KINDS), "sort", ("type", "typ", "slag", "kategori", "category")),
    Column("attack", _number, "attack", ("anfall", "attackbonus", "attackvärde")),
    Column("damage", _number, "skada", ("skadebonus",)),
    Column("initiative", _number, "initiativ", ("init",)),
    Column("defence", _number, "försvar", ("defense", "skydd")),
    Column(
        "short_m",
        _reach,
        "kort_m",
        ("short", "short range", "kort", "kort räckvidd", "kort avstånd", "kort håll"),
    ),
    Column(
        "max_m",
        _reach,
        "max_m",
        (
            "max",
            "max range",
            "longest range",
            "max räckvidd",
            "längsta räckvidd",
            "lång räckvidd",
            "max avstånd",
            "längsta avstånd",
            "längsta håll",
            "lång",
        ),
    ),
    Column("magazine", _number, "magasin"),
    Column(
        "note",
        _text,
        "anteckning",
        ("notes", "comment", "anteckningar", "kommentar", "not", "notering", "anmärkning"),
    ),
    Column("attack_cramped", _number, "attack_trångt", ("cramped", "trångt")),
    Column("rate", _rate, "eldhastighet", ("rate of fire",)),
    Column("reload", partial(_word, RELOADS), "omladdning"),
    Column("handgun", _truth, "enhandsvapen"),
    Column("blast_m", _metres, "sprängradie_m", ("blast", "sprängradie", "radie")),
    Column("group", _text, "grupp"),
    Column("hinders", _truth, "hindrar"),
    Column("stops_bullets", _truth, "stoppar_kulor"),
)
# They mean something only for a thing, and are written only when the list has one.
THING_COLUMNS = (
    Column("fysik", _number, "fysik"),
    Column("intelligens", _number, "intelligens"),
    Column("motorik", _number, "motorik"),
    Column("narvaro", _number, "närvaro"),
    Column("structure", _number, "konstruktionspoäng"),
    Column("magic", _truth, "magisk"),
    Column("elixir", _truth, "elixir"),
    Column("heals_dice", _number, "läker_tärningar"),
    Column("heals", _number, "läker"),
    Column("effect", _text, "effekt"),
    Column("rounds", _number, "rundor"),
    Column("hours", _number, "timmar"),
)
TEXTS = ("name", "note", "group", "effect")
_BY_HEADER = {
    bare(header): column
    for column in (*COLUMNS, *THING_COLUMNS)
    for header in (column.key, column.swedish, *column.others)
}


def column_for(header: str) -> Column | None:
    without_unit = re.sub(r"(?i)[ _(\[]m[)\]]?$", "", header.strip())
    return _BY_HEADER.get(bare(header)) or _BY_HEADER.get(bare(without_unit))
