"""The words for the keys and fixed values of a stored Sisu sheet."""

from django.utils.translation import pgettext_lazy

from sheets.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    fixed=frozenset({"kind", "outcome"}),
    passing=frozenset({"challenge", "last_attack", "last_defence", "last_roll", "offer"}),
    words={
        "cover": "Täckning",
        "limit": "Ansträngningsgräns",
        "fv": "FV",
        "influence": "påverkande värde",
        "wounds": pgettext_lazy("key", "wounds"),
        "conditions": pgettext_lazy("key", "conditions"),
        "size": pgettext_lazy("key", "size"),
        "filled": pgettext_lazy("key", "filled"),
        "columns": pgettext_lazy("key", "columns"),
        "rows": pgettext_lazy("key", "rows"),
        "dead": pgettext_lazy("key", "dead"),
        "incapacitated": pgettext_lazy("key", "incapacitated"),
        "place": pgettext_lazy("key", "place"),
        "outcome": pgettext_lazy("key", "outcome"),
        "text": pgettext_lazy("key", "text"),
        "finest_level": pgettext_lazy("key", "finest level"),
        "crushing": pgettext_lazy("key", "crushing"),
        "cutting": pgettext_lazy("key", "cutting"),
        "piercing": pgettext_lazy("key", "piercing"),
        "hurt": pgettext_lazy("key", "hurt"),
        "maimed": pgettext_lazy("key", "maimed"),
    },
)
