"""A client with no screen: the product's Finder and Link, and a bot's answers."""

import msgspec

from tavolata import make_bot
from tavolata.games import find_game
from tavolata.protocol import messages
from tavolata.protocol.addresses import Address, read_address
from tavolata_client.base.folders import data_folder
from tavolata_client.session.finder import Finder
from tests.lan.errands import run_errands
from tests.support.servers import Player


class Sensible(Player):
    """Ends a match in fewer rounds than answers at random do."""

    def legal_answer(self, seat):
        update, rules = self.latest[seat], find_game(self.at.table.game)
        view = msgspec.convert(update.view, rules.view_type)
        answer = make_bot(rules.id, "normal", seed=seat).choose(
            view, msgspec.convert(update.decision, rules.decision_type)
        )
        return messages.SendAnswer(update.match, seat, update.decision["id"], msgspec.to_builtins(answer))


class Guest:
    def __init__(self):
        self._finder = Finder()
        self._player = None
        self._play_until = 0

    def live(self):
        self._finder.poll()
        if self._player:
            self._player.playing = self._step() < self._play_until
            self._player.poll()

    def found(self):
        return sorted([str(one.address), one.greeting.password] for one in self._finder.poll())

    def join(self, typed, password=""):
        if self._player:
            self._player.close()
        self._player = Sensible(read_address(typed), data_folder(), password)

    def go_back(self):
        """As Continue does."""
        mark = self._player.identity.bookmarks[-1]
        self._player.close()
        self._player = Sensible(Address(mark.host, mark.port), data_folder(), table=mark.table)

    def send(self, kind, *fields):
        self._player.link.send(getattr(messages, kind)(*fields))

    def play_until(self, step):
        self._play_until = step

    def state(self):
        player, failure = self._player, self._player.link.failure
        view = next((update.view for update in player.latest.values()), {})
        return {
            "status": player.link.status,
            "address": str(player.link.address),
            "failure": failure and {"code": failure.code, "reason": failure.reason, **failure.details},
            "table": player.at and player.at.table.id,
            "seated": bool(player.at and player.at.yours),
            "step": self._step(),
            "answers": len(player.answered),
            "refused": [refusal.code for refusal in player.all(messages.Refused)],
            "result": view.get("result"),
        }

    def _step(self):
        return max((update.step for update in self._player.latest.values()), default=-1)


if __name__ == "__main__":
    run_errands(Guest(), pause=0.02)
