"""A character file carries its table's rules, so that its tracks can be read anywhere."""

from dataclasses import replace
from typing import Any

from campaigns.models import Campaign
from rulebook.files import HOUSE_RULES, CharacterFile, write_character
from rulebook.house_rules import HouseRules
from rulebook.schema import Json, Malformed, dump, load
from sheets.house.stored import house_in, house_of, sheet_for_players
from sheets.models import Character
from sheets.registry import SYSTEMS


def character_file(character: Character, campaign: Campaign) -> bytes:
    """It may be handed to anybody, and so holds nothing that is for the GM's eyes only."""
    sheet, portrait = sheet_for_players(character.value), character.portrait_jpeg()
    rules = rules_for_a_file(house_of(campaign))
    return write_character(character.system, sheet, portrait, house=rules)


def rules_for_a_file(house: HouseRules) -> Json | None:
    public = house.for_players()
    return None if public == type(public)() else dump(public)


def switches_of(file: CharacterFile) -> Any:
    """The game's usual switches, with the file's house rules. Raises Malformed."""
    kind = SYSTEMS[file.system].game.switches
    try:
        return load(kind, {} if file.house is None else {"house": file.house})
    except Malformed as fault:
        key = HOUSE_RULES + fault.key.removeprefix("house")
        raise Malformed(key, fault.wording, **fault.facts) from None


def with_states(file: CharacterFile) -> CharacterFile:
    """With the states that follow from its own tracks, as a hand-written file has none."""
    if file.house is None or not hasattr(file.sheet, "tracks"):
        return file
    return replace(file, sheet=house_in(switches_of(file)).settled(file.sheet))
