"""TableCards draws the cards, goods and action cards on the table with their marks, and lists them for the focus."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect

from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.powers import good_on
from tavolata_client.games.galaxy import centre_strip, layout
from tavolata_client.games.galaxy.animator import GalaxyAnimator
from tavolata_client.games.galaxy.cards.faces import back
from tavolata_client.games.galaxy.highlights import CardHighlight
from tavolata_client.games.galaxy.sprites import CardSprite, turned
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, Point, box_at
from tavolata_client.prompts.galaxy import palette
from tavolata_client.prompts.galaxy.spots import Spot, spots
from tavolata_client.ui.focus import Focus, Target

_UNMARKED = CardHighlight()


@dataclass
class TableCards:
    canvas: Canvas
    focus: Focus
    animator: GalaxyAnimator
    marks: dict[Spot, CardHighlight]
    shimmer: float
    """The shimmer is how bright the glow of a legal choice is at this moment."""

    def draw_zone(self, zone: str) -> None:
        sprites = {spot: sprite for spot, sprite in self.animator.sprites.cards.items() if spot.zone == zone}
        places = self.animator.layout.poses(self.animator.view)
        for spot, sprite in sprites.items():
            if spot in places:
                # The resting place, with the lift added: a card must not slip from under the pointer as it rises.
                self._list(spot, places[spot].box.union(sprite.target.box) if sprite.held <= 0 else places[spot].box)
        self._draw_cards(
            spot for spot in sorted(sprites, key=lambda spot: spot == self.focus.id) if not sprites[spot].moving
        )
        for spot, sprite in sprites.items():
            self._draw_marks(spot, sprite)

    def draw_tray(self) -> None:
        poses = self.animator.layout.poses(self.animator.view)
        boxes = [pose.box for spot, pose in poses.items() if spot.zone == "tray"]
        tray = boxes[0].unionall(boxes).inflate(40, 34)
        self.canvas.glow(tray, (0, 0, 8, 230), 22, 30)
        self.canvas.panel(tray, theme.SOLID, theme.CYAN, 22)
        self.focus.cover(tray)
        self.draw_zone("tray")

    def draw_moving(self) -> None:
        self._draw_cards(spot for spot, sprite in self.animator.sprites.cards.items() if sprite.moving)

    def draw_actions(self) -> None:
        view = self.animator.view
        played = spots("action", view.seat or 0, view.actions)
        cards = centre_strip.action_cards(view)
        first, *_, last = cards
        self.focus.join_ends(first, last)
        for spot, (action, box) in cards.items():
            mark = self.marks.get(spot, _UNMARKED)
            chosen, focused = mark.picked or spot in played, self._list(spot, box)
            if chosen or mark.press:
                self.canvas.glow(box, theme.GOLD if chosen else theme.CYAN, 14, 14, 1 if chosen else self.shimmer)
            centre_strip.draw_action(self.canvas, action, box, lit=chosen or bool(mark.press))
            if chosen or focused:
                self.canvas.panel(box, None, theme.GOLD if chosen else theme.TEXT, 14, 5)
            if chosen:
                self._draw_tick((box.right - 24, box.top + 24))

    def _list(self, spot: Spot, box: FRect) -> bool:
        mark = self.marks.get(spot, _UNMARKED)
        return self.focus.add(Target(spot, box, mark.press, mark.refusal))

    def _holds_good(self, spot: Spot) -> bool:
        good = spot._replace(zone="good")
        holds = spot.zone == "tableau" and spot.card in self.animator.view.players[spot.seat].goods
        return holds and good not in self.animator.arriving

    def _draw_cards(self, spots: Iterable[Spot]) -> None:
        canvas = self.canvas
        for spot in spots:
            sprite, mark = self.animator.sprites.cards[spot], self.marks.get(spot, _UNMARKED)
            pose = sprite.pose
            if self._holds_good(spot) and not sprite.moving:
                canvas.image(
                    turned(canvas.afford(back, pose.width * 0.84, canvas.scale), -7),
                    (pose.x + pose.width * 0.06, pose.y + pose.width * 0.08),
                )
            if mark.picked or spot == self.focus.id:
                sprite.draw(canvas, spot.card, theme.GOLD if mark.picked else theme.TEXT)
            else:
                sprite.draw(
                    canvas, spot.card, theme.CYAN if mark.press else None, self.shimmer, dimmed=bool(mark.refusal)
                )

    def _draw_marks(self, spot: Spot, sprite: CardSprite) -> None:
        if sprite.moving or sprite.delay > 0:
            return
        canvas, mark, box = self.canvas, self.marks.get(spot, _UNMARKED), sprite.pose.box
        if self._holds_good(spot):
            self._draw_good(spot._replace(zone="good"), layout.good_box(sprite.pose))
        if (
            spot.zone == "tableau"
            and spot.card == self.animator.view.players[spot.seat].fresh
            and CARDS[spot.card].powers
        ):
            badge = box_at((box.right - 18, box.bottom - 18), 32, 32)
            canvas.panel(badge, theme.SOLID, theme.GOLD, 16)
            canvas.icon("clock", badge.center, 22, theme.GOLD)
        if mark.tag:
            width = min(canvas.text_width(mark.tag, 24, "bold"), box.width - 8) + 16
            tag = box_at((box.centerx, box.bottom - 4), width, 32)
            if spot.zone == "hand":
                tag.bottomleft = box.left, box.top + 2
            canvas.panel(tag, theme.GOLD if mark.picked else theme.CYAN, theme.INK, 10)
            canvas.text(mark.tag, tag.center, 24, theme.INK, face="bold", width=width - 12)
        elif mark.picked:
            self._draw_tick((box.left + 30, box.top - 12) if spot.zone == "hand" else box.midbottom)

    def _draw_good(self, spot: Spot, box: FRect) -> None:
        canvas, mark, good = self.canvas, self.marks.get(spot, _UNMARKED), good_on(spot.card)
        focused = bool(mark.press or mark.refusal) and self._list(spot, box)
        canvas.glow(box, theme.GOLD if mark.picked else palette.GOODS[good], box.width / 2, 10)
        canvas.panel(box, theme.faded(theme.SOLID, 1), theme.TEXT if focused else palette.GOODS[good], box.width / 2, 3)
        canvas.icon(good, box.center, box.width * 0.74)

    def _draw_tick(self, at: Point) -> None:
        self.canvas.panel(box_at(at, 38, 38), theme.GOLD, theme.INK, 19)
        self.canvas.icon("check", at, 24, theme.INK)
