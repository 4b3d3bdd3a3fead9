"""Who is away, the recap, and "Last time…"."""

from django.urls import reverse

from campaigns.writing import perform
from cards.actions import MakeCard
from cards.models import Kind
from cards.showing import Show
from combat.models import Combatant, Screen, running_fights
from tests.tables import Visitor


def screen_of(table):
    table.gm.tap("set_screen", table.id)
    return Visitor().open("screen", Screen.objects.get().token)


def test_whoever_is_away_is_left_out_of_checks_fights_and_rewards(party):
    table, one, two = party.table, party.one, party.two
    table.gm.tap("start_night", table.id, night=0, away=two.id)
    asking = table.gm.open("ask_for_check", table.id)
    assert str(one.id) in asking
    assert str(two.id) not in asking
    ending = table.gm.open("end_night", table.id)
    assert f'value="{one.id}" checked' in ending
    assert f'value="{two.id}">' in ending
    table.gm.tap("start_fight", table.id)
    assert [row.character_id for row in Combatant.objects.all()] == [one.id]

    assert "Bring in" not in table.gm.open("fight", table.id)

    table.gm.tap("mark_away", table.id, night=1)
    assert f"Bring in {two.value.name}" in table.gm.open("fight", table.id)
    assert "Bring in" not in table.owner.open("fight", table.id)
    table.gm.tap("add_party", running_fights(table.id).get().id)
    assert {row.character_id for row in Combatant.objects.all()} == {one.id, two.id}


def test_the_next_night_opens_with_the_recap_on_every_screen(party):
    table = party.table
    table.gm.tap("start_night", table.id, night=0, away=party.two.id)
    table.gm.tap("end_night", table.id, night=1, title="Bron", recap="Den <föll>.")
    assert "Last time…" not in screen_of(table)
    assert reverse("pocket_pdf", args=[party.one.id]) in table.owner.open("journal", table.id)
    table.gm.tap("start_night", table.id, night=1)

    def screens():
        sheet = table.owner.open("character", party.one.id)
        others = [visitor.open("campaign", table.id) for visitor in (table.other, table.gm)]
        return ["Den &lt;föll&gt;." in page for page in (sheet, *others, screen_of(table))]

    assert screens() == [True, True, True, True]
    table.owner.tap("close_night_notice", table.id)
    assert screens() == [False, True, True, True]
    table.gm.tap("close_night_notice", table.id)
    assert screens() == [False] * 4
    assert "Den &lt;föll&gt;." in table.owner.open("nights", table.id)
    assert str(party.two.id) in table.gm.open("ask_for_check", table.id)


def test_the_draft_tells_what_everybody_was_shown_and_how_the_fights_went(table, ingrid):
    gm = table.gm
    gm.tap("start_night", table.id, night=0)
    for title, kind, seats in (
        ("Krogen", Kind.PLACE, ()),
        ("Bartendern", Kind.PERSON, ()),
        ("Telegrammet", Kind.HANDOUT, ()),
        ("Lappen", Kind.HANDOUT, (table.owner.seat.id,)),
    ):
        perform(gm.seat, Show(perform(gm.seat, MakeCard(title, kind)).subject, seats))
    perform(gm.seat, MakeCard("Översteprästen", Kind.PERSON))
    gm.tap("start_fight", table.id)
    gm.tap("end_fight", running_fights(table.id).get().id)
    assert (
        "Places: Krogen.\nThe party met Bartendern.\nThey got to see Telegrammet.\n"
        "There was a fight, and nobody fell.</textarea>"
    ) in gm.open("end_night", table.id)


def test_a_recap_can_be_rewritten_and_that_undone(table, ingrid):
    table.gm.tap("start_night", table.id, night=0)
    table.gm.tap("end_night", table.id, night=1, title="Bron")
    table.gm.tap("edit_recap", table.id, 1, title="Färjan")
    assert "Färjan" in table.gm.open("nights", table.id)
    table.undo()
    assert "<h2>Bron</h2>" in table.gm.open("nights", table.id)


def test_starting_and_ending_a_night_offer_undo(party):
    table, undo = party.table, reverse("undo", args=[party.table.id])
    table.gm.open("nights", table.id)
    assert undo in table.gm.tap("start_night", table.id, night=0, away=party.two.id).text
    assert undo in table.gm.tap("end_night", table.id, night=1, title="Bron").text
    table.undo()
    assert str(party.two.id) not in table.gm.open("ask_for_check", table.id)
    assert "Bron" not in table.owner.open("nights", table.id)


def test_the_recap_gives_way_to_a_fight_only_once_that_has_moved_on(table, ingrid):
    table.gm.tap("start_night", table.id, night=0)
    table.gm.tap("start_fight", table.id)
    table.gm.tap("end_night", table.id, night=1, title="Bron")
    table.gm.tap("start_night", table.id, night=1)
    assert "Last time…" in screen_of(table)
    table.gm.tap("end_fight", running_fights(table.id).get().id)
    table.gm.tap("start_fight", table.id)
    assert "Last time…" not in screen_of(table)
