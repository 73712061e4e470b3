"""The Council: envoys, Thief and Spy first. Offers are then answered while the other players already plan."""

from tavolata.medioevo.campaign import changes, checks, holdings
from tavolata.medioevo.campaign.answers import AcceptOffers, Envoys
from tavolata.medioevo.campaign.board import Pact
from tavolata.medioevo.campaign.breakdowns import to_place, total
from tavolata.medioevo.campaign.cards import EMPIRE
from tavolata.medioevo.campaign.decisions import ConsiderOffers, Offer, PlanCouncil
from tavolata.medioevo.campaign.envoys import check_envoys, cost_of
from tavolata.medioevo.campaign.events import CaptainAppointed, Confirmed, OfferAnswered, PactMade, Robbed, Spied
from tavolata.medioevo.campaign.hooks import modules_of
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.phases import losses
from tavolata.medioevo.campaign.refusals import refusal
from tavolata.medioevo.campaign.state import Play, SpyReport, State


def hear_envoys(play: Play, seat: int, envoys: Envoys) -> None:
    check_envoys(play.board, seat, play.state.screens[seat], envoys)
    play.state.screens[seat].envoys = envoys
    del play.state.pending[seat]
    play.announce(Confirmed(seat))


def open_council(play: Play) -> None:
    state, board = play.state, play.board
    sent = {seat: state.screens[seat].envoys or Envoys() for seat in board.order}
    for seat, envoys in sent.items():
        state.screens[seat].envoys = None
        state.screens[seat].florins -= cost_of(board, seat, envoys)
        state.offers += [Offer(seat, each.to, each.pacts, each.florins, each.prisoners) for each in envoys.proposals]
    for module in modules_of(board):
        module.before_council(play, sent)
    for seat, envoys in sent.items():
        if envoys.thief is not None:
            _steal(play, seat, envoys.thief)
        if envoys.spy is not None:
            _spy(play, seat, envoys.spy)
    play.enter("council")
    for seat in board.order:
        state.screens[seat].reinforcements = total(to_place(board, seat, state.screens[seat].tokens))
        _appoint_captain(play, seat)
        state.ask(seat, next_question(state, seat))


def next_question(state: State, seat: int) -> ConsiderOffers | PlanCouncil:
    offers = tuple(offer for offer in state.offers if offer.to == seat)
    return ConsiderOffers(offers) if offers else PlanCouncil()


def hear_acceptance(play: Play, seat: int, answer: AcceptOffers) -> None:
    state = play.state
    offers = [offer for offer in state.offers if offer.to == seat]
    checks.check_distinct(answer.senders)
    if not set(answer.senders) <= {offer.sender for offer in offers}:
        raise refusal("no_such_offer")
    for offer in offers:
        accepted = offer.sender in answer.senders
        state.offers.remove(offer)
        state.screens[seat if accepted else offer.sender].florins += offer.florins
        play.announce(OfferAnswered(offer, accepted, only=(offer.sender, seat)))
        for kind in offer.pacts if accepted else ():
            _seal(play, Pact(kind, (min(seat, offer.sender), max(seat, offer.sender)), CAMPAIGN.pacts.rounds))
        for module in modules_of(play.board) if accepted else ():
            module.after_offer(play, offer)
    state.ask(seat, PlanCouncil())


def _seal(play: Play, pact: Pact) -> None:
    """A pact makes peace: its players are no longer hostile, and any siege between them lifts."""
    board = play.board
    if pact in board.pacts:
        return
    board.pacts = (*(old for old in board.pacts if (old.kind, old.seats) != (pact.kind, pact.seats)), pact)
    play.announce(PactMade(pact))
    changes.make_peace(board, *pact.seats)
    losses.review_sieges(play)


def _steal(play: Play, seat: int, victim: int) -> None:
    screens = play.state.screens
    play.record([changes.play_card(play.board, seat, screens[seat], "thief")])
    loot = screens[victim].florins * EMPIRE.thief_percent // 100
    screens[victim].florins -= loot
    screens[seat].florins += loot
    play.confide((seat, victim), Robbed(seat, victim, loot), florins=None)


def _spy(play: Play, seat: int, victim: int) -> None:
    screens = play.state.screens
    play.record([changes.play_card(play.board, seat, screens[seat], "spy")])
    seen = screens[victim]
    screens[seat].report = SpyReport(victim, play.board.round, seen.florins, seen.hand, seen.tokens)
    play.announce(Spied(seat, victim))


def _appoint_captain(play: Play, seat: int) -> None:
    board = play.board
    places = holdings.free_lands(board, seat) or holdings.lands_of(board, seat)
    if places and not holdings.captains_of(board, seat) and not board.players[seat].absentees:
        place = max(places, key=lambda place: board.lands[place].army.vf)
        play.announce(CaptainAppointed(seat, changes.add_captain(board, seat, place), place))
