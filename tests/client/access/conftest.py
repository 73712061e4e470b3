import pytest

from tests.driver.virtual_pad import VirtualPad


@pytest.fixture
def plug_in():
    pads = []

    def plug(hands, vendor=1):
        pads.append(VirtualPad(hands, vendor=vendor))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.detach()
