"""What follows from changing a world, or from moving a campaign into one."""

from dataclasses import replace
from typing import TypeVar

from rulebook.notation import Words, words_of
from rulebook.pw.house_rules import HouseRules
from rulebook.pw.switches import Switches
from rulebook.pw.world_format import Carried, Foe, OwnGear, WrittenArchetype, WrittenWorld
from rulebook.schema import Malformed, Unfit

Carrier = TypeVar("Carrier", WrittenArchetype, Foe)


def with_rules_of(world: WrittenWorld, switches: Switches, language: str) -> Switches:
    """The table's rules with the world's added. Raises Malformed if they do not fit together."""
    try:
        house = switches.house.adding(rules_in(world, language))
    except Unfit as fault:
        raise Malformed("house_rules", fault.wording, **fault.facts) from None
    return replace(switches, house=house, **dict.fromkeys(world.switches, True))  # type: ignore[arg-type]


def rules_in(world: WrittenWorld, language: str) -> HouseRules:
    """A world's house rules in one language, since a table's own have only one."""

    def say(text: str) -> str:
        both = text.split(" | ")
        return Words(*both).say(language) if len(both) == 2 and all(both) else text

    tracks = (
        replace(
            track,
            name=say(track.name),
            thresholds=tuple(replace(step, state=say(step.state)) for step in track.thresholds),
        )
        for track in world.house_rules.tracks
    )
    try:
        return replace(world.house_rules, words=say(world.house_rules.words), tracks=tuple(tracks))
    except Unfit:  # Two tracks have the same name in this language.
        return world.house_rules


def with_gear_renamed(world: WrittenWorld, old: OwnGear, name: str) -> WrittenWorld:
    """Every mention of the world's own gear gets the new name, or with none is taken away."""

    def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
        mentions = (words_of(name).sv if old.is_called(known) else known for known in names)
        return tuple(filter(None, mentions))

    def load(lines: tuple[str, ...]) -> tuple[str, ...]:
        read = ((renamed(line.choices), line.skill) for line in map(Carried.read, lines))
        return tuple(str(Carried(choices, skill)) for choices, skill in read if choices)

    def carrier(row: Carrier) -> Carrier:
        return replace(row, weapons=load(row.weapons), armour=load(row.armour))

    return replace(
        world,
        gear=renamed(world.gear),
        archetypes=tuple(carrier(row) for row in world.archetypes),
        foes=tuple(carrier(row) for row in world.foes),
    )
