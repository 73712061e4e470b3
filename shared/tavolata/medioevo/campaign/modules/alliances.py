"""Module 5, Alliances: it deals the teams. The base game asks `holdings.same_side` who is with whom."""

from tavolata.medioevo.campaign import changes
from tavolata.medioevo.campaign.board import Options
from tavolata.medioevo.campaign.hooks import Module
from tavolata.medioevo.campaign.names import SOLO
from tavolata.medioevo.campaign.refusals import bad_option
from tavolata.medioevo.campaign.state import Play

TEAMS = range(10)


def teams_for(players: int, options: Options) -> tuple[int, ...]:
    """By seat."""
    if options.teams:
        return options.teams
    return tuple(0 if SOLO in options.modules else 2 * seat // players for seat in range(players))


class Alliances(Module):
    def check_options(self, players: int, options: Options) -> None:
        teams = teams_for(players, options)
        if len(teams) != players or not set(teams) <= set(TEAMS):
            raise bad_option("bad_teams", players=players)
        if SOLO in options.modules and len(set(teams)) > 1:
            raise bad_option("solo_one_team")
        if SOLO not in options.modules and len(set(teams)) == 1:
            raise bad_option("one_team")

    def after_setup(self, play: Play) -> None:
        for seat, team in enumerate(teams_for(len(play.board.players), play.board.options)):
            changes.change_player(play.board, seat, team=team)
