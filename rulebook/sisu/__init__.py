"""Sisu, by Gabriel Forsén. The rule numbers are those of docs/rules/sisu.md."""

SYSTEM = "sisu"
