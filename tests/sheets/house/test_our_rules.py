"""Our rules, at the top of the rules page."""

from tests.combat.trials.asking import words
from tests.sheets.house.tables import TAINT, add_track

WORDS = "Ingen <b>dör</b> första kvällen."


def test_players_read_the_gms_words_and_the_tracks_before_the_contents(any_table):
    assert "Our rules" not in any_table.owner.open("campaign_rules", any_table.id)
    any_table.gm.tap("house_words", any_table.id, words=WORDS)
    add_track(any_table)
    page = any_table.owner.open("campaign_rules", any_table.id)
    top = words(page.partition('id="contents"')[0])
    assert f"Our rules {WORDS} Förstånd 10 boxes · Skakad −1" in top
    assert WORDS not in page


def test_only_what_differs_is_listed_and_each_rule_says_so(table):
    table.gm.tap("house_figures", table.id, kp=14)
    table.gm.tap("save_settings", table.id, name="Ny", initiative_every_round="True")
    top, _mark, rest = table.owner.open("campaign_rules", table.id).partition('id="contents"')
    assert (
        words(top)
        .partition("Our rules ")[2]
        .startswith(
            "KP at the start: 14 (usually: 10) Initiative: Every round (usually: Once per fight)"
        )
    )
    assert words(top).count("usually") == 2
    assert "as many as the GM likes. At this table KP at the start: 14" in words(rest)


def test_too_long_a_text_is_refused_and_kept(table):
    reply = table.gm.tap("house_words", table.id, words="å" * 10_001)
    assert (reply.status_code, "å" * 10_001 in reply.text) == (422, True)
    assert "At most 10000 characters" in reply.text


def test_the_search_finds_them_but_not_the_gms_own_track(table):
    add_track(table)
    add_track(table, TAINT)

    def found(visitor, query):
        return "Our rules" in visitor.open("campaign_rules", table.id, query=f"?q={query}")

    assert (found(table.owner, "skakad"), found(table.owner, "fumble")) == (True, False)
    assert (found(table.gm, "besatt"), found(table.owner, "besatt")) == (True, False)
