"""The verdict says who has won a match."""

from tavolata_client.base.translations import listed, t

LINGER_SECONDS = 1.5
"""A ceremony stays this long on a finished count."""
PROCLAIMED = 3.0
"""The podium names the winner after this many seconds."""
_LONGEST_NAMES = 24


def who_wins(names: list[str], *, allies: bool = False) -> str:
    """Return a heading. Winners who are too many for it are left to the standings."""
    if len(names) > 1 and len(listed(names)) > _LONGEST_NAMES:
        return t("ceremony.alliance" if allies else "ceremony.shared")
    return t("ceremony.allies" if allies else "match.wins", count=len(names), names=listed(names))
