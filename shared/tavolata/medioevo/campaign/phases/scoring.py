"""The annals, and the end of the game."""

from tavolata.core.types import Result
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.board import BARBARIAN_MARK, Annal, Board
from tavolata.medioevo.campaign.breakdowns import joint_scores, scores
from tavolata.medioevo.campaign.events import CampaignEnded, Ending
from tavolata.medioevo.campaign.hooks import modules_of
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.state import Play


def write_annal(board: Board) -> None:
    owners = "".join(BARBARIAN_MARK if land.owner is None else str(land.owner) for land in board.lands.values())
    board.history = (*board.history[: board.round], Annal(tuple(scores(board)), owners))


def limit_reached(board: Board) -> Ending | None:
    options, honour = board.options, joint_scores(board)
    able = [seat for seat in holdings.survivors(board) if _may_win(board, seat)]
    if options.target and any(honour[seat] >= options.target for seat in able):
        return "target"
    if options.minutes and board.seconds >= 60 * options.minutes:
        return "time"
    return "rounds" if board.round >= (options.rounds or CAMPAIGN.table.most_rounds) else None


def finish(play: Play, contenders: list[int], why: Ending) -> None:
    """An alliance scores, breaks ties and wins as one."""
    state, board, honour = play.state, play.board, joint_scores(play.board)
    write_annal(board)
    teams = {seat: holdings.team_of(board, seat) for seat in contenders if _may_win(board, seat)}
    marks = {seat: (honour[seat], sum(state.screens[each].florins for each in team)) for seat, team in teams.items()}
    winners = {each for seat, mark in marks.items() if mark == max(marks.values()) for each in teams[seat]}
    state.result = Result(honour, sorted(winners))
    state.pending.clear()
    play.announce(CampaignEnded(state.result, "overrun" if why == "survivor" and not winners else why))


def _may_win(board: Board, seat: int) -> bool:
    return all(module.may_win(board, seat) for module in modules_of(board))
