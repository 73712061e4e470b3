"""A seat is played through its session and its prompts, with no window."""

import random
import subprocess
import sys
from types import SimpleNamespace

import msgspec

from tavolata import new_match
from tavolata.galaxy.decisions import Cards
from tavolata.protocol import messages as wire
from tavolata_client.base.translations import Translator
from tavolata_client.prompts.galaxy.choosers import chooser_for
from tavolata_client.prompts.seat_prompts import SeatPrompts
from tavolata_client.session.seat import SeatSession
from tavolata_client.session.seat_notes import SeatNotes
from tavolata_client.session.visit import Visit, VisitPlan
from tests.support.pressing import enabled
from tests.support.servers import ServerProcess, wait_for

FIRST, SECOND = Cards(("first",)), Cards(("second",))


class Asking:
    """This holds a session at Galaxy's first Decision, and collects what it sends."""

    def __init__(self):
        self.match, self.sent = new_match("galaxy", 2, 1), []
        seats = [wire.SeatInfo("person", name, connected=True) for name in ("Ada", "Bea")]
        info = wire.TableInfo(1, "galaxy", {}, seats, "playing", 1)
        self.visit = SimpleNamespace(at=wire.AtTable(info, [0], host=True), notes=SeatNotes(), send=self.sent.append)
        self.session = SeatSession(self.visit, info, 0)
        self.decision = self.match.pending()[0]
        self.session.present(*self.tell(self.decision))

    def tell(self, decision):
        plain = msgspec.to_builtins
        return self.session.receive(wire.Update(1, 0, 0, plain(self.match.view(0)), plain(decision), []))

    def change_table(self, **changes):
        at = self.visit.at
        self.visit.at = msgspec.structs.replace(at, table=msgspec.structs.replace(at.table, **changes))
        self.session.update()

    @property
    def answers(self):
        return [msgspec.convert(request.answer, Cards) for request in self.sent]


def test_a_decision_is_answered_once_and_asked_again_if_the_answer_is_refused():
    asking = Asking()
    session = asking.session
    session.answer(FIRST)
    session.answer(SECOND)
    assert (asking.answers, session.decision, session.is_asked) == ([FIRST], None, False)
    session.answer_refused()
    assert session.decision is None
    session.ask_again_if_refused()
    assert session.decision == asking.decision


def test_a_decision_that_the_server_has_gone_past_is_not_asked_while_the_next_waits_to_be_presented():
    asking = Asking()
    following = asking.tell(msgspec.structs.replace(asking.decision, id=asking.decision.id + 1))
    assert asking.session.decision is None and asking.session.is_asked
    asking.session.present(*following)
    assert asking.session.decision.id == asking.decision.id + 1


def test_the_latest_aside_of_a_pause_is_sent_when_play_goes_on():
    asking = Asking()
    asking.change_table(paused=True)
    asking.session.send_aside(FIRST)
    asking.session.send_aside(SECOND)
    asking.session.update()
    assert asking.answers == []
    asking.change_table(paused=False)
    assert asking.answers == [SECOND] and asking.session.decision == asking.decision


def test_nothing_is_asked_while_a_bot_stands_in():
    asking = Asking()
    ada, bea = asking.session.seats
    asking.change_table(seats=[msgspec.structs.replace(ada, stand_in="normal"), bea])
    assert asking.session.decision is None and asking.session.people == {1}
    asking.change_table(seats=[ada, bea])
    assert asking.session.decision == asking.decision


def play_against_a_bot(data):
    chance, english = random.Random(1), Translator("en")
    with ServerProcess(data) as server:
        visit = Visit(VisitPlan(["Ada"], "galaxy", bots=1, start=True, level="random"), server.address)
        wait_for(lambda: visit.update() or visit.updates)
        session = SeatSession(visit, visit.at.table, visit.at.yours[0])
        prompts = SeatPrompts(session, chooser_for)

        def play_on():
            visit.update()
            assert not visit.refusals
            while visit.updates:
                session.present(*session.receive(visit.updates.popleft()))
            session.update()
            prompts.follow(english)
            if prompts.prompt:
                prompts.press(chance.choice(enabled(prompts.prompt)))
            return session.view.result

        wait_for(play_on)
        visit.close()


def test_a_whole_match_is_played_at_a_real_server_with_pygame_never_imported(tmp_path):
    play = "import sys, tests.client.session.test_seat as t; t.play_against_a_bot(sys.argv[1])"
    script = f"{play}; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 0
