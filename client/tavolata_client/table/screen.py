"""What every game's table screen shares: playback, the log, the menu."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Literal, Protocol

from pygame import FRect

from tavolata import Decision, Event
from tavolata.games import GAMES
from tavolata.protocol import messages as wire
from tavolata.protocol.codec import convert
from tavolata_client.base.translations import listed, t
from tavolata_client.platform.canvas import SAFE, Canvas, Point
from tavolata_client.platform.input.commands import Click, Command, Input
from tavolata_client.prompts.log_line import LogLine
from tavolata_client.table.answering import AnsweringScreen
from tavolata_client.table.leaving import leave_table
from tavolata_client.table.log import Log, LogScreen
from tavolata_client.table.mash_guard import MashGuard
from tavolata_client.table.menu.screen import TableMenu
from tavolata_client.table.playback import Playback, Snapshot
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.motion import Counters
from tavolata_client.ui.particles import Particles
from tavolata_client.ui.widgets import Callback, Widgets, draw_emblem

_MOST_NAMED = 4


class Tutor(Protocol):
    """A table asks this much of a lesson's coach."""

    @property
    def hold(self) -> Literal["events", "everything"] | None: ...

    @property
    def teaching(self) -> bool: ...

    @property
    def lecturing(self) -> bool: ...

    def notice(self, event: Event) -> None: ...

    def ask_to_stop(self) -> None: ...

    def start_real_game(self) -> None: ...


