"""Prizes for whoever did the most of something."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tavolata.core.review import Review
from tavolata_client.ceremony.luck import GRADES, percent
from tavolata_client.ceremony.pageant import PAGE, Pageant
from tavolata_client.locale import t
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import Canvas, box_at
from tavolata_client.ui.motion import clamp, overshoot

MOST_AWARDS = 6
AWARD_EVERY = 0.55
_COLUMNS, _GAP = 3, 22


class Award(NamedTuple):
    key: str
    icon: str
    seat: int
    amount: int


def awards_of(pageant: Pageant, review: Review) -> list[Award]:
    """Each needs a sole leader. Of those earned, the next shown goes to whoever has the fewest so far."""
    earned = [
        Award(figure, icon, seat, review.figures[figure][seat])
        for figure, icon in pageant.awards.items()
        if (seat := _sole_leader(review.figures[figure])) is not None
    ]
    shares = [percent(luck) for luck in review.luck]
    if (seat := _sole_leader(shares)) is not None and shares[seat] >= GRADES["lucky"]:
        earned.append(Award("lucky", "clover", seat, shares[seat]))
    if (seat := _sole_leader([100 - share for share in shares])) is not None and shares[seat] < GRADES["fair"]:
        earned.append(Award("unlucky", "bolt", seat, 100 - shares[seat]))
    given: list[Award] = []
    while earned and len(given) < MOST_AWARDS:
        held = Counter(award.seat for award in given)
        given.append(min(earned, key=lambda award: held[award.seat]))
        earned.remove(given[-1])
    return given


def draw_awards(canvas: Canvas, pageant: Pageant, awards: Sequence[Award], age: float) -> None:
    pageant.draw_heading(canvas, t("ceremony.page.awards"), t("ceremony.awards"))
    rows = math.ceil(len(awards) / _COLUMNS)
    in_a_row = math.ceil(len(awards) / rows)
    across, down = (PAGE.width + _GAP) / _COLUMNS, (PAGE.height + _GAP) / 2
    for index, award in enumerate(awards):
        row, column = divmod(index, in_a_row)
        beside = min(in_a_row, len(awards) - row * in_a_row)
        at = PAGE.centerx + across * (column - (beside - 1) / 2), PAGE.centery + down * (row - (rows - 1) / 2)
        if (shown := (age - index * AWARD_EVERY) / 0.4) > 0:
            box = box_at(at, across - _GAP, down - _GAP).move(0, 50 * (1 - overshoot(shown)))
            _draw_award(canvas, pageant, award, box, clamp(shown))


def _sole_leader(amounts: Sequence[int]) -> int | None:
    most = max(amounts)
    return amounts.index(most) if most and amounts.count(most) == 1 else None


def _draw_award(canvas: Canvas, pageant: Pageant, award: Award, box: FRect, alpha: float) -> None:
    player, medal = pageant.players[award.seat], box_at((box.centerx, box.top + 84), 128, 128)
    canvas.panel(box, theme.mix(pageant.plate, player.color, 0.1), player.color, 24, 3, alpha)
    canvas.panel(box_at(medal.center, box.width - 80, 22), player.color, theme.GOLD, 4, 2, alpha)
    canvas.glow(medal, theme.faded(theme.GOLD, 0.6), 64, 20, alpha)
    canvas.panel(medal, theme.faded(pageant.skin.raised, 1), theme.GOLD, 64, 8, alpha)
    canvas.icon(award.icon, medal.center, 76, alpha=alpha)
    x, width, words = box.centerx, box.width - 36, f"ceremony.award.{award.key}"
    canvas.text(t(f"{words}.name"), (x, box.top + 188), 42, theme.GOLD, face=pageant.face, width=width, alpha=alpha)
    why = t(f"{words}.why", count=award.amount)
    canvas.text(why, (x, box.top + 238), 26, pageant.skin.soft, width=width, alpha=alpha)
    named = min(width, canvas.text_width(player.name, 38, "bold") + 124)
    pageant.draw_player(canvas, award.seat, box_at((x, box.bottom - 56), named, 82), alpha)
