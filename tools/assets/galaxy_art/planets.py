"""Planets seen from space."""

from dataclasses import dataclass

import numpy as np

from .fields import Field, dot, floats, mix, noise, ramp, rgb, rotation, smoothstep, unit
from .picture import Picture

EARTH = "#082a78 #082c88 #0a3c98 #0c48a8 #1058b8 #2090d0 #48a048 #2c7838 #a89858 #e8dcc0"
MOON = "#585878 #9898b0 #d8d4e0"
DESERT = "#602818 #b05828 #e09850 #f8d8a0"
ICE = "#2050a0 #60a8e0 #c8ecff #ffffff"
JUNGLE = "#064858 #0c8880 #38b048 #187030 #b0d860"


@dataclass(frozen=True)
class Planet:
    ground: str  # colours from the lowest ground to the highest
    air: str = "#58a8ff"
    clouds: float = 0
    cloud_colour: str = "#ffffff"
    banded: bool = False
    cities: str = ""
    cracks: str = ""
    rings: str = ""
    veil: float = 0  # how much of the sky lies in front, for a moon seen by day
    tilt: float = 18
    ring_opening: float = 0.26

    def paint(self, pic: Picture, x: float, y: float, radius: float) -> None:
        window = pic.window(x, y, radius * 2.3 + 3)
        right, up = (pic.x[window] - x) / radius, (y - pic.y[window]) / radius
        distance = np.hypot(right, up)
        disc = distance < 1 + 1 / (radius * pic.scale)
        normal = np.stack([right, up, np.sqrt(np.maximum(1 - distance**2, 0))], -1)
        sunward = smoothstep(-0.9, 0.8, (right * pic.sun[0] + up * pic.sun[1]) / (distance + 1e-6))
        altitude = np.maximum(distance - 1, 0) * radius / (0.5 + min(radius, 45) * 0.035)
        pic.shine(self.air, (0.08 + sunward) * (np.exp(-altitude * 1.5) + 0.16 * np.exp(-altitude / 3)), window)
        surface = np.zeros_like(normal)
        surface[disc] = self._surface(pic, normal[disc], 0.16 + radius / 330)
        surface = surface * (1 - 0.45 * self.veil) + pic.pixels[window] * self.veil * 0.6
        pic.cover(surface, (1 - distance) * radius * pic.scale + 0.5, window)
        if self.rings:
            pic.cover(*self._rings(pic, normal, disc), window)

    def _surface(self, pic: Picture, normal: Field, frequency: float) -> Field:
        body = normal @ rotation(pitch=15, roll=self.tilt)
        place = body * frequency + floats(pic.random.random(3))

        def elevation(at: Field) -> Field:
            return noise(*at.T) + 0.2 * noise(*(at * 5.3).T, smoothness=0.7)

        height = elevation(place)
        daylight = dot(normal, pic.sun)
        if self.banded:
            height = 1.2 * noise(place[:, 1] * 1.7 + height * 0.006, place[:, 0] * 0.1)
            relief = daylight
        else:
            relief = daylight + (height - elevation(place + pic.sun * 0.002)) * 0.55 * smoothstep(-0.1, 0.4, height)
        colour = ramp(0.48 + height * 0.21, self.ground)
        if self.clouds:
            drift = place * floats([1, 1.9, 1]) + 0.37 + 0.03 * noise(*place.T[::-1], smoothness=1.8)[:, None]
            threshold = 1.5 - self.clouds * 2
            colour *= 1 - 0.5 * smoothstep(threshold, threshold + 1, elevation(drift + pic.sun * 0.006))[:, None]
            colour = mix(colour, rgb(self.cloud_colour), smoothstep(threshold, threshold + 1.1, elevation(drift)))
        day = smoothstep(-0.15, 0.25, daylight)
        lit = colour * (pic.key * (day * np.clip(relief + 0.12, 0, 1))[:, None] + pic.fill * 0.32)
        limb = 1 - normal[:, 2]
        lit += rgb(self.air) * (limb**2.6 * (0.12 + 1.2 * smoothstep(-0.3, 0.6, daylight)))[:, None]
        sheen = np.maximum(dot(normal, unit(pic.sun + floats([0, 0, 1]))), 0) ** 40
        lit += pic.key * (0.1 * sheen * smoothstep(0.1, -0.1, height))[:, None]
        if self.cities:
            roads = np.exp(-np.abs(noise(*(place * 1.7).T)) * 7)
            towns = smoothstep(0.5, 1.8, noise(*(place * 4).T, smoothness=0.1)) * (0.15 + roads)
            lit += rgb(self.cities) * (4 * towns * smoothstep(-0.4, 0.2, height) * (1.05 - day))[:, None]
        if self.cracks:
            lit += rgb(self.cracks) * 2.6 * np.exp(-np.abs(noise(*(place + 0.2).T, smoothness=1.4)) * 13)[:, None]
        return lit

    def _rings(self, pic: Picture, normal: Field, disc: Field) -> tuple[Field, Field]:
        turn = rotation(roll=self.tilt)
        along, across, _ = np.moveaxis(normal @ turn, -1, 0)
        near = -across / self.ring_opening
        orbit = np.hypot(along, near)
        bands = noise(orbit * 0.5, orbit * 0 + pic.random.random(), smoothness=0.5)
        alpha = smoothstep(1.25, 1.32, orbit) * smoothstep(2.02, 1.96, orbit) * np.clip(0.78 + bands * 0.25, 0, 1)
        alpha *= smoothstep(0.012, 0.03, np.abs(orbit - 1.72)) * ~(disc & (near < 0))
        place = np.stack([normal[..., 0], normal[..., 1], near], -1)
        sunward = dot(place, pic.sun)
        shadow = smoothstep(1.1, 0.9, dot(place, place) - sunward**2) * (sunward < 0)
        return ramp(0.5 + bands * 0.28, self.rings) * (1.1 - 0.9 * shadow)[..., None], alpha
