"""The data folder, and the settings that come from environment variables."""

import os
import re
import secrets
import sys
import tempfile
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
# A wheel has templates, static files and translations inside the package.
IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
ASSETS = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE
DEFAULT_PORT = 8000
_AT_HOME = "Spelbordet-data"
WRONG_DATABASE_URL = "DATABASE_URL should look like postgresql://user:password@host/database"


class Failure(Exception):
    """Ends a command with one line on standard error."""


def data_folder() -> Path:
    given = os.environ.get("PWSITE_DATA", "").strip()
    return Path(given).expanduser().resolve() if given else _default_folder()


def _default_folder() -> Path:
    """The user's data folder, except that new data is kept from the Microsoft Store's Python.

    Windows redirects what that one writes under AppData into its package, which goes when it is
    uninstalled. Data that is already there stays, under its true path.
    """
    usual, at_home = user_data_path("spelbordet", False), Path.home() / _AT_HOME
    if os.path.exists(key := usual / "secret_key"):  # noqa: PTH110 (it never raises)
        return key.resolve().parent if is_store_python() else usual
    return at_home if is_store_python() or os.path.exists(at_home / "secret_key") else usual  # noqa: PTH110


def is_store_python() -> bool:
    return "\\windowsapps\\" in sys.base_prefix.lower()


def warning_about(folder: Path) -> str:
    """Empty, unless the folder is inside the package of the Microsoft Store's Python."""
    if not any(part.startswith("PythonSoftwareFoundation.") for part in folder.parts):
        return ""
    return (
        f"{folder} is deleted if the Microsoft Store's Python is uninstalled. "
        f"To keep the data, stop the server and move that folder to {Path.home() / _AT_HOME}"
    )


def public_url() -> str:
    """PWSITE_URL as an origin, such as https://spel.example.org, or empty."""
    given = os.environ.get("PWSITE_URL", "").strip()
    if not given:
        return ""
    wrong = Failure(f"PWSITE_URL should look like https://spel.example.org, not {given}")
    try:
        parts = urlsplit(given)
        port, host = parts.port, (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise wrong from None
    plain = re.fullmatch(r"[a-z0-9.:-]+", host) and "@" not in parts.netloc
    if parts.scheme not in ("http", "https") or not plain or parts.path.strip("/") or parts.query:
        raise wrong
    host = f"[{host}]" if ":" in host else host
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" if usual else f"{parts.scheme}://{host}:{port}"


def database_url() -> str:
    """DATABASE_URL, or empty for SQLite. It may hold a password, so no message repeats it."""
    given = os.environ.get("DATABASE_URL", "").strip()
    if given and not given.startswith(("postgres://", "postgresql://")):
        raise Failure(WRONG_DATABASE_URL)
    return given


def database_place() -> str:
    return "at DATABASE_URL" if database_url() else f"in {data_folder()}"


def trusted_proxies() -> list[str]:
    """The addresses and networks whose X-Forwarded-For is believed."""
    given = os.environ.get("PWSITE_PROXY", "").replace(",", " ").split()
    try:
        return [str(ip_network(each)) for each in given]
    except ValueError:
        raise Failure(
            f"PWSITE_PROXY should be IP addresses, such as 127.0.0.1, not {' '.join(given)}"
        ) from None


def time_zone() -> str:
    given = os.environ.get("PWSITE_TIME_ZONE", "").strip() or "Europe/Stockholm"
    try:
        return ZoneInfo(given).key
    except (KeyError, ValueError, OSError):
        raise Failure(
            f"the time zone {given} is not known here; set PWSITE_TIME_ZONE to one that is"
        ) from None


def secret_key() -> str:
    """The stored key, or a throwaway one for a command that runs without a data folder."""
    try:
        stored = (data_folder() / "secret_key").read_text().strip()
    except OSError:
        stored = ""
    return stored or secrets.token_urlsafe(50)


def prepare_data_folder() -> None:
    """Makes the folder, the secret key and the database file, readable only by their owner."""
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = folder / "secret_key"
        if not key.exists() or not key.read_text().strip():
            # mkstemp makes the file unreadable to others before anything is in it.
            handle, draft = tempfile.mkstemp(dir=folder)
            with os.fdopen(handle, "w") as file:
                file.write(secrets.token_urlsafe(50))
            Path(draft).replace(key)
        if not database_url() and not (database := folder / "spelbordet.sqlite3").exists():
            database.touch(mode=0o600)
    except OSError as error:
        raise Failure(f"cannot use the data folder {folder}: {error.strerror}") from None


def remember_address(origin: str) -> None:
    (data_folder() / "address").write_text(origin)


def address() -> str:
    """What links printed by commands start with: the public address, or where `serve` last ran."""
    noted = data_folder() / "address"
    fallback = noted.read_text().strip() if noted.exists() else f"http://127.0.0.1:{DEFAULT_PORT}"
    return public_url() or fallback


def note_restore(folder: Path) -> None:
    (folder / "restored").write_text(secrets.token_hex(8))


def restore_mark() -> str:
    """A token that changes at each restore, by which pages from before it are recognised."""
    noted = data_folder() / "restored"
    return noted.read_text().strip() if noted.exists() else "0"
