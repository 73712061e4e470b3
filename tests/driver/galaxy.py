"""Gives an answer at the Galaxy table by pressing the cards, goods and buttons that make it."""

from collections.abc import Callable, Hashable, Iterator

from tavolata import Bot
from tavolata.galaxy import decisions as ask
from tavolata_client.games.galaxy.table import GalaxyTable
from tavolata_client.prompts.galaxy.spots import Spot, spots
from tests.driver.input_driver import InputDriver


def presses(seat: int, decision: ask.GalaxyDecision, answer: object) -> Iterator[Hashable]:
    match decision, answer:
        case _, ask.Actions(actions):
            yield from (*spots("action", seat, actions), "confirm")
        case _, ask.Cards(cards):
            yield from (*spots("tray" if isinstance(decision, ask.Keep) else "hand", seat, cards), "confirm")
        case _, ask.Placement(card):
            yield from (Spot("hand", seat, card), "confirm") if card else ("pass",)
        case _, ask.Payment(how, cards):
            yield from (*spots("hand", seat, cards), "confirm" if cards else how)
        case _, ask.World(world):
            yield Spot("good" if isinstance(decision, ask.Sell) else "tableau", seat, world)
        case ask.Consume(), ask.Use() as use:
            yield from _use(seat, decision, use)
        case _, ask.Stop():
            yield "stop"


def _use(seat: int, decision: ask.Consume, use: ask.Use) -> Iterator[Hashable]:
    on_the_card = [usable for usable in decision.powers if usable.card == use.card]
    usable = next(usable for usable in on_the_card if usable.power == use.power)
    if len(on_the_card) < len(decision.powers):
        yield Spot("tableau", seat, use.card)
    if len(on_the_card) > 1:
        yield use.power
    if use.guess:
        yield f"guess-{use.guess}"
    elif usable.discards:
        yield from (*spots("hand", seat, use.cards), "confirm")
    elif not usable.leaves_no_choice:
        yield from (Spot("good", seat, world) for world in use.goods)


def picked(table: GalaxyTable) -> list[str]:
    """Name the cards that are picked in the table's prompt."""
    assert table.prompts.prompt
    return [option.subject for option in table.prompts.prompt.options if option.picked]


def play_match(
    hands: InputDriver,
    bot: Bot,
    press: Callable[[Hashable], None],
    on_decision: Callable[[GalaxyTable], None] = lambda table: None,
) -> list[object]:
    """Play what `bot` would until the final score, and return the answers given."""
    answers: list[object] = []

    def my_move() -> bool:
        table = hands.app.screens.top
        if not isinstance(table, GalaxyTable) or not table.playback.idle:
            return False
        # Lower seats go first, so that a seeded match deals the same cards every time.
        return bool(table.final_score or (table.prompts.prompt and min(table.view.waiting) == table.seat))

    while True:
        hands.until(my_move)
        table = hands.app.screens.top
        assert isinstance(table, GalaxyTable) and table.seat is not None
        if table.final_score:
            return answers
        on_decision(table)
        decision = table.decision
        answers.append(bot.choose(table.view, decision))
        for target in presses(table.seat, decision, answers[-1]):
            press(target)
        if table.decision and table.decision.id == decision.id:
            raise AssertionError(f"{answers[-1]} was not taken for {decision}: {hands.words()}")
