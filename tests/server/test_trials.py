"""A seeded share of the long runs in tools/."""

import accept_kills
import fuzz_messages


def test_no_acknowledged_answer_is_lost_or_doubled_by_a_kill(capsys):
    assert accept_kills.main(["--kills", "4"]) == 0, capsys.readouterr().out


def test_bad_messages_of_every_type_are_refused_and_change_nothing(capsys):
    assert fuzz_messages.main(["--messages", "1500", "--no-timing"]) == 0, capsys.readouterr().out
