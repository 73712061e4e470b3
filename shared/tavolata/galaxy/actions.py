"""The action cards, and the phases and bonuses they bring."""

from functools import lru_cache
from typing import Literal

Action = Literal["explore-plus-5", "explore-plus-1-1", "develop", "settle", "consume-trade", "consume-x2", "produce"]
Phase = Literal[
    "setup",
    "choose",
    "explore",
    "develop",
    "develop-2",
    "settle",
    "settle-2",
    "consume",
    "produce",
    "hand-limit",
    "over",
]

PHASE_OF: dict[Action, Phase] = {
    "explore-plus-5": "explore",
    "explore-plus-1-1": "explore",
    "develop": "develop",
    "settle": "settle",
    "consume-trade": "consume",
    "consume-x2": "consume",
    "produce": "produce",
}
ACTIONS: tuple[Action, ...] = tuple(PHASE_OF)
ADVANCED_ACTIONS: tuple[Action, ...] = tuple(sorted((*ACTIONS, "develop", "settle"), key=ACTIONS.index))
PLAY_ORDER: tuple[Phase, ...] = ("explore", "develop", "develop-2", "settle", "settle-2", "consume", "produce")


@lru_cache(maxsize=128)
def phases_chosen(actions: tuple[Action, ...]) -> frozenset[Phase]:
    """The phases in which the player of these action cards has a bonus."""
    phases = {PHASE_OF[action] for action in actions}
    if actions.count("develop") > 1:
        phases.add("develop-2")
    if actions.count("settle") > 1:
        phases.add("settle-2")
    return frozenset(phases)


@lru_cache(maxsize=4096)
def phases_played(everyones_actions: tuple[tuple[Action, ...], ...]) -> tuple[Phase, ...]:
    chosen = set[Phase]().union(*map(phases_chosen, everyones_actions))
    return tuple(phase for phase in PLAY_ORDER if phase in chosen)
