"""Each game's rules reference, and the GM screen."""

import io

import pytest
from django.test import Client
from django.urls import reverse
from pypdf import PdfReader

from campaigns.dice.working import terms_html
from campaigns.games import GAMES
from rulebook.events import Term

RULES = {"parallel-worlds": ("PW", 35), "sisu": ("SI", 17), "d6": ("D6", 18)}


@pytest.mark.parametrize("system", list(GAMES))
@pytest.mark.parametrize("language", ["sv", "en"])
def test_every_rule_is_on_the_page(db, system, language):
    page = Client().get(reverse("rules", args=[system]), headers={"Accept-Language": language}).text
    prefix, count = RULES[system]
    assert [n for n in range(1, count + 1) if f'id="{prefix}-{n}"' not in page] == []
    assert ("Vår tolkning" if language == "sv" else "Our ruling") in page


def test_a_term_links_to_its_rule():
    html = terms_html([Term("pw.outnumbered", -2, "<två>")], linked=True)
    assert f'hx-get="{reverse("rule", args=["parallel-worlds", "PW-28"])}"' in html
    assert "&lt;två&gt;" in html


@pytest.mark.parametrize("language", ["sv", "en"])
def test_the_gm_screen_is_one_page_with_the_tables(db, language):
    reply = Client().get(reverse("pw_screen"), headers={"Accept-Language": language})
    (page,) = PdfReader(io.BytesIO(reply.content)).pages
    assert all(words in page.extract_text() for words in ("Omöjligt", "2T+7", "Morbus", "PW-35"))
