"""The GM's laptop. Windows and macOS are stood in for by what they would tell the program."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

from pwsite import environment
from tests.pwsite.guests import Guest
from tests.servers import ROOT, free_port

PACKAGE = "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"


def test_a_second_server_on_the_folder_is_told_where_the_first_is(own):
    own.start()
    for port in (free_port(), own.port):
        done = own.run("serve", "--port", str(port), check=False)
        [line] = done.stderr.splitlines()
        assert (done.returncode, "already running" in line, f"{own.url}/" in line) == (1, 1, 1)
    assert Guest(own).get("/healthz").status == 200
    own.kill()
    own.start()


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.delenv("PWSITE_DATA")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(environment, "user_data_path", lambda *_: tmp_path / "Local/spelbordet")
    return tmp_path


def from_the_store(monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", rf"C:\Program Files\WindowsApps\{PACKAGE}")


def test_the_stores_python_keeps_new_data_where_any_python_finds_it(home, monkeypatch):
    assert environment.data_folder() == home / "Local/spelbordet"
    with monkeypatch.context() as store:
        from_the_store(store)
        environment.prepare_data_folder()
    assert not (home / "Local").exists()
    assert environment.data_folder() == home / "Spelbordet-data"


@pytest.mark.skipif(sys.platform == "win32", reason="a link stands in for Windows' redirection")
def test_data_in_the_stores_package_is_used_under_its_true_path(home, monkeypatch):
    true = home / "Local/Packages" / PACKAGE / "LocalCache/Local/spelbordet"
    true.mkdir(parents=True)
    (true / "secret_key").write_text("nyckel")
    (home / "Local/spelbordet").symlink_to(true)
    from_the_store(monkeypatch)
    assert (environment.data_folder(), environment.secret_key()) == (true, "nyckel")
    assert str(home / "Spelbordet-data") in environment.warning_about(true)
    assert environment.warning_about(home / "Spelbordet-data") == ""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """scripts/checkout.py, with no .venv yet."""
    spec = importlib.util.spec_from_file_location("checkout", ROOT / "scripts" / "checkout.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.VENV, module.PYTHON = tmp_path / ".venv", tmp_path / ".venv" / "python"
    module._make_venv = module.VENV.mkdir
    return module


@pytest.mark.parametrize("platform", ["win32", "win-arm64"])
def test_a_windows_python_without_wheels_is_told_which_to_get(checkout, monkeypatch, platform):
    monkeypatch.setattr("sysconfig.get_platform", lambda: platform)
    with pytest.raises(SystemExit, match=r"64-bit \(x64\).*py -3"):
        checkout.install("requirements.txt")
    assert not checkout.VENV.exists()


@pytest.mark.parametrize(
    ("output", "blamed"),
    [
        (b"WARNING: Retrying (Retry(total=4)) after connection broken by", True),
        (b"ERROR: Failed building wheel for typst", False),
    ],
)
def test_the_internet_is_blamed_only_when_it_failed(checkout, monkeypatch, output, blamed):
    failed = subprocess.CompletedProcess([], 1, output)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(SystemExit) as stopped:
        checkout.install("requirements.txt")
    assert ("internet reachable" in str(stopped.value)) == blamed


def test_the_readme_starts_python_3_on_windows():
    assert "py -3 scripts/serve" in (ROOT / "README.md").read_text(encoding="utf-8")
