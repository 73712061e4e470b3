"""Galaxy is explained in a minute with its own cards."""

import math

import pygame
from pygame import Surface

from tavolata.galaxy.actions import Action
from tavolata.galaxy.cards import CARDS, SALE_PRICES
from tavolata_client.base.translations import t
from tavolata_client.features.explainer.scene import PICTURE, Scene, draw_label, since
from tavolata_client.games.galaxy.cards.faces import action_face, action_picture, back, face
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, Point, box_at
from tavolata_client.ui.motion import between
from tavolata_client.ui.widgets import draw_emblem

_X, _Y = PICTURE.center
_EMPIRE = (
    "old-earth",
    "gem-world",
    "space-marines",
    "pirate-world",
    "tourist-world",
    "mining-robots",
    "comet-zone",
    "avian-uplift-race",
    "drop-ships",
    "galactic-resort",
    "alien-robot-sentry",
    "rebel-homeworld",
)
_CHOSEN: tuple[Action, ...] = ("settle", "explore-plus-5", "settle", "produce")
_PHASES: dict[str, Action] = {
    "explore": "explore-plus-5",
    "develop": "develop",
    "settle": "settle",
    "consume": "consume-x2",
    "produce": "produce",
}
_ARMY, _CONQUERED, _BOUGHT = ("new-sparta", "space-marines"), "pirate-world", "comet-zone"


def _column(index: int, count: int, pitch: float) -> float:
    return _X + (index - (count - 1) / 2) * pitch


def _turn_over(canvas: Canvas, front: Surface, width: float, at: Point, share: float) -> None:
    side, narrow = front if share > 0.5 else back(width, canvas.scale), abs(math.cos(math.pi * share))
    if 0 < share < 1:
        side = pygame.transform.smoothscale(side, (max(1, round(side.width * narrow)), side.height))
    canvas.image(side, at)


def _draw_count(canvas: Canvas, icon: str, words: str, at: Point, alpha: float = 1.0) -> None:
    canvas.icon(icon, (at[0] - 66, at[1]), 110, alpha=alpha)
    canvas.text(words, at, 104, theme.GOLD, "midleft", face="bold", alpha=alpha, shadow=True)


def _empire(canvas: Canvas, age: float) -> None:
    points = 0
    for index, card in enumerate(_EMPIRE[:5]):
        share = since(age, 0.3 + index * 0.9)
        points += CARDS[card].vp * (share == 1)
        at = between((_X, _Y + 500), (_column(index, 5, 345), _Y - 80), share, 80)
        canvas.image(face(card, 320, canvas.scale), at, alpha=share)
    _draw_count(canvas, "vp", str(points), (_X, PICTURE.bottom - 80))


def _choosing(canvas: Canvas, age: float) -> None:
    for seat, action in enumerate(_CHOSEN):
        x, laid = _column(seat, len(_CHOSEN), 400), since(age, 0.5 + (seat * 3 % 4) * 0.7)
        if laid:
            at = x, _Y - 70 + 200 * (1 - laid)
            _turn_over(canvas, action_face(action, 340, canvas.scale), 340, at, since(age, 4, 0.6))
        draw_emblem(canvas, seat, (x, PICTURE.bottom - 80), 120)


def _phases(canvas: Canvas, age: float) -> None:
    played = [phase for phase, action in _PHASES.items() if action in _CHOSEN]
    for index, (phase, action) in enumerate(_PHASES.items()):
        box, lit = box_at((_column(index, len(_PHASES), 350), _Y - 90), 326, 440), phase in played
        now = lit and played.index(phase) == int(age / 2.4) % len(played)
        if now:
            canvas.glow(box, theme.GOLD, 20, 36)
        canvas.image(action_picture(action, box.width, box.height, canvas.scale, lit), box.center)
        name, color = t(f"galaxy.phase.{phase}"), theme.TEXT if lit else theme.SOFT
        canvas.text(name, (box.centerx, box.bottom - 50), 42, color, face="bold", width=box.width - 20)
        for seat, chosen in enumerate(_CHOSEN * now):
            at, shown = (box.centerx + (seat - 1.5) * 84, box.bottom + 76), since(age % 2.4, seat * 0.1, 0.25)
            draw_emblem(canvas, seat, at, 76, shown)
            if chosen == action:
                draw_label(canvas, "+", (at[0], at[1] + 82), shown)


