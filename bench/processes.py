"""What a server process holds, as Linux tells it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tests.servers import Server


@dataclass(frozen=True)
class Usage:
    megabytes: float
    peak_megabytes: float
    threads: int
    connections: int


def usage(server: Server) -> Usage | None:
    folder = Path(f"/proc/{server.process and server.process.pid}")
    if not folder.exists():
        return None
    status = dict(re.findall(r"(\w+):\s+(\d+)", (folder / "status").read_text()))
    connections = 0
    for handle in (folder / "fd").iterdir():
        # Each connection has the log open. SQLite keeps handles to the main file for later use.
        with suppress(OSError):
            connections += handle.readlink().name.endswith(".sqlite3-wal")
    now, peak = (int(status[name]) / 1024 for name in ("VmRSS", "VmHWM"))
    return Usage(now, peak, int(status["Threads"]), connections)
