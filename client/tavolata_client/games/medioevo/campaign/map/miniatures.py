"""This module paints the pieces that stand on the map."""

from pygame import Surface

from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.platform import images, text
from tavolata_client.platform.cache import cached
from tavolata_client.prompts.medioevo.campaign.pieces import CAPTAIN, KHAN, KING, Miniature

_MEDALS = {CAPTAIN: (255, 255, 255), KING: (255, 226, 120), KHAN: (255, 150, 120)}


@cached(8)
def miniature(piece: Miniature, size: int) -> Surface:
    picture, colors, figure = piece
    path, _, worn = picture.partition("+")
    image = art.dressed(path, colors, (size, size))
    if path in _MEDALS:
        # On a medal, to be found at a glance among towns and carts.
        medal = images.rounded((size, size), size // 2, _MEDALS[path], palette.SEPIA, size / 12).copy()
        medal.blit(image)
        image = medal
    if worn:
        sign = images.icon(art.icon(worn), round(size * 0.52), None)
        image.blit(sign, sign.get_rect(bottomleft=(0, size)))
    if figure:
        number = text.line(figure, "bold", max(12, round(size * 0.42)), palette.CREAM)
        plate = images.rounded((number.width + size // 6, round(size * 0.46)), size // 6, palette.SEPIA, None, 0)
        corner = plate.get_rect(bottomright=(size, size))
        image.blit(plate, corner)
        image.blit(number, number.get_rect(center=corner.center))
    return image
