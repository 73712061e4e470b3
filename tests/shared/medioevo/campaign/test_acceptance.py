from collections import Counter

import pytest

import accept_medioevo
from tavolata.medioevo.campaign.answers import Attack, PlayCard
from tests.shared.medioevo.campaign.positions import ALFRED, A, Campaign


@pytest.mark.parametrize(("most_minutes", "status"), [(1000, 0), (1, 1)])
def test_the_exit_status_says_whether_every_target_was_met(monkeypatch, most_minutes, status):
    monkeypatch.setattr(accept_medioevo, "MOST_MINUTES_FOR_FOUR", most_minutes)
    monkeypatch.setattr(accept_medioevo, "MOST_TURN_SECONDS", float("inf"))
    assert accept_medioevo.main(["--games", "1"]) == status


def test_a_fault_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr(accept_medioevo, "make_bot", lambda *_: None)
    fault, summary, _ = accept_medioevo.campaigns(1, seed=7)
    assert (fault.passed, summary.passed) == (False, False)
    assert "seed 7" in fault.text


def test_the_count_fails_for_anything_that_never_occurred():
    names = [name for group in accept_medioevo.EXPECTED.values() for name in group]
    assert len(set(names)) == len(names)
    assert all(finding.passed for finding in accept_medioevo.coverage(Counter(names)))
    for missing in names:
        assert sum(not finding.passed for finding in accept_medioevo.coverage(Counter({*names} - {missing}))) == 1


def test_a_landing_is_counted_once_with_its_cards():
    game = Campaign("channel: A galley 9 captain", hands=["ambush forced-march"])
    game.do(A, PlayCard(), Attack(ALFRED, "flanders", 9, cards=("ambush",)))
    seen = [name for event in game.events for name in accept_medioevo.occurrences(event)]
    assert seen == ["forced-march", "field", "against-barbarians", "landing", "ambush"]
