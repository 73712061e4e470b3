import pygame
import pytest

from tavolata.medioevo.atlas import REALMS
from tavolata_client.games.medioevo.palette import LIVERIES
from tavolata_client.platform import images, theme
from tavolata_client.prompts.galaxy.palette import GOODS
from tools.checks.accessibility.colours import Apart, checks
from tools.checks.accessibility.vision import DEFICIENCIES, VISIONS, distance, simulate


@pytest.mark.parametrize("name", checks())
def test_colours_are_told_apart_and_text_is_read_under_every_kind_of_vision(name):
    check = checks()[name]
    worst = min(check.worst(vision) for vision in VISIONS)
    assert worst.figure >= check.least, worst.pair


def test_a_red_and_a_green_that_deuteranopes_confuse_are_caught():
    pair = Apart({"red": (200, 70, 60), "green": (100, 140, 50)})
    assert pair.worst("deutan").figure < pair.least < 40 < pair.worst("usual").figure


def test_a_simulated_picture_keeps_greys_and_loses_what_the_palette_loses():
    picture = pygame.Surface((3, 1))
    colors = [(128, 128, 128), (200, 70, 60), (100, 140, 50)]
    for x, color in enumerate(colors):
        picture.set_at((x, 0), color)
    for deficiency in DEFICIENCIES:
        grey, *seen = (tuple(simulate(picture, deficiency).get_at((x, 0))) for x in range(3))
        assert grey[:3] == colors[0]
        assert distance(*seen, "usual") == pytest.approx(distance(*colors[1:], deficiency), abs=0.5)


@pytest.mark.parametrize("icons", [theme.SEAT_EMBLEMS, GOODS], ids=["seats", "goods"])
def test_each_colour_has_an_outline_of_its_own(icons):
    outlines = [pygame.mask.from_surface(images.icon(name, 48)) for name in icons]
    for index, one in enumerate(outlines):
        for other in outlines[:index]:
            shared = one.overlap_area(other, (0, 0))
            assert shared / (one.count() + other.count() - shared) < 0.8


def test_each_realms_shield_is_in_its_colour():
    for realm in REALMS:
        shield = images.icon(LIVERIES[realm].arms, 64)
        assert pygame.mask.from_threshold(shield, LIVERIES[realm].main, (2, 2, 2, 255)).count() > 200, realm
