"""The benchmark's load, with nothing timed."""

import pytest

from tools.bench.server_parts.players import rush
from tools.bench.server_parts.scripts import Sitting, record, serving


def test_scripted_players_finish_their_matches_and_a_refusal_stops_them():
    script = record("galaxy", 2, seed=1)
    last = script.match.step
    with serving([Sitting(1, script, last - 40), Sitting(2, script, last - 3), Sitting(3, script, 9)]) as server:
        answers, _ = rush(server, [Sitting(1, script, last - 40), Sitting(2, script, last - 3)])
        assert answers == 43
        assert server.stored("SELECT max(number) FROM steps GROUP BY match") == [(last,), (last,), (9,)]
        with pytest.raises(RuntimeError, match="refused"):
            rush(server, [Sitting(3, script, last - 3)])
