"""Combat: whose turn it is, and each order of a turn."""

from msgspec.structs import replace

from tavolata.medioevo.campaign import answers, attacks, changes, committed_armies, holdings, overlap
from tavolata.medioevo.campaign.board import Siege
from tavolata.medioevo.campaign.decisions import TakeTurn
from tavolata.medioevo.campaign.events import PactEnded, SiegeLaid, TurnBegan, TurnEnded, TurnPaused, Undone
from tavolata.medioevo.campaign.hooks import troops_of
from tavolata.medioevo.campaign.marches import make_move, plan_move
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.phases import fighting, losses
from tavolata.medioevo.campaign.refusals import refusal
from tavolata.medioevo.campaign.state import Play
from tavolata.medioevo.campaign.view import view_of


def call_players(play: Play) -> None:
    """Begin every turn that nothing holds up, and ask each player who is in one for his next order."""
    state, board = play.state, play.board
    contacts = None
    for seat in board.order:
        if overlap.in_battle(board, seat):
            continue
        if board.turns[seat].status in ("waiting", "paused"):
            contacts = contacts or overlap.contacts(board)
            if not overlap.waits_for(board, seat, contacts):
                changes.change_turn(board, seat, status="playing")
                play.announce(TurnBegan(seat))
        if board.turns[seat].status == "playing" and seat not in state.pending:
            state.ask(seat, TakeTurn())


def hear_order(play: Play, seat: int, order: answers.Order) -> None:
    state, screen = play.state, play.state.screens[seat]
    if isinstance(order, answers.Undo):
        if not screen.moves:
            raise refusal("nothing_to_undo")
        play.announce(Undone(screen.moves[-1], only=(seat,)))
        screen.moves = screen.moves[:-1]
        state.ask(seat, TakeTurn())
    elif isinstance(order, answers.Move):
        view = view_of(state, seat)
        screen.moves += (plan_move(view, seat, view.me, order),)
        play.announce(replace(screen.moves[-1], only=(seat,)))
        state.ask(seat, TakeTurn())
    elif isinstance(order, answers.EndTurn):
        _reveal_moves(play, seat)
        changes.change_turn(play.board, seat, status="done", ties=(), awaits=None)
        play.announce(TurnEnded(seat))
    else:
        view = view_of(state, seat)
        attacks.check_strike(view, seat, view.me, order)
        _reveal_moves(play, seat)
        _strike(play, seat, order)


def _reveal_moves(play: Play, seat: int) -> None:
    screen = play.state.screens[seat]
    for move in screen.moves:
        make_move(play.board, screen, move)
        play.record([replace(move, but=(seat,))])
    screen.moves = ()
    del play.state.pending[seat]
    losses.review_sieges(play)


def _strike(play: Play, seat: int, order: answers.Strike) -> None:
    board = play.board
    defender = attacks.defender_of(board, order)
    place = order.sea if isinstance(order, answers.SeaAttack) else order.target
    if (busy := overlap.in_the_way(board, place, defender)) is not None:
        changes.change_turn(board, seat, status="paused", awaits=busy)
        play.announce(TurnPaused(seat, busy))
        return
    changes.change_turn(board, seat, awaits=None)
    if defender is not None:
        _break_peace(play, seat, defender)
    if isinstance(order, answers.SeaAttack):
        for name in holdings.galleys_of(board, seat, order.sea):
            changes.change_galley(board, name, attacked=True)
        fighting.open_battle(play, (seat, defender), order.sea, order.sea, None, attacks.sea_setup(board, seat, order))
        return
    captain = board.captains[order.captain]
    changes.change_captain(board, order.captain, attacks=captain.attacks - 1)
    if isinstance(order, answers.Besiege):
        board.sieges[order.target] = Siege(seat, captain.at, order.captain, defender)
        camp = committed_armies.following(board, order.captain)
        besiegers = camp - troops_of(board).most_of(camp, camp.vf - board.lands[order.target].army.vf)
        committed_armies.untie(board, order.captain, besiegers)
        committed_armies.tie(board, order.captain, besiegers)
        play.announce(SiegeLaid(seat, captain.at, order.target))
        return
    play.state.screens[seat].face_down = order.cards
    setup = attacks.battle_setup(board, replace(order, cards=()))
    fighting.open_battle(play, (seat, defender), captain.at, order.target, order.captain, setup)


def _break_peace(play: Play, seat: int, defender: int) -> None:
    board = play.board
    if broken := holdings.pacts_between(board, seat, defender):
        board.pacts = tuple(pact for pact in board.pacts if pact not in broken)
        play.announce(*(PactEnded(pact, seat) for pact in broken))
        play.announce(changes.award(board, seat, "betrayal", -CAMPAIGN.honour.betrayal))
    changes.make_hostile(board, seat, defender)
