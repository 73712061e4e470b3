"""The gateway as a process: who starts it, what it tells phones of the server, and how it ends."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from tavolata.protocol.addresses import Address
from tavolata.protocol.archive import KEEPER_FILE
from tavolata_client.session.phone_gateway import PhoneGateway
from tests.support.phones import Browsers, phone_room, until


@contextmanager
def serving(*flags):
    command = [sys.executable, "-m", "tavolata_client", "serve", "--port", "0", "--phones", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.printed = ""
            while not (found := re.search(r"^Phones: (\S+)$", process.printed, re.MULTILINE)):
                line = process.stdout.readline()
                assert line, process.printed
                process.printed += line
            process.url = found[1]
            yield process
        finally:
            process.kill()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_serve_invites_phones_past_its_password_and_they_come_back_after_it_is_killed(tmp_path):
    with closing(Browsers()) as browsers:
        with serving("--password", "open sesame") as server:
            assert re.search(r"the code [A-Z]{5}\.", server.printed)
            phone = browsers.open(server.url)
            phone.type("Ada")
            phone.wait_for(lambda screen: "Ada" in phone.words and phone.options())
            children = psutil.Process(server.pid).children(recursive=True)
        assert children
        until(lambda: all(map(has_ended, children)))
        secret = json.loads((tmp_path / "server" / KEEPER_FILE).read_bytes())["secret"]
        assert not any("sesame" in frame or secret in frame for frame in phone.received)

        token, phone.screen = phone.token, None
        with serving("--password", "open sesame") as again:
            assert again.url != server.url
            phone.wait_for(lambda screen: "Ada" in phone.words)
            assert phone.token == token


def test_the_gateway_loads_no_pygame():
    code = "import sys, tavolata_client.phones.__main__; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_second_gateway_for_one_folder_is_refused_and_the_first_ends_with_its_server(tmp_path):
    with phone_room(tmp_path) as room:
        port = room.port
        second = PhoneGateway(tmp_path / "server", room.address, port=0)
        assert until(lambda: second.failure).code == "phones_elsewhere"
    assert room.gateway.process.returncode == 0
    with pytest.raises(ConnectionError):
        socket.create_connection(("127.0.0.1", port))


def test_loopback_only_refuses_any_other_address(tmp_path):
    gateway = PhoneGateway(tmp_path, Address("127.0.0.1", 1), bind="0.0.0.0", port=0)
    assert until(lambda: gateway.failure).code == "loopback_only"
