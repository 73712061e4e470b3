"""The machines that a kit serves, and whether a folder of wheels has all that one of them needs."""

import zipfile
from collections.abc import Iterable
from email import message_from_bytes
from pathlib import Path
from typing import NamedTuple

from packaging import tags
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


class System(NamedTuple):
    title: str
    sys_platform: str
    platform_system: str
    machine: str
    platforms: tuple[str, ...]
    """The wheel tags that the oldest such system takes."""


_GLIBCS = ("manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 29)))
SYSTEMS = {
    "windows": System("Windows, 64-bit", "win32", "Windows", "AMD64", ("win_amd64",)),
    "mac-apple": System(
        "macOS 11 or later, Apple chip", "darwin", "Darwin", "arm64", tuple(tags.mac_platforms((11, 0), "arm64"))
    ),
    "mac-intel": System(
        "macOS 11 or later, Intel chip", "darwin", "Darwin", "x86_64", tuple(tags.mac_platforms((11, 0), "x86_64"))
    ),
    "linux": System("Linux, x86-64, glibc 2.28 or later", "linux", "Linux", "x86_64", _GLIBCS),
}


class Target(NamedTuple):
    system: System
    python: str

    def needs(self, requirement: Requirement) -> bool:
        """By its own markers. pip would judge them by the machine that downloads."""
        environment = {
            "sys_platform": self.system.sys_platform,
            "platform_system": self.system.platform_system,
            "platform_machine": self.system.machine,
            "os_name": "nt" if self.system.sys_platform == "win32" else "posix",
            "python_version": self.python,
            "python_full_version": f"{self.python}.0",
            "implementation_name": "cpython",
            "platform_python_implementation": "CPython",
            "extra": "",
        }
        return requirement.marker is None or requirement.marker.evaluate(environment)

    def wheels_in(self, folder: Path) -> list[Path]:
        version, platforms = tuple(map(int, self.python.split("."))), self.system.platforms
        abi = "cp" + self.python.replace(".", "")
        taken = {*tags.cpython_tags(version, [abi], platforms), *tags.compatible_tags(version, abi, platforms)}
        return [wheel for wheel in sorted(folder.glob("*.whl")) if taken & parse_wheel_filename(wheel.name)[3]]

    def missing(self, wanted: Iterable[str], folder: Path) -> list[str]:
        """Follows each wheel's own list of needs, and so does not take the lock's word for it."""
        wheels = {wheel: parse_wheel_filename(wheel.name)[:2] for wheel in self.wheels_in(folder)}
        lacking, seen, waiting = [], set(), [Requirement(line) for line in wanted]
        while waiting:
            need = waiting.pop()
            if need in seen or not self.needs(need):
                continue
            seen.add(need)
            fitting = [
                wheel
                for wheel, (name, version) in wheels.items()
                if name == canonicalize_name(need.name) and version in need.specifier
            ]
            if fitting:
                waiting += _needs_of(fitting[-1])
            else:
                lacking.append(f"{need.name}{need.specifier}")
        return sorted(lacking)


def _needs_of(wheel: Path) -> list[Requirement]:
    with zipfile.ZipFile(wheel) as archive:
        name = min((name for name in archive.namelist() if name.endswith(".dist-info/METADATA")), key=len)
        return [Requirement(line) for line in message_from_bytes(archive.read(name)).get_all("Requires-Dist", [])]
