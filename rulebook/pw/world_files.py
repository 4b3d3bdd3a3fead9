"""World files: reading and writing them, and the worlds that come with Spelbordet."""

import operator
import re
import tomllib
from functools import cache
from importlib.resources import files

import tomli_w

from rulebook.archives import is_archive, too_large
from rulebook.encodings import decoded
from rulebook.files import check_envelope
from rulebook.notation import words_of
from rulebook.pw import SYSTEM
from rulebook.pw.switches import Setting
from rulebook.pw.world_format import WrittenWorld
from rulebook.schema import Json, Malformed, dump, gettext_noop, load
from rulebook.text import folded
from rulebook.versions import current_version, upgraded
from rulebook.years import distance

FORMAT = "spelbordet-world"
MAX_BYTES = 500_000
_ENVELOPE = ("format", "version")


def read_world(content: bytes) -> WrittenWorld:
    """Raises Malformed, naming the key at fault."""
    if is_archive(content):
        raise Malformed("", gettext_noop("this is an archive, not a world file"))
    if len(content) > MAX_BYTES:
        raise too_large("", MAX_BYTES)
    return exportable(_body(_parse(decoded(content).removeprefix("\ufeff"))))


def _body(data: Json) -> Json:
    version = check_envelope(data, FORMAT)
    body = {key: value for key, value in data.items() if key not in _ENVELOPE}
    return upgraded(body, SYSTEM, "ownworld", version)


def exportable(data: Json) -> WrittenWorld:
    """The world that `data` describes, provided that its file could be read again."""
    world = load(WrittenWorld, data)
    if len(write_world(world)) > MAX_BYTES:
        raise too_large("", MAX_BYTES)
    return world


def write_world(world: WrittenWorld) -> bytes:
    data = {"format": FORMAT, "version": current_version(), **dump(world, brief=True)}
    return tomli_w.dumps(data, indent=2).encode()


def _parse(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # The line is quoted, since it holds the key: `year = nineteen` is not even TOML.
        place = re.search(r"at line ([0-9]+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        problem = gettext_noop("not valid TOML: %(why)s: %(line)s")
        raise Malformed("", problem, why=error, line=line.strip()[:80]) from None
    except (RecursionError, ValueError):
        raise Malformed("", gettext_noop("cannot be read as a world file")) from None


def packaged(*path: str) -> Json:
    """A TOML file in data/."""
    return tomllib.loads(files(__package__).joinpath("data", *path).read_text(encoding="utf-8"))


@cache
def shipped(setting: Setting) -> WrittenWorld:
    return load(WrittenWorld, _body(packaged("worlds", f"{setting}.toml")))


def setting_in(setting: Setting, year: int | None) -> Setting:
    """The historical setting has people of every age, so given a year it is that year's world."""
    return nearest_setting(year) if setting is Setting.HISTORICAL and year is not None else setting


def nearest_setting(year: int) -> Setting:
    """Of two worlds that both hold the year, the one whose usual year is nearer."""

    def remoteness(setting: Setting) -> tuple[int, int]:
        world = shipped(setting)
        return distance(world.years, year), abs((world.usual_year or 0) - year)

    return min((setting for setting in Setting if shipped(setting).years), key=remoteness)


def setting_named(name: str) -> Setting | None:
    """By its key or its name in either language, or by a part of those that only it has."""

    def letters(text: str) -> str:
        return re.sub(r"[\W_]", "", folded(text))

    for test in (operator.eq, operator.contains):
        found = [
            setting
            for setting in Setting
            for names in [(setting.value, *words_of(shipped(setting).name))]
            if any(test(letters(known), letters(name)) for known in names)
        ]
        if len(found) == 1:
            return found[0]
    return None
