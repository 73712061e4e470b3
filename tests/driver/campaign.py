"""Gives an answer in a campaign by working the map, the side panel and the panels that open over them."""

from collections.abc import Callable

import pygame

from tavolata import Bot
from tavolata.medioevo.armies import Army
from tavolata.medioevo.campaign import answers as say
from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.numbers import PIECES
from tavolata_client.games.medioevo.campaign.map.map_view import MapSpot
from tavolata_client.games.medioevo.campaign.modes.combat import CombatMode
from tavolata_client.games.medioevo.campaign.modes.comeback import ReturnMode
from tavolata_client.games.medioevo.campaign.modes.force import Force
from tavolata_client.games.medioevo.campaign.table import CampaignTable
from tests.driver.campaign_council import hold_council
from tests.driver.campaign_panels import answer_in_panel
from tests.driver.duel import command, turn
from tests.driver.input_driver import InputDriver


class Campaigner:
    def __init__(self, hands: InputDriver) -> None:
        self.hands = hands
        hands.until(lambda: isinstance(hands.app.screens[0], CampaignTable))
        table = hands.app.screens[0]
        assert isinstance(table, CampaignTable)
        self.table = table

    def wait(self) -> bool:
        """Until something is asked, skipping battles as a player would. False once the campaign is over."""

        def ready() -> bool:
            table = self.table
            if table.battles.stage and not table.playback.idle and not table.battles.post:
                self.hands.key(pygame.K_SPACE)
            return table.playback.idle and bool(table.decision or table.ceremony)

        self.hands.until(ready)
        self.hands.frames(1)
        return self.table.ceremony is None

    def play(self, bot: Bot, on_decision: Callable[[CampaignTable], None] = lambda table: None) -> list[object]:
        answers: list[object] = []
        while self.wait():
            on_decision(self.table)
            answers.append(bot.choose(self.table.view, self.table.decision))
            self.give(answers[-1])
        return answers

    def give(self, answer: object) -> None:
        hands, decision = self.hands, self.table.decision
        match answer:
            case say.SetupDraft() | say.CouncilDraft():
                hold_council(hands, answer, self.pick)
            case say.TradeDraft():
                if hands.sees("auto"):
                    hands.click("auto")
                hands.click("confirm")
            case say.SetStanding(standing):
                # A bot's thresholds are finer than the panel's steps. The Decision stays open.
                self.table.standing.change_to(standing)
                hands.frames(2)
                return
            case say.Return():
                self._return(answer)
            case _ if isinstance(answer, say.Order):
                self._order(answer)
            case _ if isinstance(decision, ask.CommandBattle):
                command(hands, answer, hands.click)
            case _:
                answer_in_panel(hands, decision, answer)
        if self.table.decision and self.table.decision.id == decision.id:
            raise AssertionError(f"{answer} was not taken for {decision}: {hands.words()}")

    def pick(self, place: str) -> None:
        self.hands.until(lambda: not self.table.map.camera.gliding)
        if not self.table.map.camera.viewport.inflate(-60, -60).collidepoint(self.table.map.at(place)):
            self.hands.click(("tool", "whole_map"))
        self.hands.until(lambda: not self.table.map.camera.gliding)
        self.hands.frames(1)
        self.hands.click(MapSpot(place))

    def select(self, station: str) -> None:
        table = self.table
        galley = table.view.galleys.get(station)
        while table.map.selected or getattr(table.mode, "force", None):
            self.hands.key(pygame.K_ESCAPE)
        self.pick(galley.at if galley else station)
        while galley and isinstance(table.mode, CombatMode) and table.mode.origin != station:
            turn(self.hands, "galley", 1)

    def _return(self, answer: say.Return) -> None:
        hands, mode = self.hands, self.table.mode
        assert isinstance(mode, ReturnMode)
        if not answer.territories:
            hands.click("stay_out")
            hands.click("for_good")
            return
        # A land is refused until one next to it has been taken.
        for place in answer.territories * len(answer.territories):
            if place not in mode.chooser.picks.territories:
                self.pick(place)
        taken = mode.chooser.picks.territories
        turn(hands, "capital", taken.index(str(answer.capital)) - taken.index(str(mode.chooser.picks.capital)))
        hands.click("confirm")

    def _order(self, order: say.Order) -> None:
        hands, view = self.hands, self.table.view
        match order:
            case say.March():
                self.select(order.origin)
                self.pick(view.galleys[order.to].at if order.to in view.galleys else order.to)
                self._choose_force(order)
                hands.click("confirm")
            case say.Attack() | say.Besiege():
                self.select(view.captains[order.captain].at)
                self.pick(order.target)
                if isinstance(order, say.Attack):
                    self._choose_force(order)
                hands.click("confirm" if isinstance(order, say.Attack) else "besiege")
            case say.Sail():
                self.select(order.galleys[0])
                self.pick(order.to)
            case say.SeaAttack():
                self.select(order.sea)
                hands.click(("sea_attack", order.rival))
            case say.TakeRelic() | say.Enshrine():
                self.select(view.captains[order.captain].at)
                hands.click("take_relic" if isinstance(order, say.TakeRelic) else "enshrine")
            case say.PlayCard():
                hands.click(("tool", "cards"))
                hands.click(("card", view.me.hand.index(order.card)))
            case _:
                while getattr(self.table.mode, "force", None):
                    hands.key(pygame.K_ESCAPE)
                hands.click("undo" if isinstance(order, say.Undo) else "end")
                if hands.sees("leave_it"):
                    hands.click("leave_it")
        if getattr(order, "betray", False) and hands.sees("betray"):
            hands.click("betray")

    def _choose_force(self, order: say.March | say.Attack) -> None:
        hands, mode = self.hands, self.table.mode
        assert isinstance(mode, CombatMode) and mode.force
        force = mode.force
        turn(hands, "engines", order.engines.size - force.order.engines.size)
        if isinstance(order, say.March) and isinstance(force.order, say.March):
            for captain in set(order.captains) ^ set(force.order.captains):
                hands.click(captain)
        if isinstance(order, say.Attack):
            while getattr(force.order, "captain", None) != order.captain:
                turn(hands, "leader", 1)
            for card in order.cards:
                hands.click(card)
        if order.pieces is not None:
            self._choose_pieces(force, order.pieces)
        elif force.order.pieces is not None:
            held = queries.station(self.table.view, force.origin).army
            self._choose_pieces(force, queries.troops_of(self.table.view).most_of(held, order.vf))
        else:
            turn(hands, "force", order.vf - force.order.vf)
        if isinstance(order, say.RoyalMarch) != isinstance(force.order, say.RoyalMarch):
            hands.click("royal")
        if isinstance(order, say.RoyalMarch):
            turn(hands, "caravans", len(order.caravans))

    def _choose_pieces(self, force: Force, army: Army) -> None:
        """Fewer first, to make room aboard; and fewer again, since an attack never gives up its last piece."""
        for bound in (min, max, min):
            for piece in PIECES:
                steps = bound(0, (army - (force.order.pieces or Army())).count(piece))
                turn(self.hands, ("piece", piece) if self.hands.sees(("piece", piece)) else "force", steps)
