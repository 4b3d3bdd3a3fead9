"""The wheel is built from the source distribution, installed, and run far from the checkout."""

import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from tests.pwsite.guests import Guest
from tests.servers import ROOT, Server, users_environment


def python(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", *map(str, arguments)],
        env=users_environment(),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_installed_wheel_serves_pages_static_files_and_swedish(tmp_path):
    python("build", "--no-isolation", "--outdir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        top = {name.partition("/")[0] for name in archive.namelist() if ".dist-info/" not in name}
    assert top == {"pwsite", "cards", "combat", "sheets", "campaigns", "rulebook"}
    site = tmp_path / "site"
    python("pip", "install", "--no-index", "--no-deps", "--no-compile", "--target", site, wheel)

    server = Server(tmp_path, program=[str(site / "bin" / "pwsite")], cwd=tmp_path)
    server.environment["PYTHONPATH"] = str(site)
    with server:
        guest = Guest(server)
        page = guest.get("/", {"Accept-Language": "sv"})
        assert ">Meny<" in page.text
        assert guest.get(page.find(r"/static/page\.\w+\.css")).status == 200
    # The sample's cards need their data files, and the app's migrations.
    assert "Tullhuset i Gråhamn" in server.run("demo").stdout
    # The PDF needs the rulebook's tables and the files of its own design.
    server.run("print", str(ROOT / "tests/examples/pw-ingrid.json"), "-o", "ingrid.pdf")
    assert (tmp_path / "ingrid.pdf").read_bytes().startswith(b"%PDF")


PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize("wanted", [*map(Requirement, PROJECT["dependencies"])], ids=str)
def test_each_dependency_is_pinned_within_its_range(wanted):
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = (Requirement(line) for line in lines if not line.startswith("#"))
    [[pin]] = [each.specifier for each in pins if each.name == wanted.name]
    assert pin.version in wanted.specifier
