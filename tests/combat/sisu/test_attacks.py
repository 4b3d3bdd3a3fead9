"""A Sisu fight from declaration to wound."""

import re
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from combat.models import Combatant, Fight
from rulebook.dice import RandomDice
from rulebook.sisu.character import Outcome, Wound
from sheets.models import Character
from tests.markup import tight
from tests.tables import now


def test_the_targets_player_is_asked_and_sees_no_dice(table, brawl, paliel, rolls):
    brawl.declare("Vakt 1", "Paliel", 5, aim="hjärta", go=1)
    page = brawl.page(table.owner)
    assert "<b>Vakt 1</b> attacks (Stridshacka), with a stake of <b>5</b>" in page
    assert 'id="defend"' in page
    assert 'class="die' not in page
    assert 'id="defend"' not in brawl.page(table.other)
    assert "under attack" in table.owner.open("character", paliel.id)
    rolls(1, 2, 3, 4, 6, 1, 4, 5)
    brawl.defend(3, by=table.owner)
    # Four successes against two, less Paliel's Ansträngningsgräns of 1.
    blow = brawl.battle.blow(1)
    assert (blow.path[-1], blow.cover, blow.kraft) == ("bröstkorg", ("Bröstharnesk",), 3)
    assert [brawl[name].state.tokens for name in ("Vakt 1", "Paliel")] == [5, 2]
    card = brawl.page(table.owner)
    assert '<s>hjärta</s>→<b class="name">bröstkorg</b>' in tight(card)
    assert "A stab a finger deep" in card


def test_an_unwritten_wound_blocks_nothing_and_the_suggestion_is_one_tap(table, brawl, rolls):
    rolls(*(1,) * 5, 1)
    brawl.strike("Önne", "Vakt 1", 5)
    brawl.strike("Vakt 1", "Önne", 1)
    table.gm.tap("sisu_wound", brawl.id, 1, **{"as": "suggested"})
    wound = Wound("Splintered bone (kropp)", 4, Outcome.INCAPACITATED)
    assert brawl["Vakt 1"].sheet.wounds == (wound,)
    assert table.gm.tap("sisu_wound", brawl.id, 1, text="Igen").status_code == 409


def test_a_wound_stops_the_attack_that_was_waiting(table, brawl, rolls):
    brawl.declare("Önne", "Vakt 1", 4)
    brawl.declare("Vakt 1", "Paliel", 2, go=1)
    rolls(1, 1, 1, 1)
    brawl.defend()
    table.gm.tap("sisu_wound", brawl.id, 1, text="Mos", outcome="dead")
    assert brawl.battle.asked is None
    assert "Vakt 1 can no longer make the attack" in brawl.page(table.owner)


def test_attack_and_defence_are_remembered(table, brawl, paliel, rolls):
    rolls(1, 1, 1, 1, 1, 1)
    brawl.strike("Paliel", "Vakt 2", 4, aim="ansikte", own="skägg", condition="Mentalt")
    brawl.declare("Vakt 1", "Paliel", 1, go=1)
    brawl.defend(1, manoeuvre="Avstyra", skill="Yxa")
    hero = brawl["Paliel"].id
    table.owner.tap("sisu_attack", brawl.id, hero, usual=1, target=brawl["Vakt 1"].id)
    [again] = brawl.battle.fight.declared
    assert (again.strike.stake.dice, again.strike.stake.condition) == (4, "Mentalt")
    assert again.strike.aim.name == "skägg"
    table.owner.tap("sisu_withdraw", brawl.id, again.number)
    brawl.declare("Vakt 2", "Paliel", go=1)
    assert re.search(r'value="Avstyra" checked>\s*Avstyra ?<small>FV 5', brawl.page(table.owner))


def test_stakes_and_their_order_are_hidden_from_other_players(table, brawl):
    pages = []
    for dice in (1, 5):
        brawl.declare("Paliel", "Vakt 1", 3, by=table.owner)
        brawl.declare("Önne", "Vakt 1", dice, by=table.other)
        panel = re.search(r'<ol class="declared">.*?</ol>', brawl.page(table.owner), re.DOTALL)[0]
        pages.append(re.sub(r"attacks/\d+", "", panel))
    assert pages[0] == pages[1]
    assert re.findall(r'class="stake"[^>]*>(.)<', pages[0]) == ["3", "?"]


