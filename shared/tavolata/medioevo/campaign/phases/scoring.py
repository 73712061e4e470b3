"""The annals, and the end of the game."""

from tavolata.core.words import Result
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.board import BARBARIAN_MARK, Annal, Board
from tavolata.medioevo.campaign.events import CampaignEnded, Ending
from tavolata.medioevo.campaign.figures import scores
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.state import Play


def write_annal(board: Board) -> None:
    owners = "".join(BARBARIAN_MARK if land.owner is None else str(land.owner) for land in board.lands.values())
    board.history = (*board.history[: board.round], Annal(tuple(scores(board)), owners))


def limit_reached(board: Board) -> Ending | None:
    options, honour = board.options, scores(board)
    if options.target and any(honour[seat] >= options.target for seat in holdings.survivors(board)):
        return "target"
    if options.minutes and board.seconds >= 60 * options.minutes:
        return "time"
    return "rounds" if board.round >= (options.rounds or CAMPAIGN.table.most_rounds) else None


def finish(play: Play, contenders: list[int], why: Ending) -> None:
    state, honour = play.state, scores(play.board)
    write_annal(play.board)
    marks = {seat: (honour[seat], state.screens[seat].florins) for seat in contenders}
    state.result = Result(honour, [seat for seat, mark in marks.items() if mark == max(marks.values())])
    state.pending.clear()
    play.announce(CampaignEnded(state.result, why))
