"""D6 Fantasy with wounds by body part. The rule numbers are those of docs/rules/d6.md."""

SYSTEM = "d6"
