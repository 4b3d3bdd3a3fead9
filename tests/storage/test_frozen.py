"""What each format version wrote still opens. scripts/freeze-formats adds a version."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from rulebook.files import read_character
from rulebook.schema import dump
from rulebook.versions import current_version, upgraded
from sheets.models import Character
from sheets.registry import SYSTEMS
from tests.servers import PATIENCE, ROOT, Server
from tests.storage.playing import documents, open_everything, undo_everything
from tests.storage.test_campaign_files import imported, members

FROZEN = Path(__file__).parents[1] / "frozen"
VERSIONS = range(1, current_version() + 1)


def each(pattern):
    paths = sorted(FROZEN.glob(f"v*/{pattern}"))
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}-{path.stem}"
    )


def holds(today, then):
    """Nothing that was stored is lost or changed. New keys may have been added."""
    if isinstance(then, dict):
        return all(key in today and holds(today[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(today) == len(then) and all(map(holds, today, then))
    return today == then


def test_every_version_is_frozen_and_the_latest_has_every_game():
    assert all((FROZEN / f"v{version}" / "backup.zip").exists() for version in VERSIONS)
    names = {path.stem for path in (FROZEN / f"v{current_version()}").iterdir()}
    assert names >= {f"{kind}-{game}" for kind in ("character", "campaign") for game in SYSTEMS}


@each("character-*.json")
def test_a_character_file_opens_whole(path):
    file, then = read_character(path.read_bytes(), Character.types), json.loads(path.read_bytes())
    _format, version, system, _portrait = map(then.pop, ("format", "version", "system", "portrait"))
    assert holds(dump(file.sheet), upgraded(then, system, "character", version))
    assert (file.unknown_keys, file.portrait[:2]) == ((), b"\xff\xd8")


@each("campaign-*.zip")
def test_a_campaign_file_opens_whole(db, path):
    files, gm = members(path.read_bytes()), imported(path.read_bytes())
    rows = documents(gm.campaign_id)
    assert len(rows) == sum(map(len, json.loads(files["campaign.json"])["documents"].values()))
    assert all(holds(dump(row.value), row.data) for row in rows)
    assert gm.campaign.entries.count() == len(files["journal.jsonl"].splitlines()) + 1
    open_everything(gm)
    undo_everything(gm)


@each("backup.zip")
def test_a_database_opens_whole(tmp_path, path):
    server = Server(tmp_path)
    server.run("restore", str(path))
    done = subprocess.run(
        [sys.executable, "-m", "tests.storage.restored", str(path.parent)],
        cwd=ROOT,
        env=server.environment,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    games = [each.stem.removeprefix("campaign-") for each in path.parent.glob("campaign-*.zip")]
    assert sorted(done.stdout.split()) == sorted(games)
