"""A trial's page, asked for its batches as static/trials.js asks."""

import re
from html import unescape

from django.utils.html import strip_tags


def held(html):
    return dict(re.findall(r'name="(setup|run)" value="([^"]*)"', html))


def words(html):
    return " ".join(unescape(strip_tags(html)).split())


def finish(gm, fight, page):
    """The last reply."""
    state = held(page)
    while state["run"]:
        reply = gm.tap("trial_batch", fight, **state)
        assert reply.status_code == 200
        state |= held(reply.text)
    return reply.text


def played(gm, fight, query="?fights=40", route="trial"):
    return finish(gm, fight, gm.open(route, fight, query=query))
