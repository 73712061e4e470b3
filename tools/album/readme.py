"""The README's pictures."""

from pathlib import Path

import pygame

from gallery import take_tour
from pilot.tour import Tour

FOLDER = Path(__file__).parents[2] / "docs" / "images"
PICTURES = {
    "title": ("menus.title", "title"),
    "galaxy": ("galaxy.placing", "galaxy-place"),
    "medioevo": ("medioevo.turn", "medioevo-attack"),
    "ceremony": ("galaxy.end", "galaxy-final-score"),
}
"""Each one's walk and stop."""
_SIZE = (1600, 900)


def write_pictures(folder: Path = FOLDER) -> list[Path]:
    paths = {stop: folder / f"{picture}.jpg" for picture, (_, stop) in PICTURES.items()}
    due = set(paths)

    def photograph(tour: Tour, name: str) -> None:
        if name in due:
            pygame.image.save(tour.app.display.photograph(), paths[name])
            due.remove(name)

    take_tour(photograph, "en", _SIZE, [walk for walk, _ in PICTURES.values()])
    if due:
        raise LookupError(f"The tour no longer stops at {', '.join(sorted(due))}.")
    return list(paths.values())
