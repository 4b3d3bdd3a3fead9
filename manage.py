#!/usr/bin/env python3
"""The `pwsite` command, for a checkout."""

# The processes that play trial fights import this file again, and have no use for Django.
if __name__ == "__main__":
    from pwsite.cli import main

    raise SystemExit(main())
