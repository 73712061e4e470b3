from contextlib import closing

import pytest

from tavolata_client.session.visit import VisitPlan
from tavolata_client.table.hot_seat.curtain import Curtain
from tavolata_client.table.screen import TableScreen
from tests.driver.local_test_server import LocalTestServer
from tests.driver.tour import NAMES, Tour


class Returner(Tour):
    """A player at a real server, whose window can be closed and opened again."""

    def __init__(self, open_app, house):
        self._open_app = open_app
        super().__init__(open_app(name=NAMES[0]).app, house, lambda tour, name: None)

    def sit_down(self, match, yours=(0,), absent=()):
        self.open(match, yours, absent)
        self.until_asked()

    def reopen(self, meanwhile=lambda: None):
        table = self.at.table.id
        self.app.close()
        meanwhile()
        self.app = self._open_app(name=NAMES[0]).app
        self.visit(VisitPlan([NAMES[0]], table=table))

    def until_asked(self):
        def asked():
            if isinstance(self.app.screens.top, Curtain) and self.sees("lift"):
                self.click("lift")
            table = self.app.screens[0]
            return isinstance(table, TableScreen) and table.playback.idle and table.decision

        self.until(asked)
        self.frames(4, 0.3)


@pytest.fixture
def player(open_app, tmp_path):
    with closing(LocalTestServer(tmp_path / "house")) as house:
        returner = Returner(open_app, house)
        yield returner
        returner.put_away()
