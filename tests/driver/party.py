"""A party is held in a real client, with phones that have no browser."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pygame
import zxingcpp
from PIL import Image

from tavolata_client.features.party.screen import PartyTelevision
from tavolata_client.session.gateway_lines import GatewayStatus
from tests.driver.input_driver import InputDriver
from tests.support.phones import Browsers


def scan(hands: InputDriver) -> str | None:
    """Read the QR code in the window's picture, as a phone's camera would."""
    picture = hands.app.window.display.photograph()
    found = zxingcpp.read_barcode(Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")))
    return found.text if found else None


class Party:
    def __init__(self, hands: InputDriver, browsers: Any) -> None:
        self._hands, self._browsers = hands, browsers
        assert hands.app.visit and hands.app.visit.local
        self.visit, self.server = hands.app.visit, hands.app.visit.local
        hands.unseen_until(lambda: self.server.phones and self.server.phones.status)

    @property
    def status(self) -> GatewayStatus:
        assert self.server.phones and self.server.phones.status
        return self.server.phones.status

    @property
    def television(self) -> PartyTelevision:
        screen = self._hands.app.screens[0]
        assert isinstance(screen, PartyTelevision)
        return screen

    def phone(self, name: str) -> Any:
        phone = self._browsers.open(self.status.urls[0])
        phone.type(name)
        self._hands.unseen_until(lambda: any(one.name == name for one in self.status.phones))
        return phone


@contextmanager
def party_in(hands: InputDriver) -> Iterator[Party]:
    """The window has been told to invite phones already."""
    with closing(Browsers()) as browsers:
        yield Party(hands, browsers)
