"""Each seat's realm and team, as the match would get them."""

from collections.abc import Sequence

from msgspec.structs import replace

from tavolata.medioevo.atlas import REALMS
from tavolata.medioevo.campaign.board import Options
from tavolata.medioevo.campaign.modules.alliances import TEAMS, teams_for
from tavolata_client.features.lobby.open_table import OpenTable
from tavolata_client.platform.cache import once_a_view


def realm_of(table: OpenTable, seat: int) -> str | None:
    realms, player = table.options.realms, table.taken.index(seat)
    return realms[player] if player < len(realms) and realms[player] in REALMS else None


def team_of(table: OpenTable, seat: int) -> int:
    given: tuple[int, ...] = table.options.teams
    player = table.taken.index(seat)
    if player < len(given) and given[player] in TEAMS:
        return given[player]
    return _teams_by_default(table.options, len(table.taken))[player]


@once_a_view
def _teams_by_default(options: Options, players: int) -> Sequence[int]:
    return teams_for(players, replace(options, teams=()))


def next_team(table: OpenTable, seat: int) -> int:
    """Round the teams that the others are in, and one more to found."""
    others = {team_of(table, other) for other in table.taken if other != seat}
    unused = next(team for team in range(len(others) + 1) if team not in others)
    teams, now = sorted({*others, unused}), team_of(table, seat)
    return next((team for team in teams if team > now), teams[0])
