#!/usr/bin/env python3
"""The `pwsite` command, for a checkout."""

from pwsite.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
