"""A party, and a table that invites phones."""

import pygame

from tavolata_client.features.lobby.screen import Lobby
from tavolata_client.features.party.reception import GREETING_SECONDS
from tests.driver.party import party_in
from tests.driver.tour import NAMES, Tour


def show_invited_from_a_lobby(tour: Tour) -> None:
    tour.enter("medioevo")
    tour.reach(Lobby)
    tour.stop("phones-not-invited")
    tour.click("phones")
    with party_in(tour) as party:
        tour.stop("phones-invited")
        for name in NAMES[1:6]:
            party.phone(name)
        tour.wait(3 * GREETING_SECONDS)
        tour.stop("phones-here")
        tour.key(pygame.K_ESCAPE)
        tour.stop("phones-in-the-lobby")


def show_party(tour: Tour) -> None:
    tour.enter("party")
    with party_in(tour):
        tour.stop("party-empty")
