"""Inked SVG shapes, in the subset that pygame draws. Points are complex numbers, with y downwards."""

import cmath
import math
from collections.abc import Iterable

# The client replaces these three with a side's colours.
TEAM, TEAM_SHADE, METAL = "#ff00ff", "#800080", "#00ffff"

INK = "#2b170e"
SKIN, BLUSH = "#f4c395", "#e58f6f"
STEEL, MAIL, IRON = "#ccd6df", "#96a3b2", "#555c6b"
GOLD, BRONZE = "#f7c542", "#c98a34"
WOOD, DARK_WOOD, PALE_WOOD = "#a86b35", "#70421f", "#d6a35f"
LEATHER, LINEN, WHITE = "#7b4826", "#efdfb8", "#fff9ea"
STONE, DARK_STONE = "#d3c3a2", "#a39279"
RUBY, EMERALD = "#cf3434", "#3f9a55"
SAPPHIRE, WATER, PLUM = "#3468c8", "#6cc3e0", "#8a3cb4"
BASELINE = 10


def polar(length: float, degrees: float) -> complex:
    """Clockwise from straight up, as rotations in SVG turn an upright thing."""
    return cmath.rect(length, math.radians(degrees - 90))


def turned(point: complex, degrees: float) -> complex:
    return point * cmath.rect(1, math.radians(degrees))


def xy(point: complex) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def through(*points: complex) -> str:
    return "M" + "L".join(map(xy, points))


def polygon(*points: complex) -> str:
    return through(*points) + "Z"


def box(left: float, top: float, width: float, height: float) -> str:
    return f"M{xy(complex(left, top))}h{width:.4g}v{height:.4g}h{-width:.4g}Z"


def oval(centre: complex, across: float, down: float | None = None) -> str:
    arc = f"a{xy(complex(across, down or across))} 0 1 0 "
    return f"M{xy(centre - across)}{arc}{xy(2 * across)}{arc}{xy(-2 * across)}Z"


def flat(path: str, colour: str, opacity: float = 1) -> str:
    veil = f' opacity="{opacity:.2f}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{colour}" stroke="none"{veil}/>' if path else ""


def shade(path: str, opacity: float = 0.26) -> str:
    return flat(path, "#2a1838", opacity)


def glint(path: str, opacity: float = 0.4) -> str:
    return flat(path, WHITE, opacity)


def line(path: str, width: float = 2, colour: str = INK, opacity: float = 1) -> str:
    veil = f' opacity="{opacity:.2f}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.3g}"{veil}/>' if path else ""


def shape(path: str, colour: str, *details: str) -> str:
    """A filled outline. Details are painted under the ink, which hides their edges."""
    if not details:
        return f'<path d="{path}" fill="{colour}"/>'
    return flat(path, colour) + "".join(details) + f'<path d="{path}" fill="none"/>'


def rod(path: str, width: float, colour: str, ink: float = 3) -> str:
    return line(path, width + 2 * ink) + line(path, width, colour)


def group(*parts: str, at: complex = 0, turn: float = 0, scale: complex = 1) -> str:
    """A complex scale stretches the two axes separately."""
    steps = [f"translate({xy(at)})"] if at else []
    steps += [f"rotate({turn:.4g})"] if turn else []
    steps += [f"scale({scale.real:.3g} {scale.imag or scale.real:.3g})"] if scale != 1 else []
    return f'<g transform="{" ".join(steps)}">{"".join(parts)}</g>' if steps else "".join(parts)


def mirrored(*parts: str) -> str:
    """The parts and their reflection in the vertical axis."""
    return group(*parts, scale=-1 + 1j) + "".join(parts)


def dyed(drawing: str, main: str, dark: str, metal: str = GOLD) -> str:
    return drawing.replace(TEAM, main).replace(TEAM_SHADE, dark).replace(METAL, metal)


def inked(width: float, *parts: str, colour: str = INK) -> str:
    return f'<g stroke="{colour}" stroke-width="{width:g}">{"".join(parts)}</g>'


def dots(centres: Iterable[complex], radius: float, colour: str) -> str:
    return line("".join(f"M{xy(centre)}h.1" for centre in centres), 2 * radius, colour)


def star(centre: complex, radius: float, points: int = 4, waist: float = 0.4) -> str:
    tips = (polar(radius * (waist if step % 2 else 1), step * 180 / points) for step in range(2 * points))
    return polygon(*(centre + tip for tip in tips))


def puffs(circles: Iterable[tuple[complex, float]], colour: str, dark: str, ink: str = INK) -> str:
    """Overlapping balls under one outline, lit from the upper right."""
    circles = list(circles)
    outline = "".join(dots([centre], radius + 2, ink) for centre, radius in circles)
    return outline + "".join(
        dots([centre], radius, dark) + dots([centre + radius * (0.1 - 0.15j)], radius * 0.82, colour)
        for centre, radius in circles
    )


def joint(root: complex, tip: complex, bone: float, bend: int) -> complex:
    """Where two equal bones meet. A bend of 1 puts the joint of a hanging limb to the right."""
    reach = tip - root
    rise = math.sqrt(max(bone**2 - abs(reach) ** 2 / 4, 0))
    return root + reach / 2 - 1j * bend * rise * reach / abs(reach)


def document(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
        f'<g stroke="{INK}" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round">'
        f"{''.join(parts)}</g></svg>\n"
    )


def token(*parts: str, size: int = 64) -> str:
    """A square document whose origin is its middle."""
    return document(size, size, group(*parts, at=size * (0.5 + 0.5j)))


def standing(width: int, height: int, drawing: str) -> str:
    """A document whose origin is the middle of the baseline."""
    return document(width, height, group(drawing, at=complex(width / 2, height - BASELINE)))
