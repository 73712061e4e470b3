"""Whole bot campaigns with the modules on, replayed through the bookkeeper, the log and the animator."""

import random
from functools import cache
from typing import get_args

import pytest

from tavolata import make_bot, new_match
from tavolata.medioevo.campaign import module_events as mod
from tavolata.medioevo.campaign.answers import Draft
from tavolata.medioevo.campaign.apply_events import EventApplier
from tavolata_client.games.medioevo.campaign.animation.animator import CampaignAnimator
from tavolata_client.games.medioevo.campaign.map.map_view import MapView
from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.particles import Particles
from tests.support.bookkeeping import assert_told, kept, tracked

RIVALS, SOLO = (1, 2, 3, 4, 5, 6, 7, 9, 10), tuple(range(1, 11))
GAMES = [(4, RIVALS, 1), (2, SOLO, 2)]


@cache
def played(players, modules, seed, level="normal"):
    match, bot = (
        new_match("medioevo", players, seed, {"modules": modules, "rounds": 5}),
        make_bot("medioevo", level, seed),
    )
    answers = []
    while not match.over:
        seat, decision = next(iter(match.pending().items()))
        answers.append((seat, bot.choose(match.view(seat), decision)))
        match.apply(*answers[-1])
    return match, answers


@cache
def updates(game, seat):
    """Each step's events, between the view before them and the view that comes with them."""
    match, answers = played(*game)
    views = [match.view_at(step, seat) for step in range(match.step + 1)]
    for view, (who, answer) in zip(views, answers, strict=False):
        if who == seat and isinstance(answer, Draft):
            # As the table does with a draft that it has sent.
            view.me.draft = answer
    return [(views[step - 1], match.events_at(step, seat), views[step]) for step in range(1, len(views))]


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("game", GAMES)
def test_the_events_of_a_whole_campaign_bring_the_picture_to_each_next_view(game, seat):
    for before, events, after in updates(game, seat):
        assert tracked(kept(before, events)) == tracked(after), events


@pytest.mark.parametrize("game", GAMES)
def test_missed_events_and_views_never_put_a_negative_army_on_the_map(game):
    chance, books, view = random.Random(1), EventApplier(), updates(game, 0)[0][0]
    for _, events, after in updates(game, 0):
        for event in events:
            view = books.after(view, event) if chance.random() < 0.7 else view
        assert all(land.army.vf == sum_of_pieces(land.army) for land in view.lands.values())
        if chance.random() < 0.03:
            view = after
            books.forget()


def sum_of_pieces(army):
    """A negative count lists no pieces, so it shows as a difference."""
    return army.of(army.pieces()).vf


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_campaign_is_acted_out_and_every_module_event_told_in_each_language(open_app, game):
    app, canvas, first = open_app().app, Canvas.staged((640, 360)), updates(game, 0)[0][0]
    animator, drawn = CampaignAnimator(first, MapView(first, print), app.window.audio, Particles()), set()
    for _, events, after in updates(game, 0):
        for event in events:
            if isinstance(event, mod.ModuleEvent):
                assert_told(event, animator.view)
            seconds = animator.play(event, "A caption") or event.duration
            animator.update(seconds / 2)
            if type(event) not in drawn:
                animator.draw(canvas)
                animator.draw_announcements(canvas)
            drawn.add(type(event))
            animator.update(seconds / 2)
        animator.show(after)
    assert len(drawn & set(get_args(mod.ModuleEvent))) >= 5
