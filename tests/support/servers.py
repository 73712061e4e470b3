"""Real server processes on loopback, and players who reach them through a real Link."""

import random
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress

import msgspec

from tavolata.games import find_game, make_bot
from tavolata.protocol import messages
from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata.protocol.hosting import HostingReply, Launch, Ready, spawn
from tavolata_client.session.identity import Identity
from tavolata_client.session.link import Link
from tavolata_server.run import Server, ServerSettings

PATIENCE_SECONDS = 60
"""Only a hang takes this long, however busy the machine is."""


def wait_for(condition, *players):
    """Poll the players until `condition()` is true, and return its value."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        for player in players:
            player.poll()
        if value := condition():
            return value
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.002)


def free_port():
    """A free port with a free one after it, below those that systems hand out, so that nothing else takes them."""
    while True:
        port = random.SystemRandom().randrange(15000, 30000, 2)
        with suppress(OSError), socket.create_server((LOOPBACK, port)), socket.create_server((LOOPBACK, port + 1)):
            return port


class ServerProcess:
    """A server that can be killed and started again at the same address. Use it in a `with`."""

    def __init__(self, data, *, port=None, password="", pace=0.0, seed=1):
        self._launch = Launch(str(data), LOOPBACK, port or free_port(), password=password, pace=pace, seed=seed)
        self._spawn()
        self.address = Address(LOOPBACK, self.greeting.port)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        """End it as a client does, by closing its input."""
        with suppress(OSError):
            self.process.stdin.close()
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()

    def kill(self):
        self.process.kill()
        self.stop()

    def restart(self):
        self.kill()
        self._spawn()

    def _spawn(self):
        self.process = spawn("tavolata_server")
        self.process.stdin.write(msgspec.json.encode(self._launch) + b"\n")
        self.process.stdin.flush()
        with self.process.stdout as output:
            outcome = msgspec.json.decode(output.readline(), type=HostingReply)
        if not isinstance(outcome, Ready):
            self.stop()
            raise outcome.as_error()
        self.greeting = outcome.greeting


@contextmanager
def server_thread(data, **settings):
    """A server in this process, on real sockets: quicker to start, and open to inspection."""
    opened = Future()

    def run():
        try:
            server = Server(ServerSettings(data, **{"bind": LOOPBACK, "port": 0, "pace": 0.0, "seed": 1, **settings}))
        except Exception as error:
            opened.set_exception(error)
            return
        with closing(server):
            server.address = Address(LOOPBACK, server.greeting.port)
            opened.set_result(server)
            server.run()

    thread = threading.Thread(target=run)
    thread.start()
    server = opened.result()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


class Witness:
    """Keeps all that one connection was sent. A subclass has `ask`, which sends a request and waits for its outcome."""

    def __init__(self):
        self.replies = []
        self.at = None
        self.latest = {}
        """The last Update of each seat."""
        self._outcomes = {}

    def note(self, reply):
        self.replies.append(reply)
        match reply:
            case messages.Done() | messages.Refused():
                self._outcomes[reply.ref] = reply
            case messages.AtTable():
                self.at = reply
            case messages.Tables():
                self.at, self.latest = None, {}
            case messages.Update():
                self.latest[reply.seat] = reply

    def all(self, kind):
        return [reply for reply in self.replies if isinstance(reply, kind)]

    def settled(self, ref):
        return self._outcomes.get(ref)

    def do(self, *requests):
        for request in requests:
            outcome = self.ask(request)
            assert isinstance(outcome, messages.Done), outcome

    @property
    def over(self):
        return self.at is not None and self.at.table.status == "over"

    def legal_answer(self, seat):
        update, rules = self.latest[seat], find_game(self.at.table.game)
        view = msgspec.convert(update.view, rules.view_type)
        decision = msgspec.convert(update.decision, rules.decision_type)
        answer = make_bot(rules.id, "random", seed=decision.id).choose(view, decision)
        return messages.SendAnswer(update.match, seat, decision.id, msgspec.to_builtins(answer))


class Player(Witness):
    """A client with no screen. With `playing` set, it answers at random whenever it is polled."""

    def __init__(self, address, folder, password="", **link_options):
        super().__init__()
        self.identity = Identity(folder)
        self.link = Link(address, self.identity, password, **link_options)
        self.playing = False
        self.answered = set()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def poll(self):
        for reply in self.link.poll():
            self.note(reply)
        for seat, update in self.latest.items():
            if self.playing and update.decision and (update.match, seat, update.decision["id"]) not in self.answered:
                self.answered.add((update.match, seat, update.decision["id"]))
                self.link.send(self.legal_answer(seat))

    def ask(self, request):
        """Send a request and return the Done or Refused that settles it."""
        ref = self.link.send(request)
        return wait_for(lambda: self.settled(ref), self)

    def close(self):
        self.link.close()
        self.identity.close()