def test_nothing_of_a_hidden_foe_reaches_a_player(table, brawl, paliel, rolls):
    def leaks():
        pages = brawl.page(table.owner), table.owner.open("journal", table.id)
        return [each for each in ("Skuggan", brawl["Skuggan"].id) if each in "".join(pages)]

    brawl.add("Skuggan", hidden=1).declare("Skuggan", "Paliel", 2)
    assert leaks() == []
    brawl.go()
    assert leaks() == []
    assert brawl.defend(by=table.owner).status_code == 404
    rolls(1, 1, 6, 11)
    brawl.defend()
    table.gm.tap("sisu_wound", brawl.id, 1, **{"as": "suggested"})
    assert leaks() == []
    brawl.strike("Paliel", "Vakt 1", 1)
    in_view = {f"in_{brawl[name].id}": 1 for name in ("Skuggan", "Vakt 2")}
    table.gm.tap("sisu_stray", brawl.id, 2, **in_view)
    assert brawl.battle.blow(2).struck == brawl["Skuggan"].id
    assert leaks() == []
    assert brawl.declare("Paliel", "Skuggan", by=table.owner).status_code == 422


def test_players_see_a_foes_total_but_not_its_dice(table, brawl, rolls):
    rolls(1, 6)
    brawl.strike("Vakt 1", "Önne", 2)
    assert "T6 ≤ 5 Hacka" in brawl.page(table.gm)
    assert not re.search("Hacka|Vakt 1 fills", brawl.page(table.other))


def test_the_level_0_line_is_drawn_and_rolled(table, brawl, rolls):
    rolls(6, 15)
    brawl.strike("Paliel", "Vakt 1", 1)
    drawn = table.gm.open("sisu_stray", brawl.id, 1)
    assert re.findall(r"</b>([^<]+)<small>([^<]+)", tight(drawn)) == [
        ("Önne", "1–13"),
        ("Vakt 2", "14–23"),
    ]
    table.gm.tap("sisu_stray", brawl.id, 1, **{f"in_{key}": 1 for key in brawl.battle.fighters})
    assert (brawl.battle.blow(1).struck, brawl.battle.blow(1).kraft) == (brawl["Vakt 2"].id, 1)
    assert "Level 0: it hits Vakt 2!" in brawl.page(table.owner)
    nearer = {f"in_{brawl['Önne'].id}": 1, f"at_{brawl['Önne'].id}": 2}
    table.gm.tap("sisu_correct_stray", table.id, table.last_entry.number, **nearer)
    assert (brawl.battle.blow(1).fell, brawl.battle.blow(1).struck) == (15, brawl["Önne"].id)


def test_the_usual_attack_moves_on_from_a_foe_that_has_collapsed(table, brawl, rolls):
    rolls(6)
    brawl.strike("Paliel", "Vakt 1", 1)
    table.gm.tap("sisu_row_mark", brawl.id, brawl["Vakt 1"].id, change=15)
    page = tight(brawl.page(table.owner))
    assert re.findall(r'name="target"[^>]* checked>([^<]+)', page) == ["Vakt 2"]
    assert "Vakt 1<small>out of action" in page


def test_a_hidden_foe_leaves_no_gap_in_the_numbers(brawl):
    brawl.add("Vakt", hidden=1).add("Vakt")
    foes = (each for each in brawl.battle.fighters.values() if not each.player)
    assert [each.sheet.name for each in foes if not each.state.hidden][-1] == "Vakt 3"


def test_the_usual_attack_follows_a_skill_and_a_weapon_that_are_renamed(table, brawl, paliel):
    brawl.declare("Paliel", "Vakt 1")
    table.owner.tap("sisu_edit", paliel.id, "skills", skills_0_name="Storyxa", skills_0_fv=5)
    table.owner.tap("sisu_edit", paliel.id, "weapons", weapons_0_name="Ny yxa")
    page = brawl.page(table.owner)
    assert ("Ny yxa → kropp" in page, "Storyxa · Fysiskt" in page) == (True, True)


def test_a_challenge_calls_the_player_from_the_fights_page(table, brawl, paliel, onne):
    call = "Paliel has staked against you"
    assert call not in brawl.page(table.other)
    table.owner.tap("sisu_roll", paliel.id, opponent=onne.id, condition="Fysiskt", dice=2)
    assert call in brawl.page(table.other)


