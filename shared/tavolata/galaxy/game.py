"""Galaxy's entry in the registry."""

from tavolata.core.game import Game
from tavolata.galaxy import rules, secrets
from tavolata.galaxy.bots.normal_bot import NormalBot
from tavolata.galaxy.bots.random_bot import RandomBot
from tavolata.galaxy.decisions import GalaxyAnswer, GalaxyDecision
from tavolata.galaxy.events import GalaxyEvent
from tavolata.galaxy.state import Options, State
from tavolata.galaxy.view import View, view_of

GALAXY = Game(
    id="galaxy",
    players=range(2, 5),
    options_type=Options,
    state_type=State,
    view_type=View,
    decision_type=GalaxyDecision,
    answer_type=GalaxyAnswer,
    event_type=GalaxyEvent,
    check_options=rules.check_options,
    start=rules.start,
    apply=rules.apply,
    view=view_of,
    redeal=secrets.redeal,
    census=secrets.census,
    bots={"random": RandomBot, "normal": NormalBot},
)
