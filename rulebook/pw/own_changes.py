"""Noting a player's own changes to the attributes of an approved character, for the GM to see."""

from dataclasses import replace

from rulebook.pw.character import Attribute, Character, OwnChange


def noted(before: Character, after: Character) -> Character:
    """Each attribute has one note, which goes away if the level is put back."""
    notes = {note.attribute: note for note in after.own_changes}
    for attribute in Attribute:
        was, now = before.attributes[attribute], after.attributes[attribute]
        if was != now:
            first = notes[attribute].was if attribute in notes else was
            notes[attribute] = OwnChange(attribute, first, now)
    return replace(after, own_changes=tuple(n for n in notes.values() if n.was != n.now))
