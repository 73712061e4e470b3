"""Who has won which bouts."""

from collections.abc import Sequence

from pygame import FRect

from tavolata.medioevo.duel.bouts import BOUTS, WINS_NEEDED, Bout, Terms
from tavolata.medioevo.duel.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.battle.art import Costume
from tavolata_client.platform import images, theme
from tavolata_client.platform.canvas import SAFE, Canvas, Point, box_at
from tavolata_client.prompts.medioevo.battle.narration import ending, verdict


def draw_score(canvas: Canvas, terms: Terms, wins: Sequence[int]) -> None:
    """Under the odds bar, each side's crowns on its own side."""
    box = box_at((SAFE.centerx, SAFE.top + 152), 250, 44)
    canvas.panel(box, palette.WOOD, palette.GILT, 22)
    for side, seat in enumerate(terms.seats):
        _draw_crowns(canvas, (box.centerx + 124 * side - 62, box.centery), seat, wins[seat], 32)


def draw_standing(canvas: Canvas, names: Sequence[str], wins: Sequence[int]) -> None:
    for seat, name in enumerate(names):
        box = FRect(SAFE.right - 965 + 490 * seat, SAFE.top + 4, 475, 72)
        canvas.panel(box, palette.WOOD, _bright(seat), 16, 3)
        canvas.icon(theme.SEAT_EMBLEMS[seat], (box.left + 38, box.centery), 36, _bright(seat))
        canvas.text(name, (box.left + 72, box.centery), 32, anchor="midleft", face="bold", width=270)
        _draw_crowns(canvas, (box.right - 66, box.centery), seat, wins[seat], 40)


def draw_final(canvas: Canvas, view: View, cheering: Sequence[int], names: Sequence[str], time: float) -> None:
    canvas.text(f"{view.wins[0]} – {view.wins[1]}", (SAFE.centerx, 330), 150, palette.CREAM, face="bold", shadow=True)
    if view.wins[0] == view.wins[1]:
        canvas.text(t("duel.tie_break"), (SAFE.centerx, 440), 26, palette.FADED, width=560)
    for seat, name in enumerate(names):
        x, pose = SAFE.centerx + (2 * seat - 1) * 520, "cheer" if seat in cheering else "idle"
        frame = int(time * 4) % art.frame_counts("king")[pose]
        canvas.image(
            art.figure(Costume("king", palette.PLAIN[seat], 1.05, bool(seat)), pose, frame, canvas.scale),
            (x, 490),
            "midbottom",
        )
        canvas.text(name, (x, 516), 44, _bright(seat), face="bold", width=500)
    width = (SAFE.width - 44) / BOUTS
    for column, bout in enumerate(view.fought):
        x = SAFE.centerx + (column - (len(view.fought) - 1) / 2) * (width + 22)
        _draw_bout(canvas, box_at((x, 755), width, 370), bout, names)


def _draw_bout(canvas: Canvas, box: FRect, bout: Bout, names: Sequence[str]) -> None:
    by_side = [names[seat] for seat in bout.terms.seats]
    canvas.panel(box, palette.WOOD, palette.GILT if bout.winner is None else _bright(bout.winner), 18, 4)
    scene = FRect(box.left + 14, box.top + 14, box.width - 28, 190)
    canvas.image(images.picture(f"medioevo/grounds/{bout.terms.ground}.jpg", canvas.size_of(scene)), scene.center)
    for side, seat in enumerate(bout.terms.seats):
        pose, frame = (
            ("fall", 3)
            if bout.outcome.sides[side].fate == "destroyed"
            else ("cheer" if seat == bout.winner else "idle", 0)
        )
        soldier = art.figure(Costume("heavy", palette.PLAIN[seat], 0.75, bool(side)), pose, frame, canvas.scale)
        canvas.image(soldier, (scene.centerx + 220 * side - 110, scene.bottom - 4), "midbottom")
    words = (
        t("duel.drawn") if bout.winner is None and bout.outcome.winner is not None else verdict(bout.outcome, by_side)
    )
    canvas.text(words, (box.centerx, scene.bottom + 40), 36, theme.GOLD, face="medioevo", width=scene.width)
    canvas.paragraph(
        ending(bout.outcome, by_side), (box.centerx, scene.bottom + 76), scene.width, 26, palette.CREAM, "midtop"
    )


def _bright(seat: int) -> theme.Color:
    return palette.LIVERIES[palette.PLAIN[seat]].bright


def _draw_crowns(canvas: Canvas, at: Point, seat: int, wins: int, size: float) -> None:
    for crown in range(WINS_NEEDED):
        x = at[0] + (crown - (WINS_NEEDED - 1) / 2) * size * 1.25
        canvas.icon("crown", (x, at[1]), size, _bright(seat) if crown < wins else (92, 70, 52))


def draw_badge(canvas: Canvas, seat: int, at: Point, size: float, alpha: float = 1.0) -> None:
    livery = palette.LIVERIES[palette.PLAIN[seat]]
    canvas.panel(box_at(at, size, size), livery.main, palette.GILT, size / 2, size / 16, alpha)
    canvas.icon(livery.arms, at, size * 0.6, livery.metal, alpha)
