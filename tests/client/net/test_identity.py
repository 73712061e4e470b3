import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tavolata import TavolataError
from tavolata.protocol.addresses import Address
from tavolata_client import folders
from tavolata_client.net.identity import Identity

OTHER_CLIENT = """
import pathlib, sys
from tavolata_client.net.identity import Identity
identity = Identity(pathlib.Path(sys.argv[1]))
print(identity.token_for("key"), flush=True)
input()
"""


def test_running_clients_differ_and_a_restarted_one_is_itself_again(tmp_path):
    command = [sys.executable, "-c", OTHER_CLIENT, str(tmp_path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        token = first.stdout.readline().decode().strip()
        with closing(Identity(tmp_path)) as second, closing(Identity(tmp_path)) as third:
            assert len({token, second.token_for("key"), third.token_for("key")}) == 3
        first.kill()
    with closing(Identity(tmp_path)) as restarted:
        assert restarted.token_for("key") == token


def test_each_server_gets_its_own_token(tmp_path):
    with closing(Identity(tmp_path)) as identity:
        assert identity.token_for("one") != identity.token_for("another")


def test_keys_are_remembered_except_on_loopback(tmp_path):
    addresses = [Address("den"), Address("127.0.0.1")]
    with closing(Identity(tmp_path)) as identity:
        for address in addresses:
            identity.remember_key(address, "key")
    with closing(Identity(tmp_path)) as identity:
        assert [identity.known_key(address) for address in addresses] == ["key", None]


def test_a_damaged_profile_is_passed_over_and_left_alone(tmp_path):
    damaged = tmp_path / "profiles" / "1.sqlite3"
    damaged.parent.mkdir()
    damaged.write_bytes(b"junk" * 100)
    Identity(tmp_path).close()
    assert damaged.read_bytes() == b"junk" * 100


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TavolataError) as raised:
        Identity(tmp_path / "file")
    assert raised.value.code == "data_unwritable"


def test_tavolata_home_holds_every_folder(tmp_path, monkeypatch):
    assert (folders.data_folder(), folders.config_folder()) == (tmp_path, tmp_path)
    assert folders.server_folder() == tmp_path / "server"
    monkeypatch.delenv("TAVOLATA_HOME")
    assert folders.data_folder().name == folders.config_folder().name == "tavolata"


def test_the_frozen_profile_keeps_its_token_its_keys_and_its_seat(tmp_path):
    (tmp_path / "profiles").mkdir()
    shutil.copy(Path(__file__).parents[2] / "saves" / "profile-1.sqlite3", tmp_path / "profiles" / "1.sqlite3")
    with closing(Identity(tmp_path)) as identity:
        assert identity.token_for("the key") == "ecf7d4772423333558e0a33ef9fe7892d617cc54a7c247428331e31816fe29b0"
        assert identity.known_key(Address("den")) == "the key"
        assert identity.bookmarks == [("the key", 3, "galaxy", "den", 41265)]
