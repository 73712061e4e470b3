import pygame
import pytest

from tavolata_client.features.lobby.name_entry import NameEntry


@pytest.fixture
def naming(open_app):
    """A window that asks for a name, with some text typed and its field in focus."""

    def ask(typed="", size=(640, 360)):
        hands = open_app(size, name="")
        hands.app.screens.push(NameEntry(hands.app.window))
        hands.frames(1)
        hands.type(typed)
        return hands

    yield ask
    if pygame.display.get_init():
        pygame.scrap.put_text("")
