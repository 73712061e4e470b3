"""This chapter teaches how to read a dice battle."""

from collections.abc import Iterator

from pygame import FRect

from tavolata.medioevo.battle.events import Rolled
from tavolata_client.features.lessons.lesson import LessonStep
from tavolata_client.games.medioevo.battle.rolls import RollAnimation
from tavolata_client.games.medioevo.campaign.lesson.chapter import Chapter
from tavolata_client.platform.canvas import SAFE, box_at
from tavolata_client.prompts.medioevo.battle.choosers import ShipChooser

_STRENGTHS_AND_ODDS = FRect(SAFE.left, SAFE.top, SAFE.width, 124)
_DICE = box_at((SAFE.centerx, 868), 720, 190)


class BattleChapter(Chapter):
    def steps(self) -> Iterator[LessonStep]:
        battles, chooser = self.table.battles, self.table.prompts.chooser
        stage = battles.stage
        if isinstance(chooser, ShipChooser):
            ship = chooser.prompt.options[-1]
            yield self.press("lose_ship", ship.id, ship.label)
        if stage is None or stage.outcome or stage.setup.at_sea or not battles.is_mine:
            return
        yield from self.tell("armies", [_STRENGTHS_AND_ODDS], "events")
        if isinstance(stage.dice, RollAnimation) and stage.dice.age >= stage.dice.settled_at:
            rolls = next(event.rolls for event in reversed(stage.history) if isinstance(event, Rolled))
            # Barbarians have no seat, so the first is the defender's when they attack.
            attacking = not stage.setup.attacker.barbarian and battles.seats[0] == self.table.seat
            own, enemy = rolls if attacking else rolls[::-1]
            for step in self.tell("dice", [_DICE], "events", own=own, enemy=enemy):
                yield step._replace(clear=[_STRENGTHS_AND_ODDS])