def _paying(canvas: Canvas, age: float) -> None:
    cost, pile = CARDS[_BOUGHT].cost, (_X + 660, _Y - 60)
    paid = [since(age, 2 + 0.9 * index, 0.6) if index < cost else 0.0 for index in range(5)]
    if since(age, 2 + 0.9 * cost):
        canvas.glow(box_at((_X - 560, _Y - 40), 400, 560), theme.GREEN, 24, 40)
    canvas.image(face(_BOUGHT, 400, canvas.scale), (_X - 560, _Y - 40))
    for index, share in reversed(list(enumerate(paid))):
        at = between((_X + 280 - 105 * index, _Y + 120), (pile[0] + 14 * index, pile[1]), share, 160)
        _turn_over(canvas, face(_EMPIRE[index + 7], 230, canvas.scale), 230, at, 1 - share)
    _draw_count(canvas, "card", f"{sum(share == 1 for share in paid)} / {cost}", (_X, _Y - 200))


def _conquering(canvas: Canvas, age: float) -> None:
    strength = 0
    for index, card in enumerate(_ARMY):
        share = since(age, 0.4 + 1.2 * index)
        strength += sum(power.amount for power in CARDS[card].powers if power.type == "strength") * (share == 1)
        canvas.image(face(card, 320, canvas.scale), (_X - 460 + 345 * index, _Y - 80), alpha=share)
    _draw_count(canvas, "strength", str(strength), (_X - 280, PICTURE.bottom - 80))
    taken = since(age, 4.5, 0.8)
    canvas.image(face(_CONQUERED, 320, canvas.scale), between((_X + 680, _Y - 80), (_X + 230, _Y - 80), taken, 90))
    at = _X + 680 - 450 * taken, PICTURE.bottom - 80
    canvas.text(f"≥ {CARDS[_CONQUERED].cost}", at, 104, theme.RED, face="bold", alpha=since(age, 2.6), shadow=True)


def _goods(canvas: Canvas, age: float) -> None:
    for row, (card, label) in enumerate((("gem-world", "consume"), (_BOUGHT, "trade"))):
        good, y = CARDS[card].production, PICTURE.top + 170 + 350 * row
        assert good
        canvas.image(face(card, 230, canvas.scale), (_X - 560, y))
        made, spent = since(age, 0.8 + 0.4 * row), since(age, 3 + 2 * row, 0.9)
        draw_label(canvas, t("galaxy.phase.produce"), (_X - 240, y + 110), made, theme.GREEN)
        draw_label(canvas, t(f"galaxy.phase.{label}"), (_X + 200, y + 110), spent)
        at = between(between((_X - 560, y), (_X - 240, y - 10), made), (_X + 200, y - 10), spent, 70)
        canvas.icon(good, (_X - 240, y - 10), 150, alpha=0.4 * (spent > 0))
        canvas.icon("right", (_X - 20, y - 10), 70, theme.SOFT, spent)
        canvas.icon(good, at, 150, alpha=made)
        earned = since(age, 3.9 + 2 * row)
        if label == "consume":
            canvas.icon("vp", (_X + 200 + 360 * earned, y), 190, alpha=earned)
        for index in range(SALE_PRICES[good] * (label == "trade")):
            canvas.image(back(170, canvas.scale), (_X + 200 + (300 + 70 * index) * earned, y), alpha=earned)


def _ending(canvas: Canvas, age: float) -> None:
    laid = 0
    for index, card in enumerate(_EMPIRE):
        at, share = (_column(index % 6, 6, 226) - 200, _Y - 160 + 320 * (index // 6)), since(age, 0.35 * index)
        canvas.panel(box_at(at, 206, 288), None, theme.EDGE, 14, 3)
        canvas.image(face(card, 206, canvas.scale), (at[0], at[1] + 60 * (1 - share)), alpha=share)
        laid += share == 1
    _draw_count(canvas, "card", str(laid), (_X + 700, _Y + 60))
    canvas.icon("crown", (_X + 690, _Y - 130), 200, theme.GOLD, since(age, 4.6))


SCENES = (
    Scene("galaxy.empire", _empire),
    Scene("galaxy.choosing", _choosing),
    Scene("galaxy.phases", _phases),
    Scene("galaxy.paying", _paying),
    Scene("galaxy.conquering", _conquering),
    Scene("galaxy.goods", _goods),
    Scene("galaxy.ending", _ending),
)
