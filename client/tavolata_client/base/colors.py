"""The theme and the games' liveries are both made from these."""

Color = tuple[int, int, int] | tuple[int, int, int, int]

TEXT = (244, 244, 255)
SEAT_EMBLEMS = ("star", "moon", "bolt", "heart", "sun", "clover", "anchor", "rook", "key", "flame")


def mix(first: Color, second: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first[:3], second[:3], strict=True))
    return (red, green, blue, first[3]) if len(first) == 4 else (red, green, blue)


def hex_of(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color[:3])
