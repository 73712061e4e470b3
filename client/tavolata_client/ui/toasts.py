"""A short message over whatever is on screen."""

from pygame import FRect

from tavolata_client.platform import theme
from tavolata_client.platform.canvas import LINE_SPACING, SAFE, Canvas
from tavolata_client.ui.motion import clamp, ease_out

_WIDEST = 1300
_TROUBLE, _NEWS = ((74, 22, 44, 252), theme.RED), ((16, 48, 72, 252), theme.CYAN)


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._age = self._lasts = 0.0
        self._trouble = True

    def show(self, text: str, *, trouble: bool = True) -> None:
        self._trouble = trouble
        self.text, self._age, self._lasts = text, 0.0, 2 + len(text) / 22

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > self._lasts:
            self.text = ""

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        alpha = ease_out(self._age / 0.15) * clamp((self._lasts - self._age) / 0.3)
        size = canvas.reading(28)
        lines = canvas.wrap(self.text, size, _WIDEST)
        width = min(_WIDEST, max(canvas.text_width(line, size) for line in lines or ("",)))
        box = FRect(0, 0, width + 72, len(lines) * size * LINE_SPACING + 36)
        box.midbottom = SAFE.centerx, SAFE.bottom + 24 * (1 - ease_out(alpha))
        with canvas.loose():
            fill, edge = _TROUBLE if self._trouble else _NEWS
            canvas.panel(box, fill, edge, alpha=alpha)
            canvas.paragraph(self.text, (box.centerx, box.top + 18), _WIDEST, size, anchor="midtop", alpha=alpha)
