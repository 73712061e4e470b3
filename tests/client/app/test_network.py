import sys
from contextlib import closing

import pygame
import pytest

from tavolata.protocol.addresses import LOOPBACK, Address, fingerprint
from tavolata.protocol.messages import Greeting, Ping
from tavolata_client.features.television.screen import Television
from tavolata_client.session import link, local_server
from tavolata_client.session.finder import Finder, Found
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.screen import TableScreen
from tests.driver.local_test_server import LocalTestServer
from tests.support.servers import Player, free_port, wait_for


def test_the_host_opens_and_locks_a_running_match_from_the_menu(open_app, tmp_path, monkeypatch):
    port = free_port()
    monkeypatch.setattr(local_server, "DEFAULT_PORT", port)
    hands = open_app()
    visit = Visit(VisitPlan(["Ada"], "duel", bots=1, start=True), LocalServer.start(lan=False, pace=0))
    hands.app.begin_visit(visit)
    hands.until(lambda: isinstance(hands.app.screens.top, TableScreen))
    hands.until(lambda: hands.sees("hosting") or hands.key(pygame.K_ESCAPE))
    hands.press("hosting")
    hands.click("password")
    hands.type("Città 1265")
    hands.click("apply")
    hands.until(lambda: "Locked" in hands.words())
    assert fingerprint(visit.link.greeting.key) in hands.words()
    assert f"{LOOPBACK}:{port}" in hands.words()
    assert visit.hosting and visit.online
    with Player(Address(LOOPBACK, port), tmp_path / "stranger") as stranger:
        assert wait_for(lambda: stranger.link.failure, stranger).code == "wrong_password"
        assert stranger.link.greeting.password
    with Player(Address(LOOPBACK, port), tmp_path / "friend", "Città 1265") as friend:
        friend.do(Ping())


def test_every_server_found_can_be_reached_and_another_version_is_marked(open_app, monkeypatch):
    found = [Found(Address(LOOPBACK, port), Greeting("den\0", [port], "k" * 40, port, 9)) for port in range(1, 9)]
    monkeypatch.setattr(Finder, "poll", lambda _: found)
    hands = open_app()
    hands.click("join")
    hands.press("page")
    assert hands.sees(("server", found[-1].address))
    assert hands.words().count("Another version") == 2
    hands.key(pygame.K_RETURN)
    assert hands.words().count("Another version") == 5


def test_a_television_that_serves_can_lock_its_server(open_app, monkeypatch):
    monkeypatch.setattr(local_server, "DEFAULT_PORT", free_port())
    hands = open_app()
    visit = Visit(VisitPlan(["Ada"], television=True), LocalServer.start(lan=True), hosting=True)
    hands.app.begin_visit(visit)
    hands.until(lambda: isinstance(hands.app.screens.top, Television))
    hands.key(pygame.K_ESCAPE)
    hands.press("hosting")
    hands.until(lambda: LOOPBACK in hands.words())
    hands.type("sesame")
    hands.key(pygame.K_RETURN)
    hands.until(lambda: "Locked" in hands.words())
    assert visit.local.password == "sesame"


@pytest.mark.parametrize(("system", "advice"), [("win32", "public networks"), ("darwin", "Local Network")])
def test_the_hosts_firewall_advice_suits_the_system(open_app, monkeypatch, system, advice):
    monkeypatch.setattr(local_server, "DEFAULT_PORT", free_port())
    hands = open_app()
    hands.app.begin_visit(Visit(VisitPlan(["Ada"], television=True), LocalServer.start(lan=True), hosting=True))
    hands.until(lambda: isinstance(hands.app.screens.top, Television))
    hands.key(pygame.K_ESCAPE)
    hands.press("hosting")
    hands.until(lambda: LOOPBACK in hands.words())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        hands.key(pygame.K_TAB)
        words = hands.words()
    assert advice in " ".join(words.split())


def test_a_long_reconnection_says_what_to_do(open_app, monkeypatch, tmp_path):
    hands = open_app()
    with closing(LocalTestServer(tmp_path / "neighbour")) as house:
        hands.app.begin_visit(visit := Visit(VisitPlan(["Ada"], "duel"), house.address))
        hands.until(lambda: visit.at and visit.at.yours)
    hands.until(lambda: "Reconnecting" in hands.words())
    assert "its new address" not in " ".join(hands.words().split())
    monkeypatch.setattr(link, "ADVICE_AFTER_SECONDS", 0, raising=False)
    hands.until(lambda: "its new address" in " ".join(hands.words().split()))
