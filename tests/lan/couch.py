"""A guest who also runs the local server, as a window does."""

from tavolata_client.session.local_server import LocalServer
from tests.lan.errands import run_errands
from tests.lan.guest import Guest
from tests.support.servers import wait_for


class Couch(Guest):
    def __init__(self):
        super().__init__()
        self._finder.close()
        self._server = LocalServer.start(lan=False, pace=0, seed=1)
        self.join(str(wait_for(self._server.poll)))

    def open_to_lan(self, password):
        self._server.open_to_lan(password)
        return [str(address) for address in self._server.addresses()]


if __name__ == "__main__":
    run_errands(Couch(), pause=0.02)
