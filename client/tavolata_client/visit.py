"""One stay at one server: the link, what the server has told us, and what the player came to do."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from tavolata import TavolataError
from tavolata.protocol import messages as wire
from tavolata.protocol.addresses import Address
from tavolata_client.folders import data_folder
from tavolata_client.net.identity import Identity
from tavolata_client.net.link import Link
from tavolata_client.net.local_server import LocalServer


@dataclass
class Plan:
    """What to do on arriving, without being asked again."""

    names: list[str]
    """The people at this screen."""
    game: str | None = None
    """Open a new table of this game."""
    options: dict[str, Any] = field(default_factory=dict)
    bots: int = 0
    start: bool = False
    watch: bool = False


class Visit:
    def __init__(self, plan: Plan, server: Address | LocalServer, *, hosting: bool = False) -> None:
        self.plan = plan
        self.hosting = hosting
        self.local = server if isinstance(server, LocalServer) else None
        self.tables: wire.Tables | None = None
        self.at: wire.AtTable | None = None
        self.updates: deque[wire.Update | wire.LogPage] = deque()
        self.refusals: deque[wire.Refused] = deque()
        self.link: Link | None = None
        self._address = server if isinstance(server, Address) else None
        self._identity: Identity | None = None
        self._failure: TavolataError | None = None
        self._password = ""
        self._arriving = True
        self._entering: int | None = None
        """The request that takes us to a table, until the server has settled it."""

    @property
    def failure(self) -> TavolataError | None:
        return self._failure or (self.link.failure if self.link else None)

    @property
    def address(self) -> Address | None:
        return self._address

    @property
    def online(self) -> bool:
        return self.link is not None and self.link.status == "online"

    @property
    def serves_others(self) -> bool:
        """Closing this window would stop a server that other people may be playing on."""
        if not (self.local and self.local.owned and self.link):
            return False
        return self.hosting or (self.at is not None and _has_guests(self.at))

    def send(self, request: wire.AnyRequest) -> None:
        if self.link:
            self.link.send(request)

    def open_table(self, game: str) -> None:
        self._go_to_table(wire.CreateTable(game, self.plan.options if game == self.plan.game else {}), sit=True)

    def enter(self, table: wire.TableInfo, *, sit: bool) -> None:
        self._go_to_table(wire.Enter(table.id), sit=sit)

    def try_again(self, password: str = "") -> None:
        if self.link:
            self.link.close()
        self.link, self._failure, self._password = None, None, password
        self._entering = None

    def update(self) -> None:
        if self.link is None and self._failure is None:
            self.connect()
        for reply in self.link.poll() if self.link else ():
            self._hear(reply)

    def close(self, *, keep_serving: bool = False) -> None:
        if self.link:
            self.link.close()
        if self._identity:
            self._identity.close()
        if self.local:
            (self.local.keep_serving if keep_serving else self.local.stop)()

    def connect(self) -> None:
        try:
            self._address = self.local.poll() if self.local else self._address
            if self._address:
                self._identity = self._identity or Identity(data_folder())
                self.link = Link(self._address, self._identity, self._password)
        except TavolataError as error:
            self._failure = error

    def _hear(self, reply: wire.AnyReply) -> None:
        if isinstance(reply, wire.Done | wire.Refused) and reply.ref == self._entering:
            self._entering = None
        match reply:
            case wire.Tables():
                self.tables, self.at = reply, None
                if self._arriving:
                    self._arriving = False
                    self._follow_plan(reply)
            case wire.AtTable() if self._arriving and not self._wants_old_table(reply):
                self.send(wire.Leave())
            case wire.AtTable():
                self.at, self._arriving = reply, False
            case wire.Update() | wire.LogPage() if self.at:
                self.updates.append(reply)
            case wire.Refused() if self.at is None and self.tables is None:
                self._failure = self._failure or reply.as_error()
            case wire.Refused():
                self.refusals.append(reply)

    def _wants_old_table(self, at: wire.AtTable) -> bool:
        """The server has taken us back to our seat. A host stays for friends' sake, even if asking for a new table."""
        return not self.plan.game or (self.hosting and at.table.status == "playing" and _has_guests(at))

    def _follow_plan(self, lobby: wire.Tables) -> None:
        plan = self.plan
        if plan.game:
            self.tables = None
            self.open_table(plan.game)
            for _ in range(plan.bots):
                self.send(wire.AddBot("normal"))
            if plan.start:
                self.send(wire.Start())
            return
        fitting = [table for table in lobby.tables if plan.watch or table.id in lobby.yours or has_room(table)]
        if len(fitting) == 1:
            self.enter(fitting[0], sit=not plan.watch and fitting[0].id not in lobby.yours)

    def _go_to_table(self, request: wire.CreateTable | wire.Enter, *, sit: bool) -> None:
        """A second press while the server has yet to reply would take a second seat."""
        if self.link and self._entering is None:
            self._entering = self.link.send(request)
            for name in self.plan.names if sit else ():
                self.send(wire.Sit(name))


def _has_guests(at: wire.AtTable) -> bool:
    return any(seat.kind == "person" and index not in at.yours for index, seat in enumerate(at.table.seats))


def has_room(table: wire.TableInfo) -> bool:
    return table.status == "open" and any(seat.kind == "empty" for seat in table.seats)
