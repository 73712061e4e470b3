"""How a campaign ended, in a heading and a line."""

from collections.abc import Callable

from tavolata.core.types import Result
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.modules.solo import capitals_stand
from tavolata_client.base.translations import listed, t
from tavolata_client.games.medioevo.campaign.solo_goal import capital_text, is_solo
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.verdict import who_wins


def verdict_of(view: Board, result: Result, name: Callable[[int], str]) -> tuple[str, str]:
    winners, rounds = result.winners, t("medioevo.rounds", count=view.round)
    if not winners:
        return t("medioevo.finale.nobody"), _defeat(view, result, rounds) if is_solo(view) else ""
    allies = len(winners) > 1 and all(queries.same_side(view, seat, winners[0]) for seat in winners)
    heading, po = who_wins([name(seat) for seat in winners], allies=allies), result.scores[winners[0]]
    if is_solo(view):
        level = t(f"medioevo.difficulty.{view.options.difficulty}")
        won = t("medioevo.solo.won", po=po, target=view.options.target, rounds=rounds, level=level)
        return heading, f"{won} {capital_text(view)}"
    realms = listed([wording.realm_name(view, seat) for seat in winners])
    verdict = t("medioevo.finale.verdict", realms=realms, po=wording.number(po), rounds=rounds)
    if any(result.scores[seat] == po and seat not in winners for seat in queries.survivors(view)):
        verdict += " " + t("medioevo.finale.tie_break")
    return heading, verdict


def _defeat(view: Board, result: Result, rounds: str) -> str:
    score = t("medioevo.solo.lost", po=wording.number(result.scores[0]), target=view.options.target, rounds=rounds)
    if not queries.survivors(view):
        return f"{t('medioevo.ended.overrun')} {score}"
    return score if capitals_stand(view) else f"{capital_text(view)} {score}"
