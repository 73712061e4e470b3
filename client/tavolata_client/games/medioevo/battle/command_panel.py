"""A commander's choices in mid-battle: orders, replies, and which pieces take the damage."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect

from tavolata.medioevo.battle import decisions as ask
from tavolata.medioevo.battle import sensible
from tavolata.medioevo.battle.parley import SAME_TERMS
from tavolata.medioevo.battle.standing import sensible_casualties
from tavolata.medioevo.numbers import PIECES, Piece
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.battle.choice_previews import ChoicePreviews
from tavolata_client.games.medioevo.battle.stage import BattleStage
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.ui.widgets import Widgets

_PANEL = FRect(SAFE.left, 786, SAFE.width, 186)
_INSIDE = _PANEL.inflate(-32, -28)


class _Choice(NamedTuple):
    key: str
    label: str
    answer: ask.BattleAnswer
    stakes: str = ""


class Commanded(Struct, frozen=True):
    """A commander's choice as far as it has got."""

    sacrifice: int = 0
    hit: tuple[Piece, ...] = ()


def _cells(count: int, row: int) -> list[FRect]:
    width = min(440, (_INSIDE.width + 12) / max(1, count) - 12)
    left = _INSIDE.centerx - (count * (width + 12) - 12) / 2
    return [FRect(left + column * (width + 12), _INSIDE.top + 84 * row, width, 74) for column in range(count)]