def test_the_level_0_card_names_who_is_hit_when_the_line_is_secret(table, brawl, rolls):
    brawl.add("Skuggan", hidden=1)
    rolls(6, 1)
    brawl.strike("Paliel", "Vakt 1", 1)
    table.gm.tap("sisu_stray", brawl.id, 1, **{f"in_{key}": 1 for key in brawl.battle.fighters})
    card = re.search(r'<article class="blow.*?</article>', brawl.page(table.owner), re.DOTALL)[0]
    assert ("Level 0: it hits Önne!" in card, "Skuggan" in card) == (True, False)


def test_a_group_declares_with_one_tap(brawl):
    brawl.declare("Vakt 2", "Önne", 2, group=1)
    assert [each.strike.stake.dice for each in brawl.battle.fight.declared] == [2, 2]


def test_time_passes_once_for_two_screens(table, brawl, rolls):
    rolls(*(1,) * 6)
    brawl.strike("Önne", "Vakt 1", 4)
    brawl.strike("Paliel", "Vakt 1", 2)
    statuses = [table.gm.tap("sisu_time", brawl.id, seen=0, until_free=1).status_code for _ in "12"]
    assert statuses == [200, 409]
    assert [brawl[name].state.tokens for name in ("Önne", "Paliel")] == [2, 0]


def test_a_roll_from_the_sheet_pays_and_earns_tidsmarker_only_in_a_fight(table, brawl, onne, rolls):
    def net(**more):
        rolls(1, 1, 1)
        table.other.tap("sisu_roll", onne.id, skill="Klubba", condition="Fysiskt", dice=3, **more)
        return table.last_entry.events[0]["facts"]["net"]

    assert [net(reflex=1), net()] == [3, 1]
    assert brawl["Önne"].state.tokens == 2 + 3
    table.gm.tap("end_fight", brawl.id)
    assert net() == 3


def test_an_attack_is_corrected_with_the_same_dice(table, brawl, rolls):
    rolls(1, 2, 3, 5)
    brawl.declare("Vakt 1", "Vakt 2", aim="öga", go=1)
    brawl.defend(1)
    form = {"target": brawl["Vakt 2"].id, "skill": "Hacka", "condition": "Fysiskt", "dice": 3}
    form |= {"weapon": "Stridshacka", "aim": "öga", "distance": 2, "defence_fv": 5}
    table.gm.tap("sisu_correct_attack", table.id, table.last_entry.number, **form)
    assert (brawl.battle.blow(1).effect, brawl.battle.blow(1).path[-1]) == (2, "ansikte")
    assert brawl["Vakt 1"].state.tokens == 3


def test_an_attack_is_moved_to_the_right_target_with_the_same_dice(table, brawl, rolls):
    brawl.add("Vakt 3")
    rolls(1, 2, 3, 4, 6)
    brawl.declare("Vakt 1", "Vakt 2", go=1)
    brawl.defend(2)
    form = {"target": brawl["Vakt 3"].id, "skill": "Hacka", "condition": "Fysiskt", "dice": 3}
    form |= {"weapon": "Stridshacka", "aim": "kropp"}
    table.gm.tap("sisu_correct_attack", table.id, table.last_entry.number, **form)
    # Three Framgångar against one. The 6 is a Motgång and a fummel, and two dice cost one tidsmark.
    assert (brawl.battle.blow(1).struck, brawl.battle.blow(1).effect) == (brawl["Vakt 3"].id, 2)
    costs = [
        (brawl[name].sheet.conditions[0].filled, brawl[name].state.tokens)
        for name in ("Vakt 2", "Vakt 3")
    ]
    assert costs == [(0, 0), (2, 1)]


def test_the_gm_rewords_the_kraft_table(table, brawl, rolls):
    table.gm.tap("sisu_kraft", table.id, **{"piercing-2": "Ett <fult> hål"})
    rolls(1, 1)
    brawl.strike("Vakt 1", "Vakt 2", 2)
    assert "Kraft 2: Ett &lt;fult&gt; hål." in brawl.page(table.owner)


