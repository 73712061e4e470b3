"""Who came where in a campaign, its figures, and the luck of its dice."""

from collections.abc import Sequence
from itertools import chain

from tavolata.core.review import History, Placing, Review
from tavolata.core.types import Event
from tavolata.medioevo.battle import review as battles
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.breakdowns import joint_scores
from tavolata.medioevo.campaign.holdings import team_of
from tavolata.medioevo.campaign.names import BUILDINGS

FIGURES = (
    *battles.FIGURES,
    *("lands", "conquests", "taxes", "goods_sold", "buildings", "technologies", "pacts", "betrayals"),
)


def placings(board: Board, winners: Sequence[int] = ()) -> list[Placing]:
    """By seat: the winners, then those still in play, each by honour. An alliance takes one place."""
    honour = joint_scores(board)
    teams = [tuple(team_of(board, seat)) for seat in range(len(board.players))]
    marks = {
        team: (team[0] in winners, not all(board.players[seat].eliminated for seat in team), honour[team[0]])
        for team in teams
    }
    return [Placing(1 + sum(other > marks[team] for other in marks.values()), team[0]) for team in teams]


def review(history: History) -> Review:
    board: Board = history.last.board
    made = Review.blank(FIGURES, len(board.players))
    fighters: dict[str, battles.Seats] = {}
    for event in chain.from_iterable(history.events):
        match event:
            case ev.BattleOpened(clash=clash):
                fighters[clash.id] = clash.seats
            case ev.InBattle():
                battles.count_dice(made, fighters.get(event.battle, (None, None)), event.event)
            case ev.BattleClosed(clash=clash):
                battles.count_outcome(made, clash.seats, clash.setup, event.outcome)
            case _:
                _count(made, event)
    for land in board.lands.values():
        made.count("lands", land.owner)
    for seat, player in enumerate(board.players):
        made.count("technologies", seat, len(player.technologies))
    return made


def _count(made: Review, event: Event) -> None:
    """An event with a secret is recorded twice, and the copy for its own seat is the one counted."""
    match event:
        case ev.Conquered():
            made.count("conquests", event.land.owner)
        case ev.Paid(cause="taxes") if event.reaches(event.seat):
            made.count("taxes", event.seat, event.florins)
        case ev.Traded() if event.reaches(event.seat):
            made.count("goods_sold", event.seat, sum(event.sold.values()))
        case ev.Bought() if event.reaches(event.seat):
            made.count("buildings", event.seat, event.purchase.item in BUILDINGS)
        case ev.PactMade():
            for seat in event.pact.seats:
                made.count("pacts", seat)
        case ev.PactEnded():
            made.count("betrayals", event.traitor)
