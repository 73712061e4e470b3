"""One client, and people in front of it with a virtual pad each."""

from tavolata_client.features.lobby.screen import Lobby
from tests.driver.gamepad_driver import GamepadDriver
from tests.driver.virtual_pad import VirtualPad


class Friends(GamepadDriver):
    def __init__(self, app, pads):
        super().__init__(app)
        self.pads = [VirtualPad(self) for _ in range(pads)]
        self.pad = self.pads[0]

    @property
    def at(self):
        return self.app.visit.at

    @property
    def holders(self):
        """Each name at this screen, with the device that has its seat."""
        return {self.app.context.couch.name(seat): self.app.context.couch.holder(seat) for seat in self.at.yours}

    def reach_the_lobby(self):
        self.unseen_until(lambda: isinstance(self.app.screens.top, Lobby) and self.at.yours)

    def join(self, *pads):
        for pad in pads:
            pad.press("a")
        self.unseen_until(lambda: all(self.app.context.couch.seats_of(pad.source) for pad in pads), 0.01)
        self.frames(1, 1.0)

    def take_pad_of(self, seat):
        self.pad = next(pad for pad in self.pads if pad.source == self.app.context.couch.holder(seat))

    def put_away(self):
        for pad in self.pads:
            pad.detach()
