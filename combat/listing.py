"""The GM's lists of fights, in which each is known by its name and its foes."""

from collections import Counter, defaultdict
from typing import NamedTuple
from uuid import UUID

from combat.models import Combatant, Fight
from rulebook.fighters import Side
from rulebook.foes import without_number


class Listed(NamedTuple):
    fight: Fight
    # Such as "3 × Vakt, Lönnmördaren".
    foes: str

    @property
    def title(self) -> str:
        return self.fight.name or self.foes or self.fight.title


def with_foes(fights: list[Fight]) -> list[Listed]:
    kinds: dict[UUID, Counter[str]] = defaultdict(Counter)
    rows = Combatant.objects.filter(fight__in=fights, character=None, deleted=False)
    for fight_id, side, name in rows.order_by("created").values_list(
        "fight_id", "data__side", "data__sheet__name"
    ):
        if side != Side.ALLY:
            kinds[fight_id][without_number(str(name))] += 1
    return [Listed(fight, _counted(kinds[fight.id])) for fight in fights]


def _counted(kinds: Counter[str]) -> str:
    return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in kinds.items())
