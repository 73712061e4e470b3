"""The eight emotes are a wooden playing piece, pulling faces."""

from tavolata.protocol.party import Emote
from tavolata_client.platform.canvas import Canvas, Point


def draw_emote(canvas: Canvas, emote: Emote, at: Point, size: float, alpha: float = 1.0) -> None:
    canvas.icon(f"emotes/{emote}", at, size, alpha=alpha)
