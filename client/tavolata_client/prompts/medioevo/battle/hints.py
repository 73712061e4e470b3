"""A hint tells a bot's answer in mid-battle, in words and as the options that give it."""

from collections import Counter
from collections.abc import Iterable

from tavolata.medioevo.battle import decisions as ask
from tavolata_client.base.translations import listed, t
from tavolata_client.prompts.hint import Hint


def battle_hint(decision: ask.BattleDecision, answer: ask.BattleAnswer) -> Hint:
    match answer:
        case ask.Orders():
            return _orders(answer, opening=isinstance(decision, ask.GiveOrders) and decision.opening)
        case ask.Reply(accept):
            reply = "accept" if accept else "refuse"
            return Hint([t(f"command.{reply}")], ringed=[reply])
        case ask.Casualties(pieces):
            return Hint([t("hint.battle.damage", pieces=pieces_text(pieces))], ringed=pieces)
        case ask.Scuttle(ship):
            return Hint([t(f"command.lose.{ship}")], ringed=[ship])


def pieces_text(pieces: Iterable[str]) -> str:
    return listed([f"{t(f'battle.piece.{piece}')} ×{count}" for piece, count in Counter(pieces).items()])


def _orders(orders: ask.Orders, *, opening: bool) -> Hint:
    lines = [t("hint.battle.sacrifice", count=orders.sacrifice)] if orders.sacrifice else []
    lines.append(t(f"command.{orders.flight or ('stand' if opening else 'roll')}"))
    if orders.offer:
        lines = [t(f"command.{orders.offer}"), t("hint.battle.if_refused", orders="; ".join(lines))]
    return Hint(lines, ringed=[orders.offer or orders.flight or "confirm", *["sacrifice"] * bool(orders.sacrifice)])
