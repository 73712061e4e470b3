from itertools import combinations

import numpy as np
import pygame
import pytest

from tavolata import new_match
from tavolata.galaxy.cards import CARDS
from tavolata_client.base.translations import LANGUAGES, set_language
from tavolata_client.games.galaxy import layout
from tavolata_client.games.galaxy.cards.faces import face
from tavolata_client.games.galaxy.inspector import inspect_card
from tavolata_client.platform.images import picture
from tavolata_client.prompts.galaxy.spots import Spot
from tavolata_client.prompts.galaxy.wording import power_text


def test_no_picture_is_a_recolouring_of_another():
    def edges(card):
        grey = pygame.surfarray.array3d(picture(f"galaxy/cards/{card}.jpg", (48, 48))).mean(axis=2)
        strength = np.hypot(*np.gradient(grey)).ravel()
        return (strength - strength.mean()) / strength.std()

    shapes = {card: edges(card) for card in CARDS}
    likeness, pair = max((float(np.mean(shapes[a] * shapes[b])), (a, b)) for a, b in combinations(CARDS, 2))
    assert likeness < 0.75, pair


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_spelled_out_without_covering_the_prompt(open_app, language):
    canvas, view = (
        open_app((1920, 1080), language=language).app.window.display.canvas,
        new_match("galaxy", 2, 1).view(0),
    )
    for card in CARDS:
        panel = inspect_card(canvas, view, Spot("hand", 0, card), layout.HAND, "A reason of one line.")
        assert panel.bottom <= layout.PROMPT.top, card


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("free-trade-association", "Give up as many novelty goods as you can, up to 3, for 1 VP + 1 card each."),
        ("new-vinland", "Give up a good for 2 cards."),
        ("empath-world", "−1 military strength."),
        ("mining-league", "Give up exactly 2 rare goods for 3 VP."),
        ("alien-robotic-factory", "Produce an alien good here."),
    ],
)
def test_a_cards_text_is_made_from_its_powers(card, words):
    assert power_text(CARDS[card].powers[0], CARDS[card]) == words


def test_a_card_in_a_tableau_of_eleven_still_bears_its_name(open_app):
    open_app()
    pose = next(layout.Layout(2, 0).tableau(0, 11))
    english = pygame.image.tobytes(face("old-earth", pose.width, 1), "RGB")
    set_language("it")
    assert pygame.image.tobytes(face("old-earth", pose.width, 1), "RGB") != english
