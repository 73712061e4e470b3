"""Cards as images. The narrower a card, the less it carries: first the name goes, then the powers."""

from pygame import FRect, Surface

from tavolata.galaxy.actions import PHASE_OF, Action
from tavolata.galaxy.cards import CARDS, Card
from tavolata_client.galaxy import palette
from tavolata_client.galaxy.cards.power_icons import power_line
from tavolata_client.galaxy.cards.wording import action_name, card_name
from tavolata_client.locale import language, t
from tavolata_client.ui import images, theme
from tavolata_client.ui.cache import cached
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.theme import Color, hex_of

_NAMED_FROM = 180
_POWERS_FROM = 96
_NIGHT = (12, 11, 34)


def card_height(width: float) -> float:
    return width * (1.4 if width >= _POWERS_FROM else 1.24)


def accent(card: Card) -> Color:
    if card.kind == "military":
        return palette.MILITARY
    return palette.GOODS[card.good] if card.good else palette.PLAIN_WORLD if card.is_world else palette.DEVELOPMENT


def face(card: str, width: float, scale: float) -> Surface:
    return _face(card, width, scale, language())


def face_for(canvas: Canvas, card: str, width: float) -> Surface:
    """Within the frame's allowance."""
    return canvas.afford(_face, card, width, canvas.scale, language())


def action_face(action: Action, width: float, scale: float) -> Surface:
    return _action_face(action, width, scale, language())


@cached(4)
def back(width: float, scale: float) -> Surface:
    canvas, box = _blank_card(width, width * 1.4, scale)
    canvas.surface.blit(images.picture("galaxy/back.jpg", canvas.surface.size))
    return _framed(canvas, box, (150, 160, 255))


@cached(8)
def action_picture(action: Action, width: float, height: float, scale: float, lit: bool) -> Surface:
    """The picture of an action card, darkened enough to write on."""
    canvas, box = _blank_card(width, height, scale)
    canvas.surface.blit(images.picture(f"galaxy/actions/{action}.jpg", canvas.surface.size))
    top, bottom = (30, 235) if lit else (205, 240)
    canvas.surface.blit(images.shade(canvas.surface.size, (*_NIGHT, top), (*_NIGHT, bottom)))
    return _framed(canvas, box, palette.ROW_COLORS[palette.ROW_OF_PHASE[PHASE_OF[action]]] if lit else (70, 72, 130))


@cached(48)
def _face(card_id: str, width: float, scale: float, _language: str) -> Surface:
    card = CARDS[card_id]
    canvas, box = _blank_card(width, card_height(width), scale)
    line_height = max(25, width * 0.15) if width >= _POWERS_FROM else 0
    rows_top = box.bottom - len(card.powers) * (line_height + 1) - width * 0.04
    picture_height = box.height if not line_height else min(box.height, max(width * 1.08, rows_top + line_height))
    canvas.surface.blit(images.picture(f"galaxy/cards/{card_id}.jpg", (canvas.px(width), canvas.px(picture_height))))
    if line_height and card.powers:
        _shade(canvas, FRect(0, rows_top - width * 0.14, width, width * 0.14), 0, 190)
        _shade(canvas, FRect(0, rows_top, width, box.bottom - rows_top + 1), 190, 255)
        for index in range(len(card.powers)):
            line = power_line(card_id, index, canvas.px(line_height), canvas.px(width * 0.92))
            canvas.image(line, (width * 0.045, rows_top + (index + 0.5) * (line_height + 1)), "midleft")
    badge = max(36, width * 0.28)
    if width >= _NAMED_FROM:
        _draw_name(canvas, card_id, FRect(badge + 4, width * 0.035, width - badge - 10, 0), width * 0.095)
    _draw_cost(canvas, card, badge)
    _draw_points(canvas, card, badge, box, beside_powers=bool(line_height))
    return _framed(canvas, box, accent(card))


