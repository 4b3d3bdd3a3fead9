"""A real Spelbordet in a process of its own, on loopback, with a data folder of its own."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Browsers trust localhost as they trust https. A name is treated as the table's Wi-Fi is.
MADE_UP_HOST = "spelbordet.test"
PATIENCE = 90


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def users_environment(**extra: str) -> dict[str, str]:
    """The environment without the test run's own settings."""
    ours = ("PWSITE_", "DJANGO_", "DATABASE_URL", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {"PYTHONUTF8": "1"} | extra


class Server:
    """With a `host`, that name is its PWSITE_URL. As a context manager it starts and stops."""

    def __init__(
        self,
        folder: Path,
        *,
        host: str = "",
        program: Sequence[str] = (sys.executable, "-m", "pwsite"),
        cwd: Path = ROOT,
    ) -> None:
        self.data, self.log = folder / "data", folder / "server.log"
        self.port = free_port()
        self.url = f"http://{host or '127.0.0.1'}:{self.port}"
        self.program, self.cwd = program, cwd
        self.environment = users_environment(
            PWSITE_DATA=str(self.data), PWSITE_URL=self.url if host else ""
        )
        self.process: subprocess.Popen[bytes] | None = None
        self.sampler: subprocess.Popen[str] | None = None

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def output(self) -> str:
        """What it has printed since it was last started."""
        return self.log.read_text(encoding="utf-8", errors="replace")

    def start(self, *options: str) -> None:
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port), *options],
                cwd=self.cwd,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE
        while "Stop with Ctrl-C" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise AssertionError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)

    def stop(self) -> int | None:
        """Presses Ctrl-C, and returns the exit status."""
        process, self.process = self.process, None
        sampler, self.sampler = self.sampler, None
        if sampler:
            sampler.communicate(timeout=PATIENCE)
        if process is None:
            return None
        process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        try:
            return process.wait(10)
        finally:
            process.kill()

    def kill(self) -> None:
        """Gives it no warning."""
        process, self.process = self.process, None
        if process is not None:
            process.kill()
            process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()

    def sample(self, system: str) -> list[str]:
        """Adds one game's sample campaign. Returns its sign-in links, the GM's first."""
        self.sampler = self.sampler or subprocess.Popen(
            [sys.executable, "-m", "tests.browser.samples"],
            cwd=ROOT,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        assert self.sampler.stdout
        print(system, file=self.sampler.stdin, flush=True)
        return list(json.loads(self.sampler.stdout.readline()))

    def run(self, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        """Runs a `pwsite` command on this server's data, whether or not it is started."""
        done = subprocess.run(
            [*self.program, *arguments],
            cwd=self.cwd,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        assert not (check and done.returncode), done.stderr
        return done