def test_a_fight_goes_on_without_a_deleted_character(table, brawl, paliel):
    brawl.declare("Vakt 1", "Paliel", go=1)
    table.gm.tap("delete_character", paliel.id)
    assert brawl.battle.asked is None
    assert 'id="defend"' not in brawl.page(table.gm)


def test_the_bestiary_and_a_copy_give_fresh_foes(table, brawl):
    table.gm.tap("pick_beast", brawl.id, beast=4, count=2)
    table.gm.tap("sisu_row_mark", brawl.id, brawl["Toll troll 2"].id, change=3)
    table.gm.tap("copy_fight", brawl.id, name="Igen")
    copy = Fight.objects.get(name="Igen")
    assert [now(each).sheet.conditions[0].filled for each in copy.combatants.all()] == [0] * 4
    assert "/attack/" not in table.gm.open("prepared_fight", copy.id)


def test_queries_do_not_grow_with_the_fight(table, brawl):
    def queries():
        with CaptureQueriesContext(connection) as made:
            table.gm.get(reverse("fight", args=[table.id]))
        return len(made)

    queries()
    few = queries()
    brawl.add("20 × Råtta")
    assert queries() == few


@pytest.mark.parametrize("seed", range(2))
def test_undo_walks_back_through_every_state(table, brawl, monkeypatch, seed):
    def state():
        models = (Character, Fight, Combatant)
        return [list(model.objects.order_by("id").values("data", "deleted")) for model in models]

    random = Random(seed)
    monkeypatch.setattr("campaigns.writing.fresh_dice", lambda: RandomDice(random))
    names, trail = ("Paliel", "Önne", "Vakt 1", "Vakt 2"), []
    for _ in range(30):
        before, last, fight = state(), table.last_entry, brawl.battle.fight
        if fight.rolling:
            brawl.defend(random.randint(0, 3))
        elif fight.declared and random.random() < 0.7:
            brawl.go()
        elif fight.blows and fight.blows[-1].open and fight.blows[-1].struck:
            table.gm.tap("sisu_wound", brawl.id, fight.blows[-1].attack.number, text="Aj")
        elif random.random() < 0.4:
            table.gm.tap("sisu_time", brawl.id, seen=fight.time, until_free=1)
        else:
            brawl.declare(*random.sample(names, 2), random.randint(1, 5))
        if table.last_entry != last:
            trail.append((table.last_entry, before))
    assert sum(entry.rolled for entry, _ in trail) > 3
    for entry, before in reversed(trail):
        table.undo(entry=entry)
        assert state() == before


def test_the_last_foe_falls_and_a_hidden_one_is_not_given_away(table, brawl, rolls):
    over = "No foe is left standing"
    for name in ("Vakt 1", "Vakt 2"):
        assert over not in brawl.page(table.gm) + brawl.page(table.owner)
        rolls(*(1,) * 5)
        blow = brawl.strike("Önne", name, 5)
        table.gm.tap("sisu_wound", brawl.id, blow.attack.number, **{"as": "suggested"})
        table.gm.tap("sisu_time", brawl.id, seen=brawl.battle.fight.time, until_free=1)
    assert over in brawl.page(table.gm)
    assert 'id="finish-fight"' in brawl.page(table.gm)
    brawl.add("Smygare", hidden="on")
    assert over not in brawl.page(table.gm)
    page = brawl.page(table.owner)
    assert over in page
    assert 'id="finish-fight"' not in page


def test_a_miss_that_won_the_roll_says_what_was_needed(table, brawl, rolls):
    brawl.add("Råtta", size=-2)
    rolls(1, 1)
    brawl.strike("Vakt 1", "Råtta", 2)
    # Level 1, less Storlek −2.
    why = "Effekt 2 is not enough: at this Storlek and Avstånd, a hit needs 3."
    assert why in brawl.page(table.owner)


def test_a_player_who_has_declared_is_told_what_happens_to_the_attack(table, brawl):
    assert "Declare when you are ready" in brawl.page(table.owner)
    brawl.declare("Paliel", "Vakt 1", by=table.owner)
    page = brawl.page(table.owner)
    assert "You have declared an attack" in page
    assert "Declare when you are ready" not in page
    assert "Declare when you are ready" in brawl.page(table.other)
    brawl.go()
    assert "Your attack is under way" in brawl.page(table.owner)
