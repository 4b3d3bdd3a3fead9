"""What makes pages fast must not change them: prepared queries, kept parts and quick templates."""

import re
from copy import deepcopy
from uuid import uuid4

import pytest
from django.template import engines
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString

from campaigns.forms.fields import Chips
from campaigns.memory import Memory
from campaigns.models import Role, Seat
from campaigns.prepared import prepared
from pwsite import demo
from sheets.models import Character
from tests.tables import Visitor


def columns(row):
    return {name: value for name, value in vars(row).items() if name != "_state"}


def test_a_prepared_query_gives_what_the_queryset_gives(table, ingrid, django_assert_num_queries):
    def characters(*, seat, name, step, deleted):
        found = Character.objects.filter(seat=seat, seat__name=name, step=step, deleted=deleted)
        return found.select_related("seat__campaign")

    quick, right = prepared(characters), {"seat": ingrid.seat_id, "name": "Olle", "step": 1}
    for wrong in ({"seat": uuid4()}, {"name": "Pia"}, {"step": 2}, {"deleted": True}):
        assert quick(**right | {"deleted": False} | wrong) == []
    slow = characters(**right, deleted=False).get()
    with django_assert_num_queries(1):
        (row,) = quick(**right, deleted=False)
        assert columns(row) == columns(slow)
        assert columns(row.seat.campaign) == columns(slow.seat.campaign)
    row.data["name"] = "Changed in place"
    assert quick(**right, deleted=False)[0].data == slow.data


def test_an_argument_that_does_not_reach_the_query_is_refused(db):
    with pytest.raises(TypeError, match="count"):
        prepared(lambda count: Seat.objects.all()[:count])(count=1)


def test_a_memory_is_bounded_and_follows_its_sources():
    memory = Memory(2)
    asked = [("a", 1), ("a", 1), ("a", 2), ("b", 1), ("c", 1), ("b", 1), ("a", 2)]
    got = [memory.get(*each, lambda n=n: n) for n, each in enumerate(asked)]
    assert got == [0, 0, 2, 3, 4, 3, 6]


def test_a_kept_part_follows_its_sources_the_viewer_and_the_language(table, ingrid):
    text = (
        "{% kept row.id row %}{{ row.step }} {{ seat.role }} {{ _('Menu') }} {{ n }}{% endkept %}"
    )
    template, gm = engines["django"].from_string(text), table.gm.seat

    def shown(n, seat=gm, language="en"):
        with translation.override(language):
            return template.render({"row": ingrid, "seat": seat, "n": n})

    assert [shown(1), shown(2)] == ["1 gm Menu 1"] * 2
    assert shown(3, table.owner.seat) == "1 player Menu 3"
    assert shown(4, language="sv") == "1 gm Meny 4"
    ingrid.step = 2
    assert shown(5) == "2 gm Menu 5"
    gm.role = Role.PLAYER
    assert shown(6) == "2 player Menu 6"
    gm.campaign.switches = {"changed": True}
    assert shown(7) == "2 player Menu 7"


def test_a_widget_does_not_mistake_text_for_markup():
    markup, text = (Chips(choices=[(1, kind("<b>"))]).render("a", 1) for kind in (SafeString, str))
    assert "<b>" in markup
    assert "&lt;b&gt;" in text


def test_the_sample_campaigns_look_the_same_with_djangos_own_nodes(db, settings, monkeypatch):
    views = []
    for gm in demo.add_all():
        character = Character.objects.filter(campaign=gm.campaign).earliest("created")
        Character.objects.filter(id=character.id).update(data=character.data | {"name": "<i>'&"})
        paths = [reverse(name, args=[gm.campaign_id]) for name in ("campaign", "fight", "journal")]
        for visitor in (Visitor(gm.person), Visitor(character.seat.person)):
            views += [(visitor, path) for path in (*paths, character.get_absolute_url())]

    def pages():
        return [
            re.sub(r'value="\w{64}"', "", visitor.get(path, headers={"Accept-Language": code}).text)
            for code in ("sv", "en")
            for visitor, path in views
        ]

    quick = pages()
    assert pages() == quick
    plain = deepcopy(settings.TEMPLATES)
    files = plain[0]["OPTIONS"]["loaders"][0][1][0][1]
    cached = ("django.template.loaders.cached.Loader", files)
    plain[0]["OPTIONS"]["loaders"] = [("template_partials.loader.Loader", [cached])]
    settings.TEMPLATES = plain
    monkeypatch.setattr(Memory, "get", lambda self, subject, sources, make: make())
    assert pages() == quick
    assert "<i>'&" not in "".join(quick)
