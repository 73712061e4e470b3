"""Galaxy's table: each Decision late in a match of four, the two-player game, and what opens over the table."""

import pygame

from tavolata import Decision
from tavolata.galaxy import decisions as ask
from tavolata_client.games.galaxy.highlights import highlights_of
from tavolata_client.games.galaxy.table import GalaxyTable
from tavolata_client.session.visit import VisitPlan
from tavolata_client.table.hint_card import HintCard
from tests.driver.positions import finished, moment
from tests.driver.tour import NAMES, Tour
from tools.screenshots.frozen import frozen


def _ask(tour: Tour, kind: type[Decision]) -> None:
    name = f"galaxy-{kind.__name__.lower()}"
    table = tour.open(*frozen(name))
    tour.stop(name)
    if marks := highlights_of(table.prompts.prompt, table.seat, table.press):
        tour.hover(next(reversed(marks)))
        tour.stop(f"{name}-focus")


def show_actions(tour: Tour) -> None:
    _ask(tour, ask.ChooseActions)
    tour.key(pygame.K_l)
    tour.stop("galaxy-log")
    tour.key(pygame.K_ESCAPE)
    tour.key(pygame.K_h)
    tour.stop("galaxy-summary")


def show_cards(tour: Tour) -> None:
    for kind in (ask.Discard, ask.Keep, ask.Pay):
        _ask(tour, kind)


def show_placing(tour: Tour) -> None:
    _ask(tour, ask.Place)
    tour.key(pygame.K_i)
    card = tour.reach(HintCard)
    tour.unseen_until(lambda: card.answer)
    tour.stop("galaxy-hint")


def show_goods(tour: Tour) -> None:
    for kind in (ask.Sell, ask.Consume, ask.Refill):
        _ask(tour, kind)


def show_other_tables(tour: Tour) -> None:
    tour.open(*moment(finished("galaxy", 2, advanced=True), ask.ChooseActions))
    tour.stop("galaxy-advanced")
    player = tour.guest(VisitPlan([NAMES[0]], table=tour.lay(*moment(finished("galaxy", 3), ask.Place))))
    tour.visit(VisitPlan([NAMES[1]], table=player.plan.table))
    tour.reach(GalaxyTable)
    tour.stop("galaxy-spectator")
