"""Reading untrusted zip archives. Members are read into memory by name, and never extracted."""

import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import IO

from rulebook.schema import Malformed, gettext_noop

MAX_MEMBERS = 5_000
_CHUNK = 1 << 18
# All the ways in which zipfile says that an archive is damaged, encrypted or oddly packed.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)


def is_archive(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def too_large(key: str, limit: int) -> Malformed:
    return Malformed(
        key, gettext_noop("the file is larger than %(most)s MB"), most=f"{limit / 1e6:g}"
    )


@contextmanager
def _reading(key: str = "") -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Malformed(key, gettext_noop("not a zip archive, or a damaged one")) from None


def _folder_of(name: str, paths: Iterable[str]) -> str:
    folders = [path.removesuffix(name) for path in paths if path.rpartition("/")[2] == name]
    if len(folders) > 1 and "" not in folders:
        raise Malformed(name, gettext_noop("is given twice"))
    return min(folders, default="")


class Archive:
    """zipfile stops at the size that a member declares, so the declared sizes can be trusted.

    Somebody may have unpacked the archive and zipped it again, inside a folder. So members are
    named from the folder that holds the file called `beside`.
    """

    def __init__(self, file: IO[bytes], *, unpacked: int, beside: str = "") -> None:
        with _reading():
            self._zip = zipfile.ZipFile(file)
        # Finder adds a shadow of each file, and some Windows programs write backslashes.
        members = [m for m in self._zip.infolist() if not m.filename.startswith("__MACOSX/")]
        paths = {member.filename.replace("\\", "/"): member for member in members}
        if len(members) > MAX_MEMBERS:
            raise Malformed("", gettext_noop("holds more than %(most)s files"), most=MAX_MEMBERS)
        if sum(member.file_size for member in members) > unpacked:
            problem = gettext_noop("would be larger than %(most)s MB when unpacked")
            raise Malformed("", problem, most=unpacked // 1_000_000)
        # The other methods unpack without a bound on each read.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise Malformed("", gettext_noop("not a zip archive, or a damaged one"))
        folder = _folder_of(beside, paths) if beside else ""
        self._members = {
            path.removeprefix(folder): member
            for path, member in paths.items()
            if path.startswith(folder)
        }

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def size_of(self, name: str) -> int:
        if name not in self:
            raise Malformed(name, gettext_noop("is missing"))
        return self._members[name].file_size

    def read(self, name: str, limit: int) -> bytes:
        if self.size_of(name) > limit:
            raise too_large(name, limit)
        return b"".join(self.chunks(name))

    def chunks(self, name: str) -> Iterator[bytes]:
        self.size_of(name)
        with _reading(name), self._zip.open(self._members[name]) as member:
            while chunk := member.read(_CHUNK):
                yield chunk

    def lines(self, name: str, limit: int) -> Iterator[bytes]:
        self.size_of(name)
        info = self._members[name]
        with _reading(name), BufferedReader(self._zip.open(info), _CHUNK) as member:  # type: ignore[type-var]
            while line := member.readline(limit + 1):
                if len(line) > limit:
                    raise too_large(name, limit)
                yield line
