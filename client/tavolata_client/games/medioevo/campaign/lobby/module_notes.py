"""What the lobby has to say about a module at this table, in place of its usual line."""

from typing import NamedTuple

from tavolata.medioevo.campaign.modules.solo import target_of
from tavolata.medioevo.campaign.names import ALLIANCES, SOLO
from tavolata_client.base.translations import t
from tavolata_client.features.lobby.open_table import OpenTable
from tavolata_client.games.medioevo.campaign.lobby.picks import team_of

_TO_BLAME = {
    "alone_needs_solo": (SOLO,),
    "one_team": (ALLIANCES,),
    "bad_teams": (ALLIANCES,),
    "solo_one_team": (ALLIANCES, SOLO),
}


class ModuleNote(NamedTuple):
    words: str
    blocks: bool = False
    """The rules refuse to start."""


def remark_on(module: int, table: OpenTable) -> ModuleNote | None:
    if (obstacle := table.obstacle) and module in _TO_BLAME.get(obstacle.code, ()):
        return ModuleNote(t(f"medioevo.lobby.{obstacle.code}"), blocks=True)
    modules, players = table.options.modules, len(table.taken)
    if module not in modules or not players:
        return None
    if module == SOLO:
        return ModuleNote(t("medioevo.lobby.solo", count=players, po=target_of(table.options, players)))
    if module == ALLIANCES and SOLO in modules:
        return ModuleNote(t("medioevo.lobby.allied_already", count=players))
    if module == ALLIANCES and len({team_of(table, seat) for seat in table.taken}) == players:
        return ModuleNote(t("medioevo.lobby.no_allies"))
    return None
