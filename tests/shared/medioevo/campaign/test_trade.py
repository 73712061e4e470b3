import pytest

from tavolata.medioevo.campaign import events, queries
from tavolata.medioevo.campaign.answers import Route, Standing, TradeDraft, Trip
from tavolata.medioevo.campaign.phases.trade import open_trade
from tavolata.medioevo.campaign.rules import play_on
from tests.shared.medioevo.campaign.positions import A, B, Campaign, hostile

# Essex offers cloth and grain, and demands wine, spices and furs. Flanders offers spices and demands grain and wine.
CARAVAN, OTHER, SHIP = "caravan-0-1", "caravan-0-2", "merchant-ship-0-1"
LADEN = "essex: A 1 caravan wine=4 caravan wine=4; channel: A merchant-ship"


def traded(text, *trips, **more):
    return Campaign(text, "trade", **more).do(A, TradeDraft(trips, confirm=True))


def test_a_transport_moves_sells_with_carriage_and_buys():
    game = traded(LADEN, Trip(CARAVAN, "flanders", "flanders", {"wine": 4}, {"spices": 5}))
    assert game.florins() == 1000 + 4 * (35 + 20) - 5 * 70
    assert (game.board.transports[CARAVAN].at, game.board.transports[CARAVAN].cargo) == ("flanders", {"spices": 5})
    assert [game.seen(events.Traded, seat)[0].florins for seat in (A, B)] == [-130, None]


def test_only_the_first_sale_of_each_good_earns_2_po():
    game = traded(LADEN, Trip(CARAVAN, None, "essex", {"wine": 4}), Trip(OTHER, "flanders", "flanders", {"wine": 4}))
    assert game.po() == 2


def test_guilds_a_trade_pact_and_a_merchant_add_to_each_unit():
    sale = Trip(CARAVAN, "flanders", "flanders", {"wine": 4}, merchant="wine")
    game = traded(LADEN + "; flanders: B 1", sale, knows=["guilds"], pacts=["trade"], hands=["merchant"])
    assert (game.florins(), game.state.discards) == (1000 + 4 * (35 + 20 + 10 + 10 + 15), ["merchant"])


@pytest.mark.parametrize(
    ("trips", "code"),
    [
        ([Trip(CARAVAN, None, "essex", {"wine": 4}), Trip(OTHER, None, "essex", {"wine": 2})], "demand_met"),
        ([Trip(CARAVAN), Trip(CARAVAN)], "listed_twice"),
        ([Trip("caravan-1-1")], "not_your_piece"),
        ([Trip(CARAVAN, "navarre")], "out_of_reach"),
        ([Trip(CARAVAN, "channel")], "out_of_reach"),
        ([Trip(CARAVAN, None, "flanders", {"wine": 1})], "not_at_centre"),
        ([Trip(CARAVAN, None, "essex", {"wine": 5})], "not_in_cargo"),
        ([Trip(CARAVAN, None, "essex", {"silk": 1})], "not_demanded"),
        ([Trip(CARAVAN, None, "essex", buy={"silk": 1})], "not_on_sale"),
        ([Trip(CARAVAN, None, "essex", buy={"grain": 2})], "hold_full"),
        ([Trip(CARAVAN, None, "essex", buy={"grain": -2})], "bad_amount"),
        ([Trip(SHIP, None, "flanders", buy={"spices": 10})], "too_few_florins"),
        ([Trip(CARAVAN, None, "essex", {"wine": 1}, merchant="wine")], "card_not_held"),
        ([Trip(CARAVAN, route=Route("essex", "mercia"))], "bad_route"),
    ],
)
def test_what_trade_refuses(trips, code):
    assert Campaign(LADEN, "trade", florins=500).refusal(A, TradeDraft(tuple(trips))) == code


def test_a_caravan_cannot_enter_hostile_land_but_may_always_leave_it():
    game = Campaign(LADEN + "; flanders: B 1", "trade", before=hostile)
    assert game.refusal(A, TradeDraft((Trip(CARAVAN, "flanders"),))) == "hostile_land"
    board = Campaign("moray: A 1 caravan; moray: B 1; lothian: B 1", "trade", before=hostile).board
    assert "northumbria" in queries.transport_destinations(board, CARAVAN)


def test_hostile_galleys_blockade_their_zone():
    game = Campaign(LADEN + "; biscay: B galley; channel: B galley", "trade", before=hostile)
    assert game.refusal(A, TradeDraft((Trip(SHIP, "biscay"),))) == "blockaded"
    assert game.refusal(A, TradeDraft((Trip(SHIP, None, "essex", buy={"grain": 1}),))) == "blockaded"
    assert set(queries.transport_destinations(game.board, SHIP)) >= {"channel", "north-sea"}


def test_a_caravan_left_on_the_best_route_trades_by_itself_and_earns_what_was_promised():
    game = Campaign("essex: A 1 caravan", "trade")
    best = queries.best_routes(game.board, CARAVAN)[0]
    game.state.screens[A].standing = Standing(auto_trade=True)
    game.do(A, TradeDraft(queries.with_route(game.view(), TradeDraft(), CARAVAN, best.route).trips, confirm=True))
    purses = []
    for _ in range(best.rounds + 1):
        game.state.pending.clear()
        game.run(open_trade)
        assert not game.asked(A)
        purses.append(game.run(play_on).florins())
    assert purses[-1] - purses[0] == best.profit * best.rounds > 0


def test_the_suggested_draft_puts_each_transport_on_a_route_of_its_own():
    trips = queries.suggest_trade(Campaign(LADEN, "trade").view()).trips
    assert len({frozenset((trip.route.heading, trip.route.then)) for trip in trips}) == 3
