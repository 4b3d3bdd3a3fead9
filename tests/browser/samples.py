"""Adds a sample campaign for each game that is named on standard input, and prints its links.

One such process serves all the browser tests: `pwsite demo` would start Django for each of them,
and build three games to use one.
"""

import json
import sys

from pwsite.startup import open_database

if __name__ == "__main__":
    open_database()
    from pwsite import demo

    for system in sys.stdin:
        links = [link for _seat, link in demo.links(demo.add(system.strip()))]
        print(json.dumps(links), flush=True)
