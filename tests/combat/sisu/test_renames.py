"""A declared attack follows when its skill, weapon or tillstånd is renamed."""

from tests.combat.sisu.fights import GUARD


def test_a_characters_declared_attack_is_made_under_the_new_names(table, brawl, paliel, rolls):
    brawl.declare("Paliel", "Vakt 1", 1)
    table.owner.tap("sisu_edit", paliel.id, "skills", skills_0_name="Yxkamp", skills_0_fv=5)
    table.owner.tap("sisu_edit", paliel.id, "weapons", weapons_0_name="Bila")
    grid = {"conditions_0_name": "Kropp", "conditions_0_was": "Fysiskt"}
    table.owner.tap("sisu_edit", paliel.id, "conditions", **grid)
    rolls(3)
    brawl.go()
    if brawl.battle.asked:
        brawl.defend()
    strike = brawl.battle.blow(1).attack.strike
    assert (strike.stake.skill, strike.stake.condition, strike.weapon) == (
        "Yxkamp",
        "Kropp",
        "Bila",
    )


def test_only_the_renamed_foes_attack_follows(brawl):
    brawl.declare("Vakt 1", "Paliel")
    brawl.declare("Vakt 2", "Paliel")
    fields = GUARD | {"name": "Vakt 1", "weapons_0_name": "Spjut"}
    brawl.gm.tap("sisu_row", brawl.id, brawl["Vakt 1"].id, **fields)
    weapons = {attack.attacker: attack.strike.weapon for attack in brawl.battle.fight.declared}
    assert weapons == {brawl["Vakt 1"].id: "Spjut", brawl["Vakt 2"].id: "Stridshacka"}