class CommandPanel:
    def __init__(
        self, decision: ask.BattleDecision, stage: BattleStage, send: Callable[[ask.BattleAnswer], None]
    ) -> None:
        self.decision = decision
        self._stage, self._send = stage, send
        self._stakes = ChoicePreviews(stage, decision.side)
        self._sacrifice = 0
        self._hit: list[Piece] = []

    def prompt(self, focused: object) -> str:
        """What is asked; or, with the focus on a grave choice, what it would mean."""
        decision, enemy = self.decision, self._stage.banners[1 - self.decision.side].name
        match decision:
            case ask.GiveOrders() if focused in decision.flights:
                return self._stakes.flight_in_full(focused, self._chosen(decision))
            case ask.GiveOrders() if focused in decision.offers:
                return t("command.means.offer", enemy=enemy, terms=self._stakes.terms_in_full(focused))
            case ask.GiveOrders():
                return t("command.ask.opening" if decision.opening else "command.ask.orders")
            case ask.ConsiderOffer():
                terms = self._stakes.terms_in_full(SAME_TERMS[decision.offer])
                return t(f"command.ask.{decision.offer}", enemy=enemy, terms=terms)
            case ask.AssignDamage():
                return t("command.ask.damage", count=decision.points - len(self._hit))
            case _:
                return t("command.ask.ship")

    @property
    def picked(self) -> Commanded:
        return Commanded(self._sacrifice, tuple(self._hit))

    def restore(self, picked: Commanded | None) -> None:
        decision = self.decision
        if picked and isinstance(decision, ask.GiveOrders) and 0 <= picked.sacrifice <= decision.most_sacrificed:
            self._sacrifice = picked.sacrifice
        elif picked and isinstance(decision, ask.AssignDamage) and len(picked.hit) < decision.points:
            ranks = decision.ranks
            for piece in picked.hit:
                if piece not in ranks.targets():
                    return
                ranks = ranks.hit(piece)
            self._hit = list(picked.hit)

    def undo(self) -> bool:
        return bool(self._hit and self._hit.pop())

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        canvas.panel(_PANEL, palette.WOOD, palette.GILT, 20, 3)
        match self.decision:
            case ask.GiveOrders() as decision:
                self._draw_orders(widgets, decision)
            case ask.AssignDamage() as decision:
                self._draw_damage(widgets, decision)
            case ask.ConsiderOffer(offer=offer):
                refuse = _Choice("refuse", t("command.refuse"), ask.Reply(False), self._stakes.of_refusing())
                terms = self._stakes.of_terms(SAME_TERMS[offer])
                self._draw_choice(widgets, [refuse, _Choice("accept", t("command.accept"), ask.Reply(True), terms)])
            case ask.GiveUpShip(ships=ships):
                self._draw_choice(
                    widgets, [_Choice(ship, t(f"command.lose.{ship}"), ask.Scuttle(ship)) for ship in ships]
                )

    def _draw_choice(self, widgets: Widgets, choices: Sequence[_Choice]) -> None:
        for box, choice in zip(_cells(len(choices), 0), choices, strict=True):
            self._offer(widgets, box.move(0, 42), choice)

    def _draw_orders(self, widgets: Widgets, decision: ask.GiveOrders) -> None:
        stakes, chosen, count = self._stakes, self._chosen(decision), self._sacrifice
        ways_out = [
            _Choice(flight, t(f"command.{flight}"), ask.Orders(count, flight), stakes.of_flight(flight, chosen))
            for flight in decision.flights
        ] + [
            _Choice(offer, t(f"command.{offer}"), ask.Orders(count, None, offer), stakes.of_terms(offer))
            for offer in decision.offers
        ]
        top = [box.move(0, 0 if ways_out else 42) for box in _cells(3 if decision.most_sacrificed else 1, 0)]
        label = t("command.stand" if decision.opening else "command.roll")
        fight = _Choice("confirm", label, ask.Orders(count), stakes.of_fighting(chosen))
        self._offer(widgets, top[len(top) // 2], fight, primary=True)
        if decision.most_sacrificed:
            step = partial(self._change_sacrifice, decision.most_sacrificed)
            widgets.stepper(
                "sacrifice", top[0], t("battle.modifier.sacrifice"), f"+{count}", step, 110, art.icon("light")
            )
            advice = sensible(self._stage.setup, self._stage.hud.position, decision)
            advised = advice.sacrifice if isinstance(advice, ask.Orders) else 0
            label = t("command.advised", count=advised)
            self._offer(widgets, top[2], _Choice("auto", label, ask.Orders(advised), stakes.of_fighting(advised)))
        for box, choice in zip(_cells(len(ways_out), 1), ways_out, strict=True):
            self._offer(widgets, box, choice)

    def _offer(self, widgets: Widgets, box: FRect, choice: _Choice, *, primary: bool = False) -> None:
        widgets.button(choice.key, box, "", partial(self.choose, choice.answer), primary=primary)
        ink, soft = (theme.INK, theme.INK) if primary else (theme.TEXT, palette.CREAM)
        canvas, width = widgets.canvas, box.width - 16
        at = box.centerx, box.centery - 15 * bool(choice.stakes)
        canvas.text(choice.label, at, 30 if primary else 26, ink, face="bold", width=width)
        if choice.stakes:
            canvas.text(choice.stakes, (box.centerx, box.centery + 17), 24, soft, width=width)

    def choose(self, answer: ask.BattleAnswer) -> None:
        if isinstance(answer, ask.Orders):
            self._stage.orders[self._stage.hud.position, self.decision.side] = answer
        self._send(answer)

    def _chosen(self, decision: ask.GiveOrders) -> int | None:
        return self._sacrifice if decision.most_sacrificed else None

    def _change_sacrifice(self, most: int, step: int) -> None:
        self._sacrifice = max(0, min(most, self._sacrifice + step))

    def _draw_damage(self, widgets: Widgets, decision: ask.AssignDamage) -> None:
        ranks = decision.ranks
        for piece in self._hit:
            ranks = ranks.hit(piece)
        rest = sensible_casualties(self._stage.setup, decision.side, ranks, decision.points - len(self._hit))
        auto, undo = _cells(2, 1)
        widgets.button(
            "auto",
            auto,
            t("duel.choose_for_me"),
            partial(self._send, ask.Casualties((*self._hit, *rest))),
            primary=True,
        )
        widgets.button(
            "undo", undo, t("command.undo"), self.undo, refusal=None if self._hit else t("command.nothing_to_undo")
        )
        for box, piece in zip(_cells(len(PIECES), 0), reversed(PIECES), strict=True):
            if not ranks.army.count(piece):
                continue
            refusal = None if piece in ranks.targets() else t("error.archers_last")
            widgets.button(
                piece, box, "", partial(self._take, decision, piece, ranks.hit(piece).army.size), refusal=refusal
            )
            canvas, becomes = widgets.canvas, ranks.becomes(piece)
            canvas.icon(art.icon(piece), (box.left + 40, box.centery), 54)
            name = f"{t(f'battle.piece.{piece}')} ×{ranks.army.count(piece)}"
            canvas.text(
                name, (box.left + 80, box.centery - 15), 26, anchor="midleft", face="bold", width=box.width - 96
            )
            fate = t(f"command.becomes.{becomes or 'nothing'}")
            canvas.text(fate, (box.left + 80, box.centery + 15), 24, palette.CREAM, "midleft", width=box.width - 96)

    def _take(self, decision: ask.AssignDamage, piece: Piece, pieces_left: int) -> None:
        self._hit.append(piece)
        if len(self._hit) == decision.points or not pieces_left:
            self._send(ask.Casualties(tuple(self._hit)))


def draw_commanded(
    canvas: Canvas,
    widgets: Widgets,
    stage: BattleStage,
    post: CommandPanel | None,
    waiting: str,
    addressed: Callable[[str], str] = str,
) -> None:
    """The battle, with the player's choices if there are any; else the caption may say who is awaited."""
    stage.hud.urgent = post is not None
    stage.hud.caption = addressed(post.prompt(widgets.focus.id)) if post else waiting or stage.hud.caption
    stage.draw(canvas)
    if post:
        post.draw(canvas, widgets)
