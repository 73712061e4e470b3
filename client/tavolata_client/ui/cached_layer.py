"""A part of the screen that is painted again only when what it shows has changed."""

from collections.abc import Callable, Hashable

from pygame import RLEACCEL, FRect, Surface

from tavolata_client.base.translations import language
from tavolata_client.platform.canvas import Canvas
from tavolata_client.platform.draw_log import DrawnItem
from tavolata_client.platform.images import blank


class CachedLayer:
    def __init__(self, *, solid: bool = False) -> None:
        """A `solid` one is opaque panels that never fade, and blits faster."""
        self._solid = solid
        self._key: Hashable = None
        self._painted: Canvas | None = None

    def draw(
        self, canvas: Canvas, box: FRect, key: Hashable, paint: Callable[[Canvas], object], alpha: float = 1.0
    ) -> None:
        """`paint` draws inside `box`, in stage units; `key` stands for everything that it depends on."""
        key = key, canvas.scale, language(), tuple(box), canvas.enlarger
        if self._painted is None or key != self._key or canvas.is_outdated(self._painted.marks):
            origin = -box.left * canvas.scale, -box.top * canvas.scale
            self._key, self._painted = key, Canvas(blank(canvas.size_of(box)), canvas.scale, origin)
            self._painted.allowance, self._painted.enlarger = canvas.allowance, canvas.enlarger
            self._painted.smallest = canvas.smallest
            paint(self._painted)
            canvas.allowance = self._painted.allowance
            if self._painted.unfinished:
                self._key, canvas.unfinished = None, True
            if self._solid:
                self._painted.surface.set_alpha(255, RLEACCEL)
        canvas.blit(self._painted.surface, box.topleft, "topleft", alpha)
        canvas.marks += self._painted.marks


class CachedBackground:
    """The back of a whole screen, painted again only when what it shows has changed."""

    def __init__(self) -> None:
        self._key: Hashable = None
        self._picture = Surface((1, 1))
        self._marks: list[DrawnItem] = []

    def draw(self, canvas: Canvas, key: Hashable, paint: Callable[[Canvas], object]) -> None:
        """`paint` covers the window; `key` stands for everything that it depends on."""
        key = key, canvas.surface.size, canvas.origin, language(), canvas.enlarger
        if key == self._key and not canvas.is_outdated(self._marks):
            canvas.surface.blit(self._picture)
            canvas.marks += self._marks
            return
        before = len(canvas.marks)
        paint(canvas)
        self._key, self._marks = None if canvas.unfinished else key, canvas.marks[before:]
        if self._picture.size != canvas.surface.size:
            self._picture = canvas.surface.copy()
        self._picture.blit(canvas.surface)
