"""Prizes for whoever did the most of something."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tavolata.core.review import Review
from tavolata_client.base.translations import t
from tavolata_client.features.ceremony.luck import GRADES, percent
from tavolata_client.features.ceremony.spec import PAGE, CeremonySpec
from tavolata_client.platform import images, theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.ui.motion import clamp, overshoot

MOST_AWARDS, _MOST_EACH = 6, 3
AWARD_EVERY = 0.55
_COLUMNS, _GAP, _PICTURE = 3, 22, 182


class Award(NamedTuple):
    key: str
    seat: int
    amount: int


def awards_of(spec: CeremonySpec, review: Review) -> list[Award]:
    """Each needs a sole leader. Of those earned, the next shown goes to whoever has the fewest so far."""
    shares = [percent(luck) for luck in review.luck]
    amounts = review.figures | {
        "lucky": [share if share >= GRADES["lucky"] else 0 for share in shares],
        "unlucky": [100 - share if share < GRADES["fair"] else 0 for share in shares],
    }
    earned = [
        Award(key, seat, amounts[key][seat])
        for key in spec.awards
        if len(amounts.get(key, ())) == len(shares) and (seat := _sole_leader(amounts[key])) is not None
    ]
    given: list[Award] = []
    while earned and len(given) < MOST_AWARDS:
        held = Counter(award.seat for award in given)
        award = min(earned, key=lambda award: held[award.seat])
        if held[award.seat] == _MOST_EACH:
            break
        given.append(award)
        earned.remove(award)
    return given


def draw_awards(canvas: Canvas, spec: CeremonySpec, awards: Sequence[Award], age: float) -> None:
    spec.draw_heading(canvas, t("ceremony.page.awards"), t("ceremony.awards"))
    rows = math.ceil(len(awards) / _COLUMNS)
    in_a_row = math.ceil(len(awards) / rows)
    across, down = (PAGE.width + _GAP) / _COLUMNS, (PAGE.height + _GAP) / 2
    for index, award in enumerate(awards):
        row, column = divmod(index, in_a_row)
        beside = min(in_a_row, len(awards) - row * in_a_row)
        at = PAGE.centerx + across * (column - (beside - 1) / 2), PAGE.centery + down * (row - (rows - 1) / 2)
        if (shown := (age - index * AWARD_EVERY) / 0.4) > 0:
            box = box_at(at, across - _GAP, down - _GAP).move(0, 50 * (1 - overshoot(shown)))
            _draw_award(canvas, spec, award, box, clamp(shown))


def _sole_leader(amounts: Sequence[int]) -> int | None:
    most = max(amounts)
    return amounts.index(most) if most and amounts.count(most) == 1 else None


def _draw_award(canvas: Canvas, spec: CeremonySpec, award: Award, box: FRect, alpha: float) -> None:
    player, picture = spec.players[award.seat], FRect(box.left + 8, box.top + 8, box.width - 16, _PICTURE)
    canvas.panel(box, theme.mix(spec.plate, player.color, 0.1), player.color, 24, 3, alpha)
    scene = canvas.afford(images.framed, spec.awards[award.key], canvas.size_of(picture), canvas.px(17))
    canvas.image(scene, picture.center, alpha=alpha)
    medal = box_at((picture.left + 62, picture.top + 62), 100, 100)
    canvas.glow(medal, theme.faded(theme.INK, 0.8), 50, 14, alpha)
    canvas.panel(medal, theme.faded(spec.skin.raised, 1), theme.GOLD, 50, 7, alpha)
    canvas.icon(spec.icons[award.key], medal.center, 58, alpha=alpha)
    x, width, words = box.centerx, box.width - 36, f"ceremony.award.{award.key}"
    name = t(f"{words}.name")
    canvas.text(name, (x, picture.bottom + 34), 40, theme.GOLD, face=spec.face, width=width, alpha=alpha)
    why = t(f"{words}.why", count=award.amount)
    canvas.text(why, (x, picture.bottom + 78), 26, spec.skin.soft, width=width, alpha=alpha)
    named = min(width, canvas.text_width(player.name, 34, "bold") + 104)
    spec.draw_player(canvas, award.seat, box_at((x, box.bottom - 44), named, 68), alpha)
