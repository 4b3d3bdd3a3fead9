"""A new game needs only files of its own. Lykta, in tests/fourth_game, is the proof."""

import subprocess
import sys

from tests.servers import ROOT

HERE = ROOT / "tests" / "fourth_game"


def test_it_is_played_through_its_pages():
    """In a process of its own, as games are found when Django starts."""
    command = [sys.executable, "-m", "pytest", "-q", "--ds", "tests.fourth_game.settings"]
    run = subprocess.run(
        [*command, HERE / "playing.py"], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_it_is_under_400_lines():
    files = [*HERE.glob("*/lykta/*.py"), *HERE.glob("templates/*/lykta/*")]
    assert 0 < sum(len(file.read_text(encoding="utf-8").splitlines()) for file in files) < 400
