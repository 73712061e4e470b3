"""How the campaign's table asks for a hint, shows it and follows it."""

from pygame import FRect

from tavolata import Answer, Bot
from tavolata.medioevo.battle.decisions import BattleAnswer
from tavolata.medioevo.campaign.answers import Attack, Besiege, CampaignAnswer, March, Sail, SetStanding
from tavolata.medioevo.campaign.decisions import CampaignDecision, CommandBattle
from tavolata.medioevo.campaign.view import View
from tavolata_client.games.medioevo.battle import hints as battle_hints
from tavolata_client.games.medioevo.campaign.battle_window import BattleWindow
from tavolata_client.games.medioevo.campaign.hints.words import Adviser
from tavolata_client.games.medioevo.campaign.layout import PANEL
from tavolata_client.games.medioevo.campaign.map.map_view import MapView, PlaceHighlight
from tavolata_client.games.medioevo.campaign.map.strokes import draw_way
from tavolata_client.games.medioevo.campaign.modes.mode import Mode
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.hint import Hint
from tavolata_client.table.hint_card import room_at_the_right
from tavolata_client.table.hints import HintingScene


class HintingTable(HintingScene):
    battles: BattleWindow
    map: MapView
    mode: Mode

    @staticmethod
    def consult(bot: Bot, view: View, decision: CampaignDecision) -> Answer:
        """Standing orders are the player's own affair: the bot is let think that it has set them, and asked again."""
        answer = bot.choose(view, decision)
        if isinstance(answer, SetStanding):
            view.me.standing = answer.standing
            return bot.choose(view, decision)
        return answer

    def explain(self, answer: CampaignAnswer) -> Hint:
        if isinstance(self.decision, CommandBattle) and isinstance(answer, BattleAnswer):
            return battle_hints.battle_hint(self.decision.question, answer)
        hint = Adviser(self.mode.context.view, self.name).hint(self.decision, answer)
        places = _places(hint)
        if len(set(places)) > 1:
            self.map.camera.frame(places)
        elif places:
            self.map.camera.reveal(places[0])
        return hint

    def hint_room(self) -> FRect:
        return battle_hints.ROOM if self.battles.stage else room_at_the_right(PANEL.width)

    def follow_hint(self, answer: CampaignAnswer) -> None:
        if self.battles.post and isinstance(answer, BattleAnswer):
            self.battles.post.choose(answer)
        else:
            self.answer(answer)

    def map_mode(self) -> Mode:
        """While a hint shows, its places alone are lit."""
        card = self.hint_card
        if card is None or card.hint is None:
            return self.mode
        return _LitMap(self.mode, _places(card.hint), leads=isinstance(card.answer, March | Sail | Attack | Besiege))


class _LitMap(Mode):
    def __init__(self, mode: Mode, places: list[str], *, leads: bool) -> None:
        """If it `leads` somewhere, an arrow goes from the first place to the last."""
        super().__init__(mode.context, mode.map)
        self.marks = dict.fromkeys(places, PlaceHighlight(theme.CYAN))
        self._way = places if leads else []

    def draw_on_map(self, canvas: Canvas, focused: object) -> None:
        if self._way:
            draw_way(canvas, [self.map.at(place) for place in self._way], theme.CYAN)


def _places(hint: Hint) -> list[str]:
    return [str(place) for place in hint.marked]
