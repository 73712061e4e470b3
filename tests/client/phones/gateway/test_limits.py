"""Bad, huge and hasty messages are refused in words, and a phone that stalls holds nobody up."""

import asyncio
import json

from msgspec.structs import replace

from tavolata_client.phones.messages import PhoneScreen
from tavolata_client.phones.tab import Tab
from tavolata_client.phones.website import MOST_FRAME_BYTES
from tests.support.phones import ROOMY, phone_room, until


def test_a_malformed_or_oversized_message_is_refused_and_changes_nothing(tmp_path):
    with phone_room(tmp_path) as room:
        phone = room.phone(language="it")
        key = phone.screen["key"]
        press = {"type": "press", "key": key, "option": "name"}
        malformed = ["{", "[]", "[" * 4000, {"type": "bow"}, press | {"text": 7}, press | {"more": 1}]
        malformed += [
            press | {"text": "x" * 1001},
            {"type": "hello", "version": ""},
            '{"type":"press","key":"\\ud800"}',
        ]
        for message in malformed:
            phone.send(message)
        until(lambda: len(phone.notices) == len(malformed), lambda: phone.notices)
        assert all("illeggibile" in notice for notice in phone.notices)

        for size in (ROOMY.message_bytes, MOST_FRAME_BYTES):
            phone.notices.clear()
            phone.send(press | {"text": "x" * size})
            assert "superava 8 KB" in until(lambda: phone.notices)[0]
        assert (phone.screen["key"], [one.name for one in room.status.phones]) == (key, [""])


def test_a_flood_is_refused_and_then_hung_up_on_while_others_play(tmp_path):
    with phone_room(tmp_path, limits=replace(ROOMY, message_burst=60, messages_a_second=20)) as room:
        flooder, ada = room.phone(), room.phone()

        async def flood(socket):
            for _ in range(1000):
                await socket.send_json({"type": "ping"})

        flooding = asyncio.run_coroutine_threadsafe(flood(flooder.socket), room.browsers.loop)
        ada.type("Ada")
        until(lambda: flooder.connections > 1)
        flooding.cancel()
        assert "Too fast" in flooder.notices[0]
        assert not any("Too fast" in notice for notice in ada.notices)
        assert ada.connections == 1


def test_a_stalled_tab_keeps_only_the_latest_screen():
    class StalledSocket:
        def __init__(self):
            self.sent, self.thawed = [], asyncio.Event()

        async def send_frame(self, data, kind):
            self.sent.append(json.loads(data)["key"])
            await self.thawed.wait()

    async def stall():
        socket = StalledSocket()
        tab = Tab(socket, "", "en")
        writing = asyncio.create_task(tab.keep_writing())
        for key in range(100):
            tab.send(PhoneScreen(str(key), "en", {}))
            await asyncio.sleep(0)
        socket.thawed.set()
        await asyncio.sleep(0.01)
        writing.cancel()
        return socket.sent

    assert asyncio.run(stall()) == ["0", "99"]
