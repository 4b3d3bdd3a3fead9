"""Names that other programs may import from `combat.registry`, and that nothing here needs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OddsQuestion:
    """Can be passed to `FightSystem.odds` in place of the command's parsed flags."""

    weapon: str | None = None
    distance: float | None = None
    fire: str | None = None
    cramped: bool | None = None
    skill: str | None = None
    stake: int | None = None
    condition: str | None = None
    aim: str | None = None
    part: str | None = None