class TableScreen(AnsweringScreen):
    """A match as one seat sees it; `seat` is None for a spectator."""

    backdrop: ClassVar[str]
    """The backdrop is the picture behind the table, and behind its curtain."""
    behind: ClassVar[float] = 7.0
    """The seconds of events that may wait to be shown before playback speeds up."""
    coach: Tutor | None = None
    """Set when the match is a lesson."""

    def __init__(self, context: VisitContext, table: wire.TableInfo, seat: int | None) -> None:
        super().__init__(context, table, seat)
        self.rules = GAMES[table.game]
        self.playback = Playback(self._play, self._show, self.behind)
        self.particles = Particles()
        self.counters = Counters()
        self.log = Log()
        self.finished_with = False
        """The player has seen the result and wants the lobby."""
        self.begun = False
        self._mash_guard = MashGuard()

    def name(self, seat: int) -> str:
        return self.seats[seat].name

    def draw_badge(self, canvas: Canvas, seat: int, at: Point, size: float, alpha: float = 1.0) -> None:
        draw_emblem(canvas, seat, at, size, alpha)

    def waiting_line(self, seats: Sequence[int]) -> str:
        """Who else the table waits for; empty if nobody."""
        names = [self._name_and_absence(seat) for seat in seats if seat != self.seat]
        if len(names) > _MOST_NAMED:
            return t("table.waiting_for_many", count=len(names))
        return t("match.waiting", names=listed(names)) if names else ""

    def begin(self, view: Any, events: list[Any]) -> None:
        """Lay the table as it was before the first update's events."""
        raise NotImplementedError

    def play(self, event: Any) -> float | None:
        raise NotImplementedError

    def show(self, view: Any) -> None:
        raise NotImplementedError

    def describe(self, event: Any) -> LogLine | None:
        raise NotImplementedError

    def deeds(self, events: list[Any], view: Any) -> Iterable[str]:
        """What this seat did in these events, which led to `view`, for a player who was away from it."""
        return [line.text for event in events if (line := self.describe(event)) and line.seat == self.seat]

    def secret_deeds(self, view: Any) -> Iterable[str]:
        """What this seat has chosen that no event has told yet."""
        return ()

    def stop_acting(self) -> None:
        """Clear away whatever an event has left half acted."""

    def jump_to_now(self) -> None:
        """What is waiting to be acted out is only logged."""
        if not self.playback.idle:
            self.window.screens.fade()
            self.playback.cut(self._note)
            self.stop_acting()
            self.playback.update(0)

    def animate(self, seconds: float) -> None:
        """Move things on, in the table's own time."""

    def take_over(self, before: "TableScreen") -> None:
        """A replay has jumped here from another moment: keep what the viewer had set."""

    def receive(self, message: wire.Update | wire.LogPage) -> None:
        if isinstance(message, wire.LogPage):
            lines = [line for step in message.steps for event in self._events(step) if (line := self.describe(event))]
            self.log.add_older(message.first, lines)
            return
        view = convert(message.view, self.rules.view_type)
        events = self._events(message.events)
        self._sent = convert(message.decision, self.rules.decision_type | None)
        if not self.begun:
            self.begun = True
            self.begin(view, events)
        if message.sync:
            self.log = Log(oldest_step=message.step + 1)
            self._read_older_log()
        self.playback.add(*events, Snapshot(view, self._sent))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        hold = self.coach and self.coach.hold
        table_time = 0.0 if hold == "everything" else seconds * self.window.settings.speed * self.playback.pace
        if not hold:
            self.playback.update(table_time)
        self.animate(table_time)
        self.counters.update(table_time)
        self.particles.update(seconds)
        # Only now: the game must see the Decision gone for a frame, or it would not ask it afresh.
        self._ask_again_if_refused()

    def handle(self, given: Input) -> None:
        if self.hurries(given):
            self.playback.hurry()
        super().handle(given)

    def hurries(self, given: Input) -> bool:
        return given is Command.SELECT or isinstance(given, Click)

    def overruns(self, given: Input, *, asked: bool) -> bool:
        """The press only continues a run that was hurrying the table, and must not answer what is now `asked`."""
        return self.hurries(given) and self._mash_guard.overruns(given, self.time, asked=asked)

    def back(self) -> None:
        self.open_menu()

    def open_menu(self) -> None:
        """A game's own `back` may first undo a pick; this never does. A replay has no menu, and closes."""
        if self.visit.replaying:
            self.window.screens.close_top()
        elif self.coach and self.coach.teaching:
            self.coach.ask_to_stop()
        elif self.visit.at:
            self.window.screens.push(TableMenu(self.context))

    def leave(self) -> None:
        leave_table(self.context)

    def draw_shortcuts(self, widgets: Widgets, box: FRect, open_rules: Callback) -> None:
        shortcuts = (
            (Command.LOG, "log.name", 0.28, self._open_log),
            (Command.HELP, "match.rules", 0.33, open_rules),
            (Command.BACK, "menu.name", 0.39, self.open_menu),
        )
        left = box.left
        for command, label, share, action in shortcuts:
            width = (box.width - 12) * share
            widgets.shortcut(command, FRect(left, box.top, width, box.height), t(label), action)
            left += width + 6

    def draw_rematch(self, widgets: Widgets, box: FRect) -> None:
        if self.visit.replaying:
            return
        at = self.visit.at
        waiting = self.finished_with and at is not None and not at.host
        reopened = at is not None and at.table.status == "open"
        label = t("match.to_the_table" if reopened else "match.waiting_for_host" if waiting else "match.rematch")
        if self.coach:
            widgets.button("rematch", box, t("learn.real_game"), self.coach.start_real_game, primary=True, icon="play")
        else:
            widgets.button("rematch", box, label, self._play_again, primary=not waiting, icon="resume")
        corner = FRect(SAFE.right - 220, SAFE.top, 220, 60)
        widgets.button(
            "replay", corner, t("replay.watch"), lambda: self.context.links.watch_replay(self.match), icon="play"
        )

    def _name_and_absence(self, seat: int) -> str:
        away = self.seats[seat].kind == "person" and not self.seats[seat].connected
        return t("match.away", name=self.name(seat)) if away else self.name(seat)

    def _open_log(self) -> None:
        self.window.screens.push(LogScreen(self.window, lambda: self.log, self._read_older_log))

    def _play_again(self) -> None:
        self.finished_with = True
        at = self.visit.at
        if at and at.host and at.table.status == "over":
            self.visit.send(wire.Rematch())

    @property
    def _log_seat(self) -> int | None:
        """Whose log is read."""
        return self.seat

    def _read_older_log(self) -> None:
        if self.log.oldest_step and not self.log.reading:
            self.log.reading = True
            self.visit.send(wire.ReadLog(self._log_seat, self.log.oldest_step))

    def _events(self, plain: list[Any]) -> list[Event]:
        return [convert(event, self.rules.event_type) for event in plain]

    def _note(self, event: Event) -> None:
        if line := self.describe(event):
            self.log.lines.append(line)

    def _play(self, event: Event) -> float | None:
        self._note(event)
        if self.coach:
            self.coach.notice(event)
        return self.play(event)

    def _show(self, view: Any, decision: Decision | None) -> None:
        if decision and type(decision) is not type(self._shown) and not (self.stood_in_for or self.visit.replaying):
            self.window.audio.play("your_turn", 0.6)
        self._shown = decision
        self.show(view)
