"""Parallel Worlds, by Tomas Arfert. The rule numbers are those of docs/rules/parallel-worlds.md."""

SYSTEM = "parallel-worlds"
