"""Holds one match's tables at this client, and decides which of them has the screen."""

from functools import partial

import msgspec

from tavolata import Answer, Decision
from tavolata.protocol import messages as wire
from tavolata.protocol.codec import convert
from tavolata_client.table.hot_seat.blind_choice import BlindChoice
from tavolata_client.table.hot_seat.blind_screen import BlindScreen
from tavolata_client.table.hot_seat.common_table import CommonTable
from tavolata_client.table.hot_seat.curtain import Curtain
from tavolata_client.table.hot_seat.secrets import SharedScene
from tavolata_client.table.menu.questions import HostQuestion
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.screen import Screen


class HotSeat:
    """With one player, their own table stays on screen. With more, the common table does, between private turns."""

    def __init__(self, context: VisitContext, match: int) -> None:
        self.match = match
        self.scenes: dict[int | None, SharedScene] = {}
        context.tables = self.scenes
        self.scene: SharedScene | None = None
        """The one on screen, or behind the curtain."""
        self._window, self._visit = context.window, context.visit
        self._common: CommonTable | None = None
        self._asked: dict[int, Decision] = {}
        self._sharing = False
        self._recent: list[int] = []
        """The seats that have had the screen, the latest first."""
        self._opened_for: Decision | None = None
        self._blind: BlindScreen | None = None
        self._blind_for: dict[int, Decision] = {}

    def admit(self, scene: SharedScene) -> None:
        self.scenes[scene.seat] = scene
        if scene.seat is None:
            self._common = CommonTable(scene)
            scene.look_privately = self._look_from_the_table

    def receive(self, message: wire.Update | wire.LogPage) -> None:
        seat, scene = message.seat, self.scenes[message.seat]
        if isinstance(message, wire.LogPage):
            scene.receive(message)
            return
        if self._common:
            self._common.hear(message)
        if seat is not None:
            scene.receive(message)
            self._asked.pop(seat, None)
            if decision := convert(message.decision, scene.rules.decision_type | None):
                self._asked[seat] = decision
        if self._is_watched_elsewhere(scene, message):
            scene.catch_up()

    def answer_refused(self) -> None:
        for scene in self.scenes.values():
            scene.answer_refused()
        if self._blind:
            self._blind.unseal()

    def follow_seats(self, at: wire.AtTable) -> None:
        for seat in [seat for seat in self.scenes if not is_shown(at, seat)]:
            del self.scenes[seat]
            if seat is None:
                self._common = None
            else:
                self._asked.pop(seat, None)
                if self._common:
                    self._common.forget(seat)
        for scene in self.scenes.values():
            scene.seats = at.table.seats

    def direct(self, at: wire.AtTable) -> None:
        common = self._common
        if common and not common.has_whole_step(at.yours):
            return
        if common is None:
            self._direct_without_common_table(at)
            return
        playing = [
            seat for seat in at.yours if common.scene.is_person(seat) and not common.scene.is_out(common.view, seat)
        ]
        self._sharing, common.scene.common = len(playing) > 1, bool(at.yours)
        asked = {seat: self._asked[seat] for seat in playing if seat in self._asked}
        if len(playing) == 1:
            self._leave_to(playing[0])
        elif not self._keeps_the_screen(asked):
            self._open(common.scene)
            self._call_next(common, asked)

    def _direct_without_common_table(self, at: wire.AtTable) -> None:
        """A server need not send the public view, and then every turn is a private one."""
        self._sharing = False
        seats = [seat for seat in at.yours if seat in self.scenes]
        if len(at.yours) == 1 and seats:
            self._open(self.scenes[seats[0]])
        elif seats and (self.scene is None or self.scene.seat not in self._asked):
            seat = next((seat for seat in seats if seat in self._asked), None if self.scene else seats[0])
            if seat is not None:
                self._draw_curtain(seat)

    def _leave_to(self, seat: int) -> None:
        """The only one still playing needs no curtain, once the others have seen how they went out."""
        watching = self._common and self.scene is self._common.scene and not self.scene.playback.idle
        if seat not in self.scenes or watching:
            return
        if self._common:
            self._common.lend(None)
        self._open(self.scenes[seat])

    def _is_watched_elsewhere(self, scene: SharedScene, update: wire.Update) -> bool:
        if self.scene is None:
            return False
        if update.seat is None:
            return scene is not self.scene and not self._sharing
        if scene is not self.scene:
            return True
        events = (convert(event, scene.rules.event_type) for event in update.events)
        return self._sharing and any(one.reaches(None) and getattr(one, "seat", None) != scene.seat for one in events)

    def _keeps_the_screen(self, asked: dict[int, Decision]) -> bool:
        """A private turn lasts for as long as its seat is asked anything."""
        scene = self.scene
        if scene is None or scene.common or scene.seat is None or scene.seat not in asked or not self._opened_for:
            return False
        decision = asked[scene.seat]
        return decision.id == self._opened_for.id or not scene.is_for_all_to_watch(decision)

    def _call_next(self, common: CommonTable, asked: dict[int, Decision]) -> None:
        scene, blind = common.scene, self._blind
        if blind:
            blind.awaited = {seat for seat, one in self._blind_for.items() if asked.get(seat) == one}
            if blind.awaited and blind in self._window.screens:
                return
            if not blind.awaited:
                self._close_blind()
        if not scene.playback.idle or self._window.screens.top is not scene:
            return
        seat = min(asked, key=lambda seat: self._rank(common, seat), default=None)
        manner = None if seat is None else common.manner(seat, asked[seat])
        if seat is not None and manner == "open":
            self._note_turn(seat)
            common.lend(seat)
            return
        if isinstance(manner, BlindChoice):
            self._open_blind(common, asked, manner)
            return
        keeps = common.lent is not None and scene.is_engaged(common.view, common.lent)
        common.lend(common.lent if keeps else None)
        if seat is not None:
            self._draw_curtain(seat)

    def _rank(self, common: CommonTable, seat: int) -> tuple[bool, bool, bool, int, int]:
        """Private turns come last, since one may run on into the next phase; and who had the screen goes on."""
        decision, manner = self._asked[seat], common.manner(seat, self._asked[seat])
        mid_turn = manner == "open" and seat == common.lent
        recency = self._recent.index(seat) if seat in self._recent else len(self._recent)
        return not mid_turn, not common.scene.is_battle(decision), manner == "private", recency, seat

    def _open_blind(self, common: CommonTable, asked: dict[int, Decision], first: BlindChoice) -> None:
        manners = {seat: common.manner(seat, decision) for seat, decision in sorted(asked.items())}
        blind_choices = {
            seat: one for seat, one in manners.items() if isinstance(one, BlindChoice) and one.battle == first.battle
        }
        common.lend(
            None if first.battle is None else common.lent if common.lent in blind_choices else min(blind_choices)
        )
        if self._blind is None or self._blind.awaited != set(blind_choices):
            self._blind_for = {seat: asked[seat] for seat in blind_choices}
            self._blind = BlindScreen(self._window, common.scene, blind_choices, self._send_blind, self._draw_curtain)
        self._window.screens.push(self._blind)

    def _close_blind(self) -> None:
        if self._blind and self._blind in self._window.screens:
            self._window.screens.close(self._blind)
        self._blind = None

    def _send_blind(self, seat: int, answer: Answer) -> None:
        self._visit.send(wire.SendAnswer(self.match, seat, self._blind_for[seat].id, msgspec.to_builtins(answer)))

    def _look_from_the_table(self) -> None:
        if self._common and self._common.lent in self._asked and self._common.scene.decision:
            self._common.withdraw_question()
            self._draw_curtain(self._common.lent)

    def _draw_curtain(self, seat: int) -> None:
        scene = self.scenes[seat]
        self._note_turn(seat)
        self._replace(scene, Curtain(self._window, scene, partial(self._window.screens.show, scene)))
        self._opened_for = self._asked.get(seat)

    def _note_turn(self, seat: int) -> None:
        self._recent = [seat, *(other for other in self._recent if other != seat)]

    def _open(self, scene: SharedScene) -> None:
        if scene is not self.scene or isinstance(self._window.screens[0], Curtain):
            self._replace(scene, scene)

    def _replace(self, scene: SharedScene, screen: Screen) -> None:
        window = self._window
        if self.scene and not self.scene.common and self.scene.seat is not None:
            # Neither a refusal nor the fade may carry a secret over.
            window.toast.text = ""
            window.display.canvas.surface.fill((0, 0, 0))
        if self._sharing and not scene.common:
            scene.catch_up()
        self.scene, self._opened_for = scene, None
        window.screens.show(screen, *(above for above in window.screens if isinstance(above, HostQuestion)))


def is_shown(at: wire.AtTable, seat: int | None) -> bool:
    """Whether this client has a table for the seat. None is a spectator's table, or the common one."""
    return len(at.yours) != 1 if seat is None else seat in at.yours
