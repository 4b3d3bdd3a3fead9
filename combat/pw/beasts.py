"""The Parallel Worlds bestiary, whose beasts are foes' sheets."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.dice.working import pool_code
from campaigns.models import Campaign
from combat.registry import StarterSet
from rulebook.pw import bestiary
from rulebook.pw.character import Character, Condition, Kp
from rulebook.pw.switches import Setting, Switches
from sheets.pw.display import SheetView
from sheets.pw.wording import joined
from sheets.pw.worlds.stored import chosen, own_worlds, world_of, year_of
from sheets.pw.worlds.wording import setting_label


def starter_sets(campaign: Campaign) -> Iterator[StarterSet]:
    """The world's foes in the campaign's year, and then every world's, of any year."""
    language = get_language()
    # The year is in the keys, since the same place in the set is another foe in another year.
    prefix = f"{chosen(campaign).key}-in{year_of(campaign) or ''}-"
    title = _("In this world")
    yield StarterSet(prefix, title, bestiary.foes_of(world_of(campaign), language))
    for world in own_worlds(campaign):
        foes = bestiary.every_foe(world.written, language)
        yield StarterSet(f"{world.key}-", world.name, foes)
    for setting in Setting:
        prefix = "" if setting is Setting.HISTORICAL else f"{setting}-"
        yield StarterSet(prefix, setting_label(setting), bestiary.shipped_foes(setting, language))


def describe(beast: Character) -> str:
    view = SheetView(beast, Switches())
    return joined(
        f"{beast.kp.max} KP",
        *(
            f"{weapon.weapon.name} {pool_code(weapon.attack)}/{pool_code(weapon.damage)}"
            for weapon in view.weapons
        ),
        f"{_('Defence')} {pool_code(view.defence)}",
        beast.creature.traits if beast.creature else Truncator(beast.personality).chars(100),
    )


def rested(sheet: Character) -> Character:
    """The sheet with full KP, loaded weapons and no effects."""
    weapons = tuple(replace(weapon, loaded=None, reloading=0) for weapon in sheet.weapons)
    return replace(sheet, kp=Kp(sheet.kp.max), condition=Condition(), effects=(), weapons=weapons)
