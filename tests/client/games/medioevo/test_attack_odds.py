from tavolata_client.games.medioevo.campaign.modes.attack_odds import AttackOdds
from tests.shared.medioevo.campaign.positions import Campaign


def test_the_table_hears_once_of_odds_that_the_coach_has_finished_for_it():
    view, table, coach = Campaign("essex: A 23 captain").view(), AttackOdds(), AttackOdds()
    table.survey(view)
    coach.survey(view)
    assert not table.complete
    while not coach.complete:
        coach.work(())
    assert [table.work(()), table.work(())] == [True, False]
