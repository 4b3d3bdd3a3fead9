"""A form renderer that caches widgets' HTML, since most recur from one attack to the next."""

import pickle
from contextlib import suppress
from functools import partial
from typing import Any

from django.forms.renderers import TemplatesSetting
from django.utils.translation import get_language

from campaigns.memory import Memory

_WIDGETS: Memory[str] = Memory(1000)
_LONGEST = 4000


class Renderer(TemplatesSetting):
    def render(self, template_name: str, context: dict[str, Any], request: Any = None) -> str:
        render = partial(super().render, template_name, context, request)
        shown = b""
        if request is None and context.keys() == {"widget"}:
            # Unlike repr, pickle tells markup from text. It is never loaded.
            with suppress(pickle.PicklingError, AttributeError, TypeError):
                shown = pickle.dumps(context)
        if not 0 < len(shown) < _LONGEST:
            return render()
        return _WIDGETS.get((template_name, get_language(), shown), None, render)
