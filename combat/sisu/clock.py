"""The tidsmarker of a character in the running fight, for rolls that are made from its sheet."""

from campaigns.actions import Work
from combat.models import Combatant, Phase
from combat.sisu.stage import STAGE
from rulebook.sisu.renames import Renames
from sheets.models import Character
from sheets.sisu.clock import Clock


def _row(character: Character) -> Combatant | None:
    rows = Combatant.objects.filter(character=character, campaign_id=character.campaign_id)
    return rows.filter(deleted=False, fight__phase=Phase.RUNNING, fight__deleted=False).first()


class FightClock(Clock):
    def held(self, character: Character) -> int | None:
        row = _row(character)
        return row.value.tokens if row else None

    def charge(self, work: Work, character: Character, tokens: int) -> None:
        if row := _row(character):
            row = work.track(row)
            row.character = character
            fighter = STAGE.fighter_of(row)
            row.write(fighter.holding(fighter.state.tokens + tokens).state)

    def follow(self, work: Work, character: Character, renamed: Renames) -> None:
        if row := _row(character):
            fight = work.track(row.fight)
            fight.write(renamed.in_fight(fight.value, STAGE.fighter_of(row).id))
