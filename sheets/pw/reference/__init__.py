"""The rules of Parallel Worlds at hand: the reference page and the GM screen."""

from campaigns.phrases import Words
from campaigns.rules import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
LINKS: tuple[tuple[Words, str], ...] = ()
