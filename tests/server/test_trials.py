"""A seeded share of the long runs in tools/."""

from tools.fuzz import kills, messages


def test_no_acknowledged_answer_is_lost_or_doubled_by_a_kill(capsys):
    assert kills.main(["--kills", "4"]) == 0, capsys.readouterr().out


def test_bad_messages_of_every_type_are_refused_and_change_nothing(capsys):
    assert messages.main(["--messages", "1500", "--no-timing"]) == 0, capsys.readouterr().out
