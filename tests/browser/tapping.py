"""Simple players, who read only what their phones are sent and answer by taps."""

import re
import time
from itertools import cycle

from tests.support.phones import PATIENCE, records_in

MOST_TAPS = 2000


def enabled(phone):
    return {name: option for name, option in phone.options().items() if "refusal" not in option}


def picked(phone):
    return {name for name, option in phone.options().items() if option.get("picked")}


def hand_of(phone):
    hands = (one["cards"] for one in records_in(phone.screen) if (one.get("type"), one.get("id")) == ("cards", "hand"))
    return [card["id"] for card in next(hands, ())]


def duel_choice(phone):
    options = enabled(phone)
    return next(name for name in ("confirm", "auto", "refuse", *options) if name in options)


def galaxy_choice(phone):
    """Place the cheapest card whenever one can be placed, which ends a match soonest."""
    options = enabled(phone)
    if "confirm" in options:
        return "confirm"
    cards = [one for one in options.values() if one.get("group") and not one.get("picked")]
    if actions := {one["subject"]: one["id"] for one in cards if one["group"] == "action"}:
        return actions[
            "explore-plus-1-1" if len(hand_of(phone)) < 3 else ("develop", "settle")[len(hand_of(phone)) % 2]
        ]
    if cards:
        return min(cards, key=lambda one: re.findall(r"\d+", one.get("consequence", "")))["id"]
    buttons = [one for one in phone.screen["buttons"] if one["id"] in options]
    return max(buttons, key=lambda one: one.get("main", False))["id"]


def take_turns(players, choose, until, meanwhile=lambda: None):
    """Let each phone that is asked tap once, round and round, until the condition holds."""
    deadline, taps = time.monotonic() + PATIENCE, 0
    while taps < MOST_TAPS:
        meanwhile()
        if not any(phone.screen["asked"] for phone in players):
            players[0].page.wait_for_timeout(60)
        for phone in players:
            if until():
                return
            if phone.screen["asked"] and phone.wait_for(bool)["asked"]:
                phone.tap(choose(phone))
                deadline, taps = time.monotonic() + PATIENCE, taps + 1
        assert time.monotonic() < deadline, f"Nobody is asked: {[phone.screen['question'] for phone in players]}"
    raise AssertionError(f"The match goes nowhere: {[phone.screen['question'] for phone in players]}")


def is_over(phone):
    return bool({"match:result", "rematch"} & phone.options().keys())


def see_result(phone):
    """The result comes by itself once the television has had time to tell it."""
    phone.wait_for(lambda _: "rematch" in phone.options())


def seat_at_new_table(phones, url, game, *names):
    """The first name opens the table. Each phone speaks English or Italian, in turn."""
    players = []
    for name, language in zip(names, cycle(("en", "it"))):
        players.append(phone := phones.open(url, name, language))
        if len(players) == 1:
            phone.tap(f"game:{game}")
        phone.wait_for(lambda screen: "badge" in screen)
    return players
