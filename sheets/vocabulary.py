"""The words for a stored sheet's keys and fixed values, as a history or an import shows them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy, pgettext_lazy

from campaigns.phrases import Words

# Keys that nearly any game's sheet has.
COMMON_WORDS: dict[str, Words] = {
    "name": gettext_lazy("Name"),
    "attributes": pgettext_lazy("key", "attributes"),
    "skills": pgettext_lazy("key", "skills"),
    "skill": pgettext_lazy("key", "skill"),
    "weapons": pgettext_lazy("key", "weapons"),
    "armour": pgettext_lazy("key", "armour"),
    "equipment": pgettext_lazy("key", "equipment"),
    "defence": pgettext_lazy("key", "defence"),
    "attack": pgettext_lazy("key", "attack"),
    "damage": pgettext_lazy("key", "damage"),
    "note": pgettext_lazy("key", "note"),
    "quantity": pgettext_lazy("key", "quantity"),
    "kind": pgettext_lazy("key", "kind"),
    "attribute": pgettext_lazy("key", "attribute"),
    "tracks": pgettext_lazy("key", "tracks"),
    "ticked": pgettext_lazy("key", "boxes ticked"),
    "number": pgettext_lazy("key", "number"),
    "text": pgettext_lazy("key", "text"),
}
# Keys that are worked out from others, and are never shown.
DERIVED_KEYS = frozenset({"track_states", "gm_modifier"})


@dataclass(frozen=True)
class Vocabulary:
    """One game's words. A key that has none is shown as files spell it."""

    words: Mapping[str, Words] = field(default_factory=dict)
    # The keys whose values are fixed words too, and not something that somebody wrote.
    fixed: frozenset[str] = frozenset()
    # Top-level keys that only remember choices in play, and are never shown.
    passing: frozenset[str] = frozenset()

    def word(self, key: str) -> str:
        return str(self.words.get(key) or COMMON_WORDS.get(key) or key.replace("_", " "))
