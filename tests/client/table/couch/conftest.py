import pytest

from tavolata_client.session.visit import Visit, VisitPlan
from tests.support.couch import Friends
from tests.support.servers import server_thread


@pytest.fixture
def open_sofa(open_app):
    sofas = []

    def open_one(pads, **window):
        sofas.append(Friends(open_app(**window).app, pads))
        return sofas[-1]

    yield open_one
    for sofa in sofas:
        sofa.put_away()


@pytest.fixture
def server(tmp_path):
    with server_thread(tmp_path / "elsewhere") as running:
        yield running


@pytest.fixture
def lobby(open_sofa, server):
    """A sofa whose first pad has opened a table."""

    def open_table(pads, game="galaxy", bots=0, **window):
        sofa = open_sofa(pads, **window)
        sofa.pad.press("down")
        sofa.app.begin_visit(Visit(VisitPlan(["Ada"], game, bots=bots), server.address))
        sofa.reach_the_lobby()
        sofa.unseen_until(lambda: sum(seat.kind == "bot" for seat in sofa.at.table.seats) == bots)
        return sofa

    return open_table
