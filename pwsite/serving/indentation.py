"""A template loader that drops the indentation of HTML templates, which is a third of a page.

It changes the templates' own text and never what is filled in, and keeps the line numbers.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source: str = super().get_contents(origin)
        return re.sub(r"\n +", "\n", source) if origin.name.endswith(".html") else source
