"""The duel's entry in the registry."""

from tavolata.core.game import Game
from tavolata.medioevo.duel import rules, secrets
from tavolata.medioevo.duel.bots import EasyBot, HardBot, NormalBot, RandomBot
from tavolata.medioevo.duel.decisions import DuelAnswer, DuelDecision
from tavolata.medioevo.duel.events import DuelEvent
from tavolata.medioevo.duel.review import review
from tavolata.medioevo.duel.state import Options, State
from tavolata.medioevo.duel.view import View, view_of

DUEL = Game(
    id="duel",
    players=range(2, 3),
    options_type=Options,
    state_type=State,
    view_type=View,
    decision_type=DuelDecision,
    answer_type=DuelAnswer,
    event_type=DuelEvent,
    check_options=rules.check_options,
    start=rules.start,
    apply=rules.apply,
    view=view_of,
    redeal=secrets.redeal,
    census=secrets.census,
    review=review,
    bots={"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot},
)
