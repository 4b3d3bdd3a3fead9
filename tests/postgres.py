"""A real PostgreSQL in a temporary folder, on loopback. `scripts/test --postgres` asks for it."""

import atexit
import os
import secrets
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from tests.servers import free_port

WANTED = os.environ.get("TEST_ON_POSTGRES") == "1"


def _programs() -> Path:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    if not found:
        raise SystemExit("PostgreSQL is not installed (on Debian: apt install postgresql).")
    return Path(found).resolve().parent


class Cluster:
    """Unless it is `durable`, it does not wait for the disk."""

    def __init__(self, *, durable: bool = False) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="spelbordet-postgres-"))
        self.port = free_port()
        # It refuses to run as root.
        self.user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        atexit.register(self.remove)
        options = ["--username=tests", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        self._run("initdb", "--no-sync", *options)
        with (self.folder / "data" / "postgresql.conf").open("a") as file:
            file.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\n")
            file.write(f"unix_socket_directories=''\nfsync={durable}\n")
        self.start()

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--timeout=120", f"--log={self.folder}/log")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def remove(self) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")
        shutil.rmtree(self.folder, ignore_errors=True)

    def new_database(self) -> str:
        """Returns its URL."""
        name = f"club_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def execute(self, statement: str) -> list[tuple[Any, ...]] | None:
        import psycopg

        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def _url(self, name: str) -> str:
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(_programs() / program), f"--pgdata={self.folder / 'data'}", *arguments]
        done = subprocess.run(
            command, user=self.user, cwd=self.folder, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr


@cache
def shared() -> Cluster:
    return Cluster()
