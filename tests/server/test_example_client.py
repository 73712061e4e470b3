import re
import subprocess
import sys
from pathlib import Path

from tests.support.servers import PATIENCE_SECONDS, server_thread

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")


def test_the_example_client_plays_to_the_final_score(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert "import tavolata" not in example
    example += "assert (line.immediate, line.reconnect_ivl) == (1, -1)"
    with server_thread(tmp_path) as server:
        command = [sys.executable, "-c", example, server.address.host, str(server.address.port)]
        printed = subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE_SECONDS)
    assert printed == f"Final scores: {server._master.server_state.matches[1].result().scores}\n"
