"""What makes pages fast must not change them: the caches of fragments and widgets."""

import re

from django.template import engines
from django.test import RequestFactory
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString

from campaigns.forms.fields import Chips
from campaigns.memory import Memory
from campaigns.models import Role
from campaigns.prepared import prepared
from campaigns.writing import perform
from pwsite import demo
from sheets.actions import Fill
from sheets.models import Character
from tests.tables import Visitor


def test_prepared_gives_the_rows_of_a_queryset(table, ingrid):
    named = prepared(lambda *, name: Character.objects.filter(seat__name=name))
    assert (named(name="Olle"), named(name="Nobody")) == ([ingrid], [])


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


def test_a_shared_part_is_one_for_all_players_and_knows_none_of_them(table):
    text = (
        "{% shared 'a' %}{{ seat.is_gm }} {{ n }}|{{ seat.name }}{{ request.path }}{% endshared %}"
    )
    template = engines["django"].from_string(text)
    shown = [
        template.render({"seat": visitor.seat, "n": n}, RequestFactory().get("/mine/"))
        for n, visitor in enumerate((table.owner, table.other, table.gm))
    ]
    assert shown == ["False 0|", "False 0|", "True 2|"]


def test_templates_lose_their_indentation_and_what_is_typed_keeps_its_own(table, ingrid):
    perform(table.owner.seat, Fill(ingrid.id, {"notes": "Rep\n    tio meter"}))
    page = table.owner.open("character", ingrid.id)
    assert "\n<head>" in page
    assert "Rep\n    tio meter" in page


def test_a_widget_does_not_mistake_text_for_markup():
    markup, text = (Chips(choices=[(1, kind("<b>"))]).render("a", 1) for kind in (SafeString, str))
    assert "<b>" in markup
    assert "&lt;b&gt;" in text


def test_the_sample_campaigns_look_the_same_with_the_caches_off(db, monkeypatch):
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
    monkeypatch.setattr(Memory, "get", lambda self, subject, sources, make: make())
    assert pages() == quick
    assert "<i>'&" not in "".join(quick)
