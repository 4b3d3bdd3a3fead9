"""Add a sample campaign for each game, and print sign-in links."""

import json
from argparse import ArgumentParser, Namespace

from pwsite.startup import open_database


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the links as JSON")


def run(options: Namespace) -> None:
    open_database()
    from pwsite import demo

    tables = demo.add_all()
    if options.json:
        found = [(gm.campaign.system, [link for *_, link in demo.links(gm)]) for gm in tables]
        rows = [{"system": game, "gm": links[0], "players": links[1:]} for game, links in found]
        print(json.dumps(rows, indent=2))
    else:
        print("\n".join(demo.describe(tables)).strip())
