"""A BattleWindow opens a stage over the map for the battles that this seat should see."""

from tavolata.medioevo.battle import Setup
from tavolata.medioevo.battle.events import Began, Losses, ShipLost
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign.board import Clash
from tavolata.medioevo.campaign.decisions import ChooseDefence, CommandBattle
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.battle.command_panel import Commanded, CommandPanel
from tavolata_client.games.medioevo.battle.stage import BattleStage
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.games.medioevo.palette import Banner
from tavolata_client.prompts.medioevo.foes import foe_name
from tavolata_client.prompts.medioevo.wording import colors_of, place_name

_RESULT_SECONDS = 3.5


class BattleWindow:
    def __init__(self, table: TableContext) -> None:
        self.stage: BattleStage | None = None
        self.post: CommandPanel | None = None
        self._table = table
        self._opened: dict[str, Clash] = {}
        self._clash: Clash | None = None
        self._post_for = 0
        self._closing = False
        self._acted = False
        """The stage has been given events since the last view."""

    @property
    def seats(self) -> list[int]:
        """The players of the battle on screen."""
        return [seat for seat in self._clash.seats if seat is not None] if self._clash else []

    @property
    def is_mine(self) -> bool:
        return self._table.seat in self.seats

    def play(self, event: ev.CampaignEvent) -> float | None:
        """Return how long the event takes, if it is a battle's."""
        if self._closing:
            self.close()
        match event:
            case ev.BattleOpened(clash=clash):
                self._opened[clash.id] = clash
            case ev.BattleClosed(clash=clash):
                self._opened.pop(clash.id, None)
            case ev.InBattle(battle=battle, event=inner):
                known = self._opened.get(battle) or self._table.view.battles.get(battle)
                if isinstance(inner, Began) and known and self._wants(known):
                    self._open(known, inner.setup)
                if not (self.stage and self._clash and self._clash.id == battle):
                    return 0
                if isinstance(inner, Losses | ShipLost) and not self.stage.cues.muted:
                    self._table.context.couch.rumble(self._clash.seats[inner.side], "hit")
                seconds, self._acted = self.stage.play(inner), True
                self._closing = self.stage.outcome is not None
                return seconds + _RESULT_SECONDS * self._closing
        return None

    def show(self, view: View) -> None:
        if self._clash and self._clash.id not in view.battles:
            self.close()
        for clash in view.battles.values():
            if view.seat is not None and view.seat in clash.seats:
                self._catch_up(clash)
        self._acted = False

    def update(self, seconds: float) -> None:
        table, decision = self._table, self._table.decision
        if not isinstance(decision, CommandBattle):
            self.post = None
            if decision and not self.is_mine:
                self.close()
        elif (self.post is None or self._post_for != decision.id) and (
            clash := table.view.battles.get(decision.battle)
        ):
            if self.stage is None or self._clash is None or self._clash.id != clash.id:
                self._open(clash, clash.setup).stand(clash.position, clash.flights)
            assert self.stage
            self.post, self._post_for = CommandPanel(decision.question, self.stage, table.session.answer), decision.id
            self.post.restore(table.session.recall(Commanded))
            self.stage.dice = None
        elif self.post:
            table.session.keep(self.post.picked)
        if self.stage:
            self.stage.update(seconds)
            self.stage.think(table.window.display.canvas)

    def close(self) -> None:
        if self.stage:
            self._table.window.screens.fade()
            # The next battle has other figures, in other colours and sizes.
            art.figure.clear()
        self.stage, self.post, self._clash, self._closing = None, None, None, False

    def _catch_up(self, clash: Clash) -> None:
        """A player who rejoins has missed events of his own battle, and is shown where it stands."""
        missed = clash.id not in self._opened or clash.position != clash.setup.start()
        if self.stage and self._clash and self._clash.id == clash.id:
            if not self._acted and self.stage.hud.position != clash.position:
                self.stage.dice = None
                self.stage.stand(clash.position, clash.flights)
        elif missed and not isinstance(self._table.decision, ChooseDefence):
            self._open(clash, clash.setup).stand(clash.position, clash.flights)

    def _wants(self, clash: Clash) -> bool:
        """Another pair's battle does not interrupt a player who is busy, or one already watching."""
        table = self._table
        if table.seat is None or table.seat not in clash.seats:
            return not table.busy and self.stage is None
        return None not in clash.seats or not table.window.settings.quick_battles

    def _open(self, clash: Clash, setup: Setup) -> BattleStage:
        table, window = self._table, self._table.window
        names = [foe_name(table.view, clash) if seat is None else table.name(seat) for seat in clash.seats]
        banners = [Banner(name, colors_of(table.view, seat)) for name, seat in zip(names, clash.seats, strict=True)]
        window.screens.fade()
        title = t("table.battle_of", place=place_name(clash.place))
        self.stage, self._clash = BattleStage(setup, banners, title, window.audio.play), clash
        return self.stage
