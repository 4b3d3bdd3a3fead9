"""What the table is waiting for: typed dice, and the rolls and decisions that each app adds."""

from collections.abc import Callable, Iterable
from uuid import UUID

from campaigns.models import Campaign, Waiting
from campaigns.phrases import sentence
from campaigns.snapshots import rows_of
from rulebook.events import Event, event

Provider = Callable[[Campaign], Iterable[str]]
_PROVIDERS: list[Provider] = []


def register_pending(provider: Provider) -> None:
    _PROVIDERS.append(provider)


def pending_in(campaign: Campaign) -> list[str]:
    """A sentence for each, for the GM to read before ending something or letting time pass."""
    found = [line for provider in _PROVIDERS for line in provider(campaign)]
    return [*map(sentence, dice_being_typed(campaign)), *found]


def dice_being_typed(campaign: Campaign) -> list[Event]:
    names = dict.fromkeys(row.asked.name for row in rows_of(campaign, Waiting))
    return [event("dice.pending", who=name) for name in names]


def awaited_in(campaign: Campaign, document: UUID | None, gm: bool = False) -> str:
    """The name of whoever's dice an action on that document waits for, if any.

    Players are not told of the GM's own dice, which may be a hidden foe's.
    """
    for row in rows_of(campaign, Waiting):
        if str(document) in row.attempt["arguments"].values() and (gm or not row.asked.is_gm):
            return row.asked.name
    return ""
