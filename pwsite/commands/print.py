"""Print character files as rollformulär, in one PDF."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pwsite.environment import Failure


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a character file")
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="OUT.pdf", help="the PDF to write"
    )
    parser.add_argument("--lang", choices=("sv", "en"), default="sv", help="default: sv")
    parser.add_argument("--unhurt", action="store_true", help="leave the KP boxes empty")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from django.utils import translation

    from pwsite.character_files import read_character_files
    from sheets.house.files import switches_of
    from sheets.printing import Printout, pdf
    from sheets.registry import SYSTEMS

    check_output(options.output, options.files)
    files = read_character_files(options.files, to_roll=False)
    printouts = []
    with translation.override(options.lang):
        for file in files:
            system = SYSTEMS[file.system]
            paper = system.paper(file.sheet, switches_of(file), unhurt=options.unhurt)
            printouts.append(Printout(system.paper_template, paper, portrait=file.portrait))
        title = files[0].sheet.name if len(files) == 1 else ""
        content = pdf(printouts, title or "Rollformulär")
    write_whole(options.output, content)


def check_output(output: Path, inputs: list[Path]) -> None:
    if output.exists() and not output.is_file():
        raise Failure(f"cannot write {output}: it is not an ordinary file")
    if output.exists() and any(each.exists() and each.samefile(output) for each in inputs):
        raise Failure(f"{output} is one of the character files; give -o another name")
    # With `-o *.json`, the shell makes the first character file the output and not an input.
    if output.suffix.lower() == ".json":
        raise Failure(f"{output} is named like a character file; give -o a name ending in .pdf")


def write_whole(output: Path, content: bytes) -> None:
    """Writes beside the output and then renames, so that the PDF is whole or not there at all."""
    target = output.resolve()
    draft = target.with_name(f".pwsite-{os.getpid()}.part")
    try:
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Failure(f"cannot write {output}: {error.strerror}") from None
