"""`serve --dev`, on a copy of the checkout that the test may edit."""

import shutil
import time

import pytest

from tests.pwsite.guests import Guest
from tests.servers import PATIENCE, ROOT, Server

PACKAGES = {init.parent.name for init in ROOT.glob("*/__init__.py")} - {"tests", "bench"}
PARTS = [*PACKAGES, "templates", "static", "locale"]


def test_it_reloads_and_shows_errors(tmp_path):
    checkout = tmp_path / "checkout"
    for part in PARTS:
        shutil.copytree(ROOT / part, checkout / part)
    for name in ("manage.py", "pyproject.toml"):
        shutil.copy(ROOT / name, checkout)
    server = Server(tmp_path, cwd=checkout)
    server.start("--dev")
    try:
        assert Guest(server).get("/").status == 200
        (checkout / "static" / "paper.css").write_text("/* edited */")
        assert Guest(server).get("/static/paper.css").text == "/* edited */"
        (checkout / "templates" / "base.html").write_text("{% misspelt %}")
        deadline = time.monotonic() + PATIENCE
        while "Reloading" not in server.output:
            assert time.monotonic() < deadline
            time.sleep(0.1)
        time.sleep(0.5)  # The old process stops listening within a moment.
        while "TemplateSyntaxError" not in (reply := Guest(server).get("/")).text:
            assert time.monotonic() < deadline, server.output
            time.sleep(0.5)
        assert reply.status == 500
        assert "misspelt" in reply.text
        assert "Content-Security-Policy" not in reply.headers
    finally:
        assert server.stop() == 0


@pytest.mark.parametrize("public", ["", "https://spel.test"])
def test_it_is_for_this_computer_alone(own, public):
    own.environment["PWSITE_URL"] = public
    done = own.run("serve", "--dev", *([] if public else ["--lan"]), check=False)
    assert (done.returncode, "for this computer alone" in done.stderr) == (1, True)
