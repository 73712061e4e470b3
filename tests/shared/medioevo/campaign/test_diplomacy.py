import pytest

from tavolata.medioevo.campaign import events, queries
from tavolata.medioevo.campaign.answers import AcceptOffers, Attack, Besiege, Bid, Envoys, Proposal
from tavolata.medioevo.campaign.cards import EVENT_DECK
from tavolata.medioevo.campaign.decisions import PlanCouncil
from tests.shared.medioevo.campaign.positions import ALFRED, WIN, A, B, C, Campaign

OFFER = Envoys((Proposal(B, ("non-aggression", "trade"), 200),))
PURSE = 1010
"""Each player's florins once his one territory has paid."""


def offered(envoys=OFFER, **more):
    return Campaign("", "diplomacy", **more).do(A, envoys).pass_until("council")


def test_an_offer_is_known_to_its_two_players_and_holds_up_nobody_else():
    game = offered()
    assert [len(game.view(seat).offers) for seat in (A, B, C, None)] == [1, 1, 0, 0]
    assert [isinstance(game.asked(seat), PlanCouncil) for seat in (A, B, C)] == [True, False, True]
    assert game.florins() == PURSE - 200


def test_an_accepted_offer_pays_and_makes_public_pacts_for_3_rounds():
    game = offered().do(B, AcceptOffers((A,)))
    assert (game.florins(), game.florins(B)) == (PURSE - 200, PURSE + 200)
    assert (len(game.seen(events.PactMade, C)), game.seen(events.OfferAnswered, C)) == (2, [])
    assert [len(game.end_round().view(None).pacts) for _ in range(3)] == [2, 2, 0]


def test_a_declined_offer_returns_its_florins():
    game = offered()
    assert game.refusal(B, AcceptOffers((C,))) == "no_such_offer"
    game.do(B, AcceptOffers())
    assert (game.florins(), game.florins(B), game.board.pacts) == (PURSE, PURSE, ())


@pytest.mark.parametrize(
    ("envoys", "code"),
    [
        (Envoys((Proposal(A, ("trade",)),)), "not_a_rival"),
        (Envoys((Proposal(-1, ("trade",)),)), "not_a_rival"),
        (Envoys((Proposal(B),)), "empty_offer"),
        (Envoys((Proposal(B, florins=-5),)), "bad_amount"),
        (Envoys((Proposal(B, florins=2**63), Proposal(C, florins=2**63))), "bad_amount"),
        (Envoys((Proposal(B, florins=600), Proposal(C, florins=600))), "too_few_florins"),
        (Envoys((Proposal(B, florins=1), Proposal(B, florins=1))), "listed_twice"),
        (Envoys(thief=B), "card_not_held"),
    ],
)
def test_what_envoys_cannot_do(envoys, code):
    assert Campaign("", "diplomacy", hands=["", "thief thief thief"]).refusal(A, envoys) == code


def test_a_thief_takes_a_tenth_and_only_the_two_learn_how_much():
    game = offered(Envoys(thief=B), hands=["thief"])
    assert (game.florins(), game.florins(B)) == (PURSE + 101, PURSE - 101)
    assert [game.seen(events.Robbed, seat)[0].florins for seat in (A, B, C, None)] == [101, 101, None, None]


def test_a_spy_sees_a_rivals_screen():
    game = offered(Envoys(spy=B), hands=["spy", "ambush"])
    report = game.view().me.report
    assert (report.seat, report.florins, report.hand) == (B, PURSE, game.view(B).me.hand)


def test_attacking_a_partner_needs_a_warning_ends_all_pacts_and_costs_3_po():
    game = Campaign("essex: A 20 captain; flanders: B 1; champagne: B 1", pacts=["transit", "trade"]).dice(*WIN)
    assert game.refusal(A, Attack(ALFRED, "flanders", 9)) == "would_betray"
    game.do(A, Attack(ALFRED, "flanders", 9, betray=True))
    assert (game.board.pacts, queries.honour(game.board, A)) == ((), [("betrayal", -3), ("conquest", 1)])


def test_a_pact_lifts_a_siege_and_ends_hostility():
    game = Campaign("essex: A 20 captain; flanders: B 12 tower").do(A, Besiege(ALFRED, "flanders"))
    game.state.event_deck = [EVENT_DECK.index(("fair", False))]
    game.pass_until("diplomacy").do(A, OFFER).pass_until("council")
    assert (list(game.board.sieges), queries.enemies(game.board, A)) == (["flanders"], [B])
    game.do(B, AcceptOffers((A,)))
    assert (game.board.sieges, queries.enemies(game.board, A)) == ({}, [])


def test_the_highest_bid_alone_pays_and_goes_first_and_no_bid_is_shown():
    game = Campaign().pass_until("bid")
    assert game.refusal(A, Bid(1001)) == "too_few_florins"
    game.do(A, Bid(70)).do(B, Bid(90)).do(C, Bid(0))
    assert game.board.order[0] == B
    assert [game.seen(events.OrderSet, seat)[0].paid for seat in (A, B, None)] == [None, 90, None]
    taxes = [sum(paid.florins for paid in game.seen(events.Paid, seat)) for seat in (A, B)]
    assert [game.florins(seat) - taxes[seat] for seat in (A, B)] == [1000, 910]
    assert not game.seen(events.Paid, None)
