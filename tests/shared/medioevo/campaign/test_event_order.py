from tavolata.medioevo.campaign.cards import EVENT_DECK

# A star is the relic icon.
AS_SAVED = """
    plague* plague plague famine famine flood* flood storm* storm storm harvest* harvest harvest fair* fair fair
    invasion invasion invasion revolt revolt revolt pilgrimage* pilgrimage* tournament* tournament fire fire
    comet* comet*
"""


def test_events_keep_the_positions_by_which_saves_hold_them():
    saved = AS_SAVED.split()
    assert [kind + "*" * relic for kind, relic in EVENT_DECK[: len(saved)]] == saved
