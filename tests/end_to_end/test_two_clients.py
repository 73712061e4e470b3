import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import get_args

from tavolata.galaxy.decisions import GalaxyDecision
from tests.support.servers import ServerProcess

HERE = Path(__file__).parent


def test_two_clients_click_their_way_through_every_kind_of_decision_to_the_same_final_score(tmp_path):
    with ServerProcess(tmp_path / "server", seed=1) as server, ExitStack() as running:

        def client(name, role):
            variables = {"TAVOLATA_HOME": str(tmp_path / role)}
            command = [sys.executable, str(HERE / "player.py"), str(server.address), name, role]
            process = running.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables)
            )
            running.callback(process.kill)
            return process

        host = client("Ada", "host")
        assert host.stdout.readline().strip() == b"seated"
        guest = client("Σοφία", "guest")
        first, second = (json.loads(process.communicate(timeout=400)[0]) for process in (host, guest))

    assert {*first["asked"], *second["asked"]} == {kind.__name__ for kind in get_args(GalaxyDecision)}
    assert first["scores"] == second["scores"]
    winner = ("Ada", "Σοφία")[first["scores"].index(max(first["scores"]))]
    for seen in (first, second):
        assert f"{winner} wins!" in seen["screen"]
        assert {str(score) for score in first["scores"]} <= set(seen["screen"].split())
