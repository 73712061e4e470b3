"""The choreography says what the figures do for each event, in the time that `battle_seconds` gives it."""

import random
from collections.abc import Callable

from tavolata.medioevo.battle import ATTACKER, DEFENDER, Outcome
from tavolata.medioevo.battle import events as ev
from tavolata.medioevo.battle.wounds import Hit
from tavolata_client.games.medioevo.battle.army_sprites import ArmySprites
from tavolata_client.games.medioevo.battle.cues import Cues
from tavolata_client.games.medioevo.battle.field import Battlefield
from tavolata_client.games.medioevo.battle.figures import BattleSprite, SpriteMove
from tavolata_client.games.medioevo.battle.formation import WALLS_AT, forward
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Point
from tavolata_client.prompts.medioevo.battle.timing import ARROW_FLIGHT, CHARGE_SECONDS, ENGINE_TURN, wound_seconds
from tavolata_client.ui.particles import Particles

_SPARKS = (theme.GOLD, theme.TEXT, (255, 150, 60))


class Choreography:
    def __init__(self, field: Battlefield, cues: Cues, particles: Particles) -> None:
        self._field, self._cues, self._particles = field, cues, particles

    def march_in(self) -> None:
        for side, host in enumerate(self._field.hosts):
            if side == ATTACKER or not self._field.walls:
                host.march_in(1.7)
        self._cues.sound("horn")
        setup = self._field.setup
        if (sapped_to := setup.start().walls) < setup.fortification:
            self._field.show_walls(setup.fortification)
            self._cues.after(2.2, self._crack, (WALLS_AT[0] - 60, WALLS_AT[1] - 40))
            self._cues.after(2.2, self._field.show_walls, sapped_to)

    def bombard(self, event: ev.EnginesShot, walls_now: Callable[[int], None]) -> None:
        for turn, (engine, shot) in enumerate(zip(self._field.engines, event.shots, strict=False)):
            self._cues.after(ev.TUMBLE_SECONDS + turn * ENGINE_TURN, self._fire, engine, shot, walls_now)

    def volley(self, event: ev.Volley) -> None:
        self._cues.after(ev.TUMBLE_SECONDS, self._shoot_arrows, event.side, 2 * len(event.faces), 2 * event.hits)

    def sacrifice(self, event: ev.Sacrificed) -> None:
        host = self._field.hosts[event.side]
        for figure in host.of_kind("light")[: event.count]:
            x = self._field.line + forward(event.side) * random.uniform(-60, 60)
            host.fell(figure, SpriteMove("run", random.uniform(0.6, 0.8), (x, figure.at[1])), SpriteMove("attack", 0.3))
        self._cues.sound("steel", 0.8)
        self._cues.sound("fall", 1.1)

    def clash(self, event: ev.Damage) -> None:
        field, cues = self._field, self._cues
        strikers = [side for side, blow in enumerate(event.blows) if blow.cap and (blow.base or blow.knights)]
        for side in strikers:
            host, enemy = field.hosts[side], field.hosts[1 - side]
            line = self._front_of(enemy, 1 - side) if len(strikers) == 1 else field.line
            host.charge(line)
            if archers := len(host.of_kind("archer")):
                self._shoot_arrows(side, archers, archers)
            cues.sound("charge" if host.of_kind("knight") else "drum")
            cues.after(CHARGE_SECONDS + 0.15, self._strike, (line, 580), event.blows[side].points)

    def losses(self, event: ev.Losses) -> None:
        host, step = self._field.hosts[event.side], wound_seconds(event)
        for turn, hit in enumerate(event.hits):
            self._cues.after(turn * step, self._wound, host, hit)

    def sink(self, event: ev.ShipLost) -> None:
        loser, victor = self._field.hosts[event.side], self._field.hosts[1 - event.side]
        for ship in loser.of_kind(event.ship)[:1]:
            rammer = min(victor.standing, key=lambda one: (one.kind != "galley", abs(one.at[1] - ship.at[1])))
            beside = ship.at[0] + forward(event.side) * 380 * ship.costume.size, ship.at[1] + 1
            rammer.do(SpriteMove("run", 0.6, beside), SpriteMove("idle", 0.3), SpriteMove("run", 1.1, rammer.home))
            ship.leave(SpriteMove("idle", 0.6), SpriteMove("sink", 1.5))
            self._cues.after(0.6, self._ram, ship)

    def end(self, outcome: Outcome) -> None:
        for side, (host, aftermath) in enumerate(zip(self._field.hosts, outcome.sides, strict=True)):
            host.raise_white_flag(aftermath.fate == "surrendered" or outcome.how == "truce")
            if aftermath.fate == "won":
                host.cheer()
            elif aftermath.fate == "destroyed":
                host.strike_banner()
                host.yield_king(self._front_of(self._field.hosts[1 - side], 1 - side))
            elif aftermath.fate == "fled" or (aftermath.fate == "stood" and side == ATTACKER):
                host.withdraw(2.0 if aftermath.fate == "fled" else 3.5)
        self._cues.sound("horn_retreat" if outcome.winner is None else "victory")

    def _front_of(self, host: ArmySprites, side: int) -> float:
        xs = [figure.home[0] * forward(side) for figure in host.standing]
        return (max(xs) + 60) * forward(side) if xs else self._field.line

    def _fire(self, engine: BattleSprite, shot: ev.Shot, walls_now: Callable[[int], None]) -> None:
        gun = shot.engine == "bombard"
        flight, muzzle = 0.45 if gun else 0.9, (engine.at[0] + 80, engine.at[1] - (90 if gun else 190))
        target = WALLS_AT[0] + random.uniform(-60, 20), WALLS_AT[1] - random.uniform(110, 210)
        if shot.damage:
            target = self._field.hosts[DEFENDER].centre
        elif not shot.hit:
            target = WALLS_AT[0] - random.uniform(220, 300), random.uniform(620, 740)
        engine.do(SpriteMove("fire", 0.6))
        self._field.debris.shoot("ball" if gun else "stone", muzzle, target, flight, 60 if gun else 260, 0.25)
        self._cues.sound("bombard" if gun else "catapult", 0.22 * gun)
        if gun:
            self._cues.after(0.25, self._field.debris.puff, "smoke", muzzle)
        self._cues.after(0.25 + flight, self._land, shot, target, walls_now)

    def _land(self, shot: ev.Shot, at: Point, walls_now: Callable[[int], None]) -> None:
        if shot.hit:
            self._crack(at)
            walls_now(shot.walls)
        else:
            self._field.debris.puff("dust", at)
            self._cues.sound("fall")

    def _crack(self, at: Point) -> None:
        self._field.debris.puff("smoke", at)
        self._field.debris.scatter("rubble", at, 7)
        self._particles.shake(14)
        self._cues.sound("wall_crack")

    def _shoot_arrows(self, side: int, arrows: int, on_target: int) -> None:
        enemy = self._field.hosts[1 - side]
        marks = [figure.chest for figure in enemy.standing] or [enemy.centre]
        short = self._front_of(enemy, 1 - side)
        targets = random.choices(marks, k=on_target)
        targets += [
            (short - forward(side) * random.uniform(0, 140), random.uniform(520, 760))
            for _ in range(arrows - on_target)
        ]
        self._field.hosts[side].loose(targets, ARROW_FLIGHT)
        self._cues.sound("bowstring", 0.25)
        self._cues.sound("arrow_hit", 0.3 + ARROW_FLIGHT)

    def _strike(self, at: Point, points: int) -> None:
        self._particles.burst(at, _SPARKS, min(36, 12 + 4 * points), 700, 700, 0.5)
        self._particles.shake(min(16, 4 + 2 * points))
        self._cues.sound("steel")

    def _wound(self, host: ArmySprites, hit: Hit) -> None:
        if figure := host.wound(hit):
            self._particles.burst(figure.chest, _SPARKS, 5, 320, 600, 0.35)
            self._cues.sound("steel" if hit.becomes else "fall", volume=0.7)

    def _ram(self, ship: BattleSprite) -> None:
        self._field.debris.scatter("plank", ship.chest, 8)
        for aside in (-110, 0, 110):
            self._field.debris.puff("splash", (ship.at[0] + aside, ship.at[1] - 30))
        self._particles.shake(14)
        self._cues.sound("ram")
        self._cues.sound("splash", 0.7)
