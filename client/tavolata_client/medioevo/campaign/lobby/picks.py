"""Each seat's realm and team, as the match would get them."""

from msgspec.structs import replace

from tavolata.medioevo.atlas import REALMS
from tavolata.medioevo.campaign.modules.alliances import TEAMS, teams_for
from tavolata_client.screens.open_table import OpenTable


def realm_of(table: OpenTable, seat: int) -> str | None:
    realms, player = table.options.realms, table.taken.index(seat)
    return realms[player] if player < len(realms) and realms[player] in REALMS else None


def team_of(table: OpenTable, seat: int) -> int:
    given: tuple[int, ...] = table.options.teams
    player = table.taken.index(seat)
    if player < len(given) and given[player] in TEAMS:
        return given[player]
    return teams_for(len(table.taken), replace(table.options, teams=()))[player]


def next_team(table: OpenTable, seat: int) -> int:
    """Round the teams that the others are in, and one more to found."""
    others = {team_of(table, other) for other in table.taken if other != seat}
    unused = next(team for team in range(len(others) + 1) if team not in others)
    teams, now = sorted({*others, unused}), team_of(table, seat)
    return next((team for team in teams if team > now), teams[0])
