"""The order of a campaign: who hears each answer, and what follows once nobody is being asked."""

from tavolata.core.chance import Chance
from tavolata.medioevo.battle.decisions import BattleAnswer
from tavolata.medioevo.campaign import answers, decisions
from tavolata.medioevo.campaign.board import Options
from tavolata.medioevo.campaign.events import CampaignEvent
from tavolata.medioevo.campaign.hooks import modules_of
from tavolata.medioevo.campaign.phases import (
    bidding,
    combat,
    council,
    drafting,
    end,
    event_cards,
    fighting,
    income,
    scoring,
    setup,
    trade,
)
from tavolata.medioevo.campaign.refusals import refusal
from tavolata.medioevo.campaign.state import Play, State


def start(players: int, options: Options, chance: Chance) -> tuple[State, list[CampaignEvent]]:
    play = setup.lay_out(players, options, chance)
    play.enter("setup")
    return play.state, play.events


def apply(state: State, seat: int, answer: answers.CampaignAnswer) -> list[CampaignEvent]:
    play = Play(state)
    _hear(play, seat, answer)
    # Nothing that a private order does may show elsewhere, not even by letting another turn begin.
    if not isinstance(answer, answers.Move | answers.Undo | answers.SetStanding):
        play_on(play)
    return play.events


def clock(state: State, seconds: float) -> bool:
    """Without a time limit the time is not kept, so that a seeded match repeats."""
    if state.board.options.minutes:
        state.board.seconds += seconds
    return bool(state.board.options.minutes)


def play_on(play: Play) -> None:
    state = play.state
    while not state.result:
        if state.board.phase == "combat":
            combat.call_players(play)
        if state.pending:
            return
        _close_phase(play)


def _close_phase(play: Play) -> None:
    match play.board.phase:
        case "setup":
            drafting.reveal(play)
            scoring.write_annal(play.board)
            bidding.open_round(play)
        case "bid":
            bidding.set_order(play)
            event_cards.reveal_event(play)
        case "event":
            for module in modules_of(play.board):
                module.before_income(play)
            if not (play.state.pending or play.state.result):
                income.collect(play)
        case "diplomacy":
            council.open_council(play)
        case "council":
            drafting.reveal(play)
            play.enter("combat")
        case "combat":
            trade.open_trade(play)
        case "trade":
            drafting.reveal(play)
            end.close_round(play)
        case "end":
            bidding.open_round(play)


def _hear(play: Play, seat: int, answer: answers.CampaignAnswer) -> None:
    asked = play.state.pending[seat]
    if isinstance(answer, answers.SetStanding):
        _keep_standing(play, seat, answer.standing)
    elif isinstance(answer, answers.Draft) and isinstance(asked, _DRAFTED_FOR[type(answer)]):
        drafting.keep(play, seat, answer)
    elif isinstance(asked, decisions.PlaceBid) and isinstance(answer, answers.Bid):
        bidding.hear_bid(play, seat, answer)
    elif isinstance(asked, decisions.DiscardCard) and isinstance(answer, answers.Discard):
        income.hear_discard(play, seat, answer)
    elif isinstance(asked, decisions.Negotiate) and isinstance(answer, answers.Envoys):
        council.hear_envoys(play, seat, answer)
    elif isinstance(asked, decisions.ConsiderOffers) and isinstance(answer, answers.AcceptOffers):
        council.hear_acceptance(play, seat, answer)
    elif isinstance(asked, decisions.TakeTurn) and isinstance(answer, answers.Order):
        combat.hear_order(play, seat, answer)
    elif isinstance(asked, decisions.ChooseDefence) and isinstance(answer, answers.Defend):
        fighting.hear_defence(play, seat, asked, answer)
    elif isinstance(asked, decisions.CommandBattle) and isinstance(answer, BattleAnswer):
        fighting.hear_command(play, seat, asked, answer)
    elif not any(module.hear(play, seat, asked, answer) for module in modules_of(play.board)):
        raise refusal("wrong_answer")


def _keep_standing(play: Play, seat: int, standing: answers.Standing) -> None:
    orders = standing.battle
    for share in (orders.flee_below, orders.truce_below, orders.surrender_below, orders.mercy_above):
        if not 0 <= share <= 100:
            raise refusal("bad_amount", amount=share)
    play.state.screens[seat].standing = standing


_DRAFTED_FOR = {
    answers.SetupDraft: decisions.Deploy,
    answers.CouncilDraft: decisions.PlanCouncil,
    answers.TradeDraft: decisions.PlanTrade,
}
