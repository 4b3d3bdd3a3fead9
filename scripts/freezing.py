"""Freezes the sample campaigns in tests/frozen/vN, for later releases to prove that they open."""

import argparse
import os
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(prog="freeze-formats", description=__doc__)
    parser.add_argument(
        "--replace", action="store_true", help="write over a version; never one that is released"
    )
    options = parser.parse_args()
    sys.path.insert(0, str(ROOT))
    from rulebook.versions import current_version

    target = ROOT / "tests" / "frozen" / f"v{current_version()}"
    if target.exists() and not options.replace:
        sys.exit(f"freeze-formats: {target} is already frozen; see --help")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        data, made = Path(scratch, "data"), Path(scratch, "made")
        data.mkdir()
        made.mkdir()
        (data / "secret_key").write_text("a-key-for-the-frozen-samples-and-for-nothing-else")
        os.environ |= {"PWSITE_DATA": str(data), "DATABASE_URL": ""}
        _freeze(data, made)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(made, target, copy_function=shutil.copyfile)
    print(f"Wrote {target}")


def _freeze(data: Path, made: Path) -> None:
    from pwsite.startup import open_database

    open_database()
    from campaigns.writing import perform
    from pwsite import demo
    from pwsite.backups.archive import write_backup
    from pwsite.campaign_files.exporting import export_campaign
    from rulebook.files import write_character
    from rulebook.pw import SYSTEM
    from rulebook.pw.gear_lists import read_gear_list
    from sheets.lifecycle import SetPortrait
    from sheets.models import Character, Picture
    from sheets.pw.gear_files import ImportGear

    for gm in demo.add_all():
        system = gm.campaign.system
        character = Character.objects.filter(campaign=gm.campaign).earliest("created")
        perform(gm, SetPortrait(character.id, Picture.keep(_portrait())))
        if system == SYSTEM:
            gear = read_gear_list((ROOT / "tests" / "examples" / "gear.csv").read_bytes())
            perform(gm, ImportGear(tuple(gear.items)))
        content = write_character(system, character.value, _portrait())
        (made / f"character-{system}.json").write_bytes(content)
        (made / f"campaign-{system}.zip").write_bytes(export_campaign(gm))
    write_backup(data, made / "backup.zip")


def _portrait() -> bytes:
    from PIL import Image

    output = BytesIO()
    Image.new("RGB", (16, 20), "teal").save(output, "JPEG")
    return output.getvalue()


if __name__ == "__main__":
    main()
