"""The demo's Parallel Worlds campaign."""

from pwsite.samples.pw import build
from sheets.models import party_of
from tests.tables import Visitor


def test_four_characters_are_in_a_fight_with_a_hidden_assassin(db):
    gm = build()
    party = party_of(gm.campaign)
    assert len(party) == 4
    html = Visitor(gm.person).open("fight", gm.campaign_id)
    assert "Lönnmördaren" in html
    assert "Sigrun Hammare hits Vakt 1" in html
    for character in party:
        html = Visitor(character.seat.person).open("fight", gm.campaign_id)
        assert "Round 1" in html
        assert "Lönnmördaren" not in html
        assert ("Your turn" in html) == (character.name == "Åsa av Myrarna")
