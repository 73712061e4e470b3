import pygame
import pytest

from tavolata_client.platform.text import wrap


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("riprende in mano 17 VF.", ("riprende", "in", "mano", "17 VF.")),
        ("Pesanti: −1 VF, 10 fl", ("Pesanti:", "−1 VF,", "10 fl")),
        ("draw 2 cards", ("draw", "2", "cards")),
        ("  rounds 10 11  ", ("rounds", "10", "11")),
    ],
)
def test_a_number_keeps_its_unit_on_its_line(words, lines):
    pygame.font.init()
    assert wrap(words, "plain", 24, 1) == lines
