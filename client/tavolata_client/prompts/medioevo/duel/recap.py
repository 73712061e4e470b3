"""A recap tells what a seat did in a duel, for a player who was away from it."""

from collections.abc import Callable, Sequence

from tavolata.medioevo.duel import events as ev
from tavolata.medioevo.duel.view import View
from tavolata_client.base.translations import t
from tavolata_client.prompts.medioevo.battle.hints import pieces_text
from tavolata_client.prompts.medioevo.battle.narration import ending, verdict
from tavolata_client.prompts.medioevo.battle.recap import battle_deed

_MOST_BLOWS = 3


def recap_lines(events: Sequence[ev.DuelEvent], view: View, seat: int, name: Callable[[int], str]) -> list[str]:
    """A bout that is over is told by its army and its result, and the one in hand by its latest blows."""
    told: list[str] = []
    blows: list[str] = []
    for event in events:
        match event:
            case ev.Mustered() if event.seat == seat:
                pieces = pieces_text(event.levy.army.pieces()) if event.levy else ""
                key = "recap.raised" if pieces else "duel.mustered"
                told.append(t(key, name=name(seat), pieces=pieces))
            case ev.BoutEnded(bout=bout):
                names, blows = [name(one) for one in bout.terms.seats], []
                result = f"{verdict(bout.outcome, names)} {ending(bout.outcome, names)}"
                told.append(t("recap.bout", bout=bout.terms.bout, result=result))
            case _:
                seats = view.terms.seats
                blows += filter(None, [battle_deed(event, seats.index(seat), [name(one) for one in seats])])
    return told + blows[-_MOST_BLOWS:]