@cached(8)
def _action_face(action: Action, width: float, scale: float, _language: str) -> Surface:
    row = palette.ROW_OF_PHASE[PHASE_OF[action]]
    canvas = Canvas(action_picture(action, width, width * 1.4, scale, True).copy(), scale)
    canvas.text(
        palette.NUMERALS[row], (16, 6), width * 0.22, palette.ROW_COLORS[row], "topleft", face="bold", shadow=True
    )
    canvas.text(action_name(action), (width / 2, width * 1.08), width * 0.14, face="bold", width=width - 20)
    bonus = t(f"galaxy.action.{action}.bonus")
    canvas.text(bonus, (width / 2, width * 1.26), width * 0.115, theme.GOLD, face="bold", width=width - 20)
    return canvas.surface


def _blank_card(width: float, height: float, scale: float) -> tuple[Canvas, FRect]:
    surface = images.blank((round(width * scale), round(height * scale)))
    surface.fill(_NIGHT)
    return Canvas(surface, scale), FRect(0, 0, width, height)


def _framed(canvas: Canvas, box: FRect, color: Color) -> Surface:
    radius = min(14, box.width * 0.07)
    canvas.panel(box, None, color, radius, max(2, min(3.5, box.width * 0.016)))
    images.round_corners(canvas.surface, canvas.px(radius))
    return canvas.surface


def _shade(canvas: Canvas, box: FRect, top: int, bottom: int) -> None:
    size = canvas.px(box.width), max(1, canvas.px(box.bottom) - canvas.px(box.top))
    canvas.image(images.shade(size, (*_NIGHT, top), (*_NIGHT, bottom)), box.topleft, "topleft")


def _draw_name(canvas: Canvas, card: str, box: FRect, size: float) -> None:
    lines = canvas.wrap(card_name(card), size, box.width, "bold")
    height = box.top + len(lines) * size * 1.1
    _shade(canvas, FRect(0, 0, box.right + 6, height), 225, 170)
    _shade(canvas, FRect(0, height, box.right + 6, size * 1.2), 170, 0)
    for row, line in enumerate(lines):
        at = box.left, box.top + (row + 0.5) * size * 1.1
        canvas.text(line, at, size, anchor="midleft", face="bold", width=box.width, shadow=True)


def _draw_cost(canvas: Canvas, card: Card, size: float) -> None:
    """A diamond or a circle; red for military, a halo for windfall, a fill for production."""
    fill, ink = hex_of(palette.GOODS[card.production]) if card.production else "#f4f4ff", hex_of(theme.INK)
    if card.kind == "development":
        shapes = f'<path d="M32 3L61 32L32 61L3 32Z" fill="{fill}" stroke="{ink}" stroke-width="4"/>'
    else:
        military = card.kind == "military"
        rings = [(32, ink), (30, hex_of(palette.GOODS[card.windfall])), (23, ink)] if card.windfall else [(28.5, ink)]
        inside = rings[-1][0] - 2
        rings += (
            [(inside, "#f0283c"), (inside - (4.5 if card.windfall else 6.5), fill)] if military else [(inside, fill)]
        )
        shapes = "".join(f'<circle cx="32" cy="32" r="{radius}" fill="{color}"/>' for radius, color in rings)
    centre = size / 2 + 3, size / 2 + 3
    canvas.image(images.svg(shapes, (64, 64), (canvas.px(size), canvas.px(size))), centre)
    canvas.text(str(card.cost), centre, size * 0.54, theme.INK, face="bold")


def _draw_points(canvas: Canvas, card: Card, badge: float, box: FRect, *, beside_powers: bool) -> None:
    size = max(27, badge * 0.7)
    centre = (badge / 2 + 3, badge + size / 2 + 4) if beside_powers else (badge / 2 + 1, box.bottom - size / 2 - 5)
    canvas.icon("vp", centre, size)
    canvas.text("?" if card.scoring else str(card.vp), centre, max(18, size * 0.62), theme.INK, face="bold")
    if card.good and box.width >= _NAMED_FROM:
        canvas.icon(card.good, (centre[0], centre[1] + size * 0.92), size * 0.75)
