import pygame
import pytest

from tavolata import make_bot
from tavolata.medioevo.campaign import answers as say
from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign import queries
from tavolata_client.games.medioevo.campaign.table import CampaignTable
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan
from tests.driver.campaign import Campaigner
from tests.support.sofa import make_move, next_move


class Sampler:
    """Plays as `normal` does, but keeps its florins for trade, goes to sea, marches, and offers everyone a pact."""

    def __init__(self):
        self.bot, self.done = make_bot("medioevo", "normal", seed=1), set()

    def choose(self, view, decision):
        if isinstance(decision, ask.Negotiate):
            return say.Envoys(
                tuple(say.Proposal(rival, ("trade",), min(60, view.me.florins // 8)) for rival in decision.rivals)
            )
        if isinstance(decision, ask.PlanCouncil):
            return say.CouncilDraft(purchases=(say.Purchase("drill"),) if view.round == 1 else ())
        for order in self.errands(view) if isinstance(decision, ask.TakeTurn) else ():
            if type(order) not in self.done and not queries.why_not(view, order):
                self.done.add(type(order))
                return order
        return self.bot.choose(view, decision)

    def errands(self, view):
        for galley in queries.galleys_of(view, view.mine):
            yield from (say.Sail((galley,), sea) for sea in queries.sail_destinations(view, [galley]))
        for land in queries.lands_of(view, view.mine):
            if view.lands[land].army.vf > 1:
                yield from (say.March(land, to, 1) for to in queries.march_destinations(view, land) if to in view.lands)


def test_a_short_campaign_is_played_by_input_events_with_every_kind_of_deed_in_it(open_app):
    hands = open_app((960, 540))
    plan = VisitPlan(["Ada"], "medioevo", {"realms": ["castile", "rus", "mamluks"], "rounds": 4}, bots=2)
    hands.app.begin_visit(Visit(plan, LocalServer.start(lan=False, pace=0, seed=1)))
    hands.until(lambda: hands.sees(("vacate", 2)))
    hands.hover(("option", "rounds"))
    hands.key(pygame.K_LEFT)
    hands.until(lambda: hands.app.visit.at.table.options["rounds"] == 3)
    hands.click("start")
    player, seen = Campaigner(hands), []
    act_out = player.table.play
    player.table.play = lambda event: seen.append(event) or act_out(event)

    player.play(Sampler())

    mine = {type(event) for event in seen if getattr(event, "seat", None) == 0}
    assert {ev.Recruited, ev.Bought, ev.Marched, ev.Sailed, ev.Traded} <= mine
    assert any(isinstance(event, ev.BattleClosed) and event.clash.seats[0] == 0 for event in seen)
    assert any(isinstance(event, ev.PactMade) and 0 in event.pact.seats for event in seen)
    assert player.table.view.round == 3
    hands.until(
        lambda: player.table.name(player.table.view.result.winners[0]) in hands.words() and hands.sees("rematch")
    )


def test_two_people_at_one_screen_plan_behind_a_curtain_and_take_whole_turns_in_the_open(open_app):
    hands = open_app((640, 360))
    plan = VisitPlan(["Ada", "Bruno"], "medioevo", {"realms": ["castile", "rus"], "rounds": 2}, bots=8, start=True)
    hands.app.begin_visit(Visit(plan, LocalServer.start(lan=False, pace=0, seed=1)))
    bot, marched, overlapped = make_bot("medioevo", "random", seed=1), set(), False

    while len(marched) < 2:
        screen = next_move(hands)
        if not (isinstance(screen, CampaignTable) and isinstance(screen.decision, ask.TakeTurn)):
            assert not (isinstance(screen, CampaignTable) and screen.common and screen.view.phase != "combat")
            make_move(hands, screen, bot)
            continue
        player, view = Campaigner(hands), screen.view
        overlapped |= 1 - view.seat in view.waiting
        player.give(next(order for order in Sampler().errands(view) if not queries.why_not(view, order)))
        assert next_move(hands) is screen and screen.common and screen.seat == view.seat
        marched.add(view.seat)
        player.give(say.EndTurn())
    assert overlapped


@pytest.mark.parametrize(("modules", "bots"), [([1, 2, 3, 4, 5, 6, 7, 9, 10], 1), ([8], 0)], ids=["modules", "solo"])
def test_a_campaign_with_modules_is_played_to_its_end_by_input_events(open_app, modules, bots):
    hands = open_app((640, 360))
    hands.app.window.settings.reduced_motion = hands.app.window.settings.quick_battles = True
    options = {"realms": ["castile"], "rounds": 2, "modules": modules}
    plan = VisitPlan(["Ada"], "medioevo", options, bots=bots, start=True)
    hands.app.begin_visit(Visit(plan, LocalServer.start(lan=False, pace=0, seed=1)))
    player = Campaigner(hands)

    answers = player.play(make_bot("medioevo", "normal", seed=1))

    view = player.table.view
    assert (list(view.options.modules), view.round) == (modules, 2)
    assert any(isinstance(answer, say.Attack) for answer in answers)
    assert view.players[0].deeds["conquest"] > 0
    hands.until(lambda: hands.sees("rematch"))
