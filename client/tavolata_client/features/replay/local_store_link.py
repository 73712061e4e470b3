"""A line to this machine's own server, for looking after its matches without going to any table."""

from collections.abc import Callable

from tavolata import TavolataError
from tavolata.protocol.messages import AnyReply, Tables
from tavolata_client.base.folders import data_folder
from tavolata_client.session.identity import Identity
from tavolata_client.session.link import Link
from tavolata_client.session.local_server import LocalServer


class _Unseated(Identity):
    """With its real token the server would take the client back to its table, and play there would go on."""

    def token_for(self, server_key: str) -> str:
        return super().token_for(f"unseated {server_key}")

    def real_token_for(self, server_key: str) -> str:
        return super().token_for(server_key)

    def _sits_at(self, news: Tables, table: int) -> bool:
        return True


class LocalStoreLink:
    def __init__(self, name: str) -> None:
        """`name` is the player's, whose profile gets the seats of a match that is resumed."""
        self._name = name
        self.link: Link | None = None
        self.listener: Callable[[AnyReply], bool] | None = None
        self._server = LocalServer.start(lan=False)
        self._identity: _Unseated | None = None
        self._failure: TavolataError | None = None

    @property
    def failure(self) -> TavolataError | None:
        return self._failure or (self.link.failure if self.link else None)

    @property
    def online(self) -> bool:
        return self.link is not None and self.link.status == "online"

    @property
    def token(self) -> str:
        """The one that this client's seats belong to."""
        assert self._identity
        return self._identity.real_token_for(self.server_key)

    @property
    def server_key(self) -> str:
        assert self.link and self.link.greeting
        return self.link.greeting.key

    def update(self) -> None:
        try:
            if self._failure is None and (address := self._server.poll()) and self.link is None:
                self._identity = _Unseated(data_folder(), self._name)
                self.link = Link(address, self._identity)
        except TavolataError as error:
            self._failure = error
        for reply in self.link.poll() if self.link else ():
            if self.listener:
                self.listener(reply)

    def close(self) -> None:
        if self.link:
            self.link.close()
        if self._identity:
            self._identity.close()
        self._server.stop()
