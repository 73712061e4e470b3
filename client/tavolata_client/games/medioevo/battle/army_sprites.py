"""One side's figures, and what they do together."""

import random
from collections import Counter
from collections.abc import Sequence

from tavolata.medioevo.battle import DEFENDER, Setup
from tavolata.medioevo.battle.wounds import Hit
from tavolata_client.games.medioevo.battle import formation
from tavolata_client.games.medioevo.battle.art import Costume
from tavolata_client.games.medioevo.battle.debris import Debris
from tavolata_client.games.medioevo.battle.figures import BattleSprite, SpriteMove
from tavolata_client.platform.canvas import Point
from tavolata_client.prompts.medioevo.battle.timing import CHARGE_SECONDS
from tavolata_client.ui.motion import is_reduced

_OFF_STAGE = 1150


class ArmySprites:
    def __init__(self, setup: Setup, side: int, colors: str, debris: Debris) -> None:
        self._setup, self._side, self._colors, self._debris = setup, side, colors, debris
        self._drill = formation.drill_for(setup)
        self._forward = formation.forward(side)
        self.figures: list[BattleSprite] = []
        own = setup.sides[side]
        self.king = self._add("king", (0, 0)) if own.king else None
        self.match(own.fleet.pieces() if setup.at_sea else setup.start().armies[side].pieces())
        for figure in self.figures:
            figure.at = figure.home
            figure.do()
        self.banner = None
        if not setup.at_sea:
            front, _ = formation.front_and_rear(setup, side)
            behind_walls = setup.assault and side == DEFENDER
            self.banner = BattleSprite(
                self.costume("banner", 0.72), (front - self._forward * 110, 590 if behind_walls else 490)
            )
        self.white_flag: BattleSprite | None = None

    @property
    def standing(self) -> list[BattleSprite]:
        return [figure for figure in self.figures if not figure.leaving and figure is not self.king]

    @property
    def everyone(self) -> list[BattleSprite]:
        return [*self.figures, *filter(None, (self.banner, self.white_flag))]

    @property
    def centre(self) -> Point:
        xs = [figure.at[0] for figure in self.standing or self.figures]
        return sum(xs) / len(xs) if xs else sum(formation.front_and_rear(self._setup, self._side)) / 2, 620

    def costume(self, kind: str, size: float | None = None) -> Costume:
        return Costume(kind, self._colors, size or self._drill.size, self._side == DEFENDER)

    def of_kind(self, kind: str) -> list[BattleSprite]:
        return [figure for figure in self.standing if figure.kind == kind]

    def update(self, seconds: float) -> None:
        for figure in self.everyone:
            figure.update(seconds)
        if self.banner and self.banner.leaving and not self.banner.busy:
            self.banner = None
        for figure in [figure for figure in self.figures if figure.leaving and not figure.busy]:
            self.figures.remove(figure)
            self._debris.puff("splash" if self._setup.at_sea else "dust", figure.at)

    def march_in(self, seconds: float) -> None:
        for figure in () if is_reduced() else self.everyone:
            figure.at = figure.home[0] - self._forward * 750, figure.home[1]
            figure.do(SpriteMove("run", seconds * random.uniform(0.9, 1), figure.home))

    def match(self, pieces: Sequence[str]) -> None:
        """Make the figures agree with these pieces, and close ranks."""
        wanted = Counter(pieces)
        for kind in {*wanted, *(figure.kind for figure in self.standing)}:
            have, need = self.of_kind(kind), min(wanted[kind], formation.MOST_OF_A_KIND)
            for figure in have[need:]:
                figure.leave()
            for _ in range(need - len(have)):
                self._add(kind, (self.centre[0] - self._forward * 300, 620))
        ranks = [figure for figure in self.figures if not figure.leaving]
        ranks = [ranks[index] for index in formation.in_rank_order([figure.kind for figure in ranks])]
        homes = formation.places(self._setup, self._side, [figure.kind for figure in ranks], self._drill)
        for figure, home in zip(ranks, homes, strict=True):
            figure.home = home
            if figure.at != home:
                figure.do(SpriteMove("run", 0.55, home))

    def charge(self, line: float) -> None:
        """Run up to x = `line`, strike, and come back. Archers shoot from where they are."""
        fighters = [figure for figure in self.figures if not figure.leaving and figure.kind != "archer"]
        front = max((figure.home[0] * self._forward for figure in fighters), default=0) * self._forward
        for figure in fighters:
            reach = (130 if figure.kind in ("knight", "king", "galley") else 60) * self._drill.size
            x = line - self._forward * reach + (figure.home[0] - front) * 0.6
            x = figure.home[0] if is_reduced() else x
            run = SpriteMove("run", CHARGE_SECONDS * random.uniform(0.85, 1), (x, figure.home[1]))
            figure.do(run, SpriteMove("attack", 0.4), SpriteMove("attack", 0.4), SpriteMove("run", 0.7, figure.home))

    def loose(self, targets: Sequence[Point], flight: float) -> None:
        """Each archer draws, and an arrow flies to each target."""
        archers = self.of_kind("archer")
        for archer in archers:
            archer.do(SpriteMove("attack", 0.5))
        for index, target in enumerate(targets if archers else ()):
            start = archers[index % len(archers)].chest
            self._debris.shoot("arrow", start, target, flight, random.uniform(190, 290), 0.25 + random.uniform(0, 0.12))

    def wound(self, hit: Hit) -> BattleSprite | None:
        """A knight is unhorsed, heavy infantry loses its armour, and the rest fall."""
        figure = max(self.of_kind(hit.piece), key=lambda one: one.at[0] * self._forward, default=None)
        if figure is None:
            return None
        if not hit.becomes:
            self.fell(figure)
            return figure
        self.figures.remove(figure)
        if hit.piece == "knight":
            horse = self._add("horse", figure.at)
            horse.turn_round()
            horse.leave(SpriteMove("run", 1.5, self._off_stage(horse)))
        for lost in ("shield",) if hit.piece == "knight" else ("helmet", "breastplate"):
            self._debris.scatter(lost, figure.chest, colors=self._colors)
        self._debris.puff("dust", figure.chest)
        for index, piece in enumerate(hit.becomes):
            thrown_to = figure.at[0] - self._forward * (40 + 45 * index), figure.at[1]
            self._add(piece, figure.at).do(SpriteMove("hit", 0.45, thrown_to))
        return figure

    def fell(self, figure: BattleSprite, *first: SpriteMove) -> None:
        figure.leave(
            *first, SpriteMove("hit", 0.1), SpriteMove("fall", 0.45), SpriteMove("lie", random.uniform(1.2, 1.8))
        )

    def strike_banner(self) -> None:
        if self.banner:
            self.banner.leave(SpriteMove("sink", 0.9))

    def yield_king(self, line: float) -> None:
        """He is not slain but taken: he rides over to the enemy, whose front is at x = `line`."""
        if king := self.king:
            king.do(
                SpriteMove("hit", 0.6),
                SpriteMove("run", 1.4, (line - self._forward * 170 * self._drill.size, king.at[1])),
            )

    def raise_white_flag(self, raised: bool) -> None:
        front, _ = formation.front_and_rear(self._setup, self._side)
        self.white_flag = (
            BattleSprite(self.costume("white-flag", 0.8), (front + self._forward * 40, 640)) if raised else None
        )

    def withdraw(self, seconds: float) -> None:
        for figure in self.everyone:
            if not figure.leaving:
                figure.turn_round()
                figure.leave(SpriteMove("run", seconds * random.uniform(0.85, 1.15), self._off_stage(figure)))

    def cheer(self) -> None:
        for figure in self.figures:
            figure.rest = "cheer"

    def _off_stage(self, figure: BattleSprite) -> Point:
        return figure.at[0] - self._forward * _OFF_STAGE * 1.3, figure.at[1]

    def _add(self, kind: str, at: Point) -> BattleSprite:
        self.figures.append(BattleSprite(self.costume(kind), at))
        return self.figures[-1]
