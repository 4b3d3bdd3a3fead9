"""Keeps a checkout's .venv in step with the pins, for the scripts beside this file.

It uses only the standard library, and only syntax that an old Python can read far enough to
say that it is too old.
"""

import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Spelbordet needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PROGRAMS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if WINDOWS else "python")
# typst, which makes the PDFs, has no wheel for these.
_WITHOUT_WHEELS = {"win32": "32-bit Windows", "win-arm64": "Windows on ARM"}
_OFFLINE = re.compile(rb"Retrying|ConnectionError|ProxyError|SSLError|[Tt]imed out")


def fail(reason: str) -> NoReturn:
    sys.exit(f"{Path(sys.argv[0]).name}: {reason}")


def install(requirements: str) -> None:
    """Looks at what is there rather than at a stamp, so an interrupted install is taken up."""
    if PYTHON.exists() and _pinned(ROOT / requirements) <= _installed().items():
        return
    if not PYTHON.exists() and (kind := _WITHOUT_WHEELS.get(sysconfig.get_platform())):
        fail(
            f"this Python is for {kind}, for which typst (it makes the PDFs) is not built. "
            "Install the 64-bit (x64) Python from python.org, which also runs on ARM, and start "
            "this script with that one, usually as py -3. py -0 lists those that you have."
        )
    print("Installing packages in .venv. This is done once, and takes a minute.", file=sys.stderr)
    if not PYTHON.exists() or "pip" not in _installed():
        _make_venv()
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    set_up(
        [*pip, "-r", str(ROOT / requirements)],
        "pip failed. If a package is not built for this Python, delete .venv and use another; "
        "on Windows, the 64-bit (x64) one.",
    )


def set_up(command: list[str], complaint: str) -> None:
    """Runs one step quietly. What it printed is kept in a file if it fails."""
    try:
        done = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
        )
        if done.returncode:
            VENV.mkdir(exist_ok=True)
            (VENV / "setup.log").write_bytes(done.stdout)
            if _OFFLINE.search(done.stdout):
                complaint = "a download failed; is the internet reachable?"
            fail(f"{complaint} The details are in {VENV / 'setup.log'}")
    except OSError as error:
        fail(f"cannot set up {VENV}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def become_python(*arguments: str) -> NoReturn:
    """Hands over to the Python in .venv, so that Ctrl-C and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if WINDOWS:
        # Windows has no real exec. The console sends Ctrl-C to the child too.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _make_venv() -> None:
    # The packages of a Python that has gone are of no use to this one.
    afresh = [] if PYTHON.exists() else ["--clear"]
    set_up(
        [sys.executable, "-m", "venv", *afresh, str(VENV)],
        "cannot make .venv; Python needs venv and ensurepip (apt install python3-venv).",
    )


def _pinned(requirements: Path) -> set[tuple[str, str]]:
    pins = set()
    for line in requirements.read_text(encoding="utf-8").splitlines():
        pin, _, marker = line.partition(";")
        if line.startswith("-r "):
            pins |= _pinned(ROOT / line[3:].strip())
        elif "==" in pin and (WINDOWS or "win32" not in marker):
            name, version = pin.strip().split("==")
            pins.add((_normal(name), version))
    return pins


def _installed() -> dict[str, str]:
    packages = "Lib/site-packages" if WINDOWS else "lib/python*/site-packages"
    found = (path.stem.rpartition("-") for path in VENV.glob(f"{packages}/*.dist-info"))
    return {_normal(name): version for name, _, version in found}


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
