"""A power as a short line of icons."""

from typing import NamedTuple, assert_never

import pygame
from pygame import Surface

from tavolata.galaxy.cards import CARDS, Good, Power
from tavolata_client.base.translations import signed
from tavolata_client.games.galaxy import palette
from tavolata_client.platform import images, text, theme
from tavolata_client.platform.cache import cached
from tavolata_client.platform.theme import Color
from tavolata_client.prompts.galaxy.symbols import NUMERALS


class Glyph(NamedTuple):
    """An icon with a figure on it; or either alone."""

    icon: str = ""
    figure: str = ""
    tint: Color | None = None


_GIVES = Glyph("right", tint=theme.SOFT)
_DRAWN_WIDTH = {"right": 0.45, "card": 0.8, "sacrifice": 0.8, "here": 0.8}


def glyphs(power: Power, world_good: Good | None) -> list[Glyph]:
    good = Glyph(power.good or "any-good")
    tint = palette.GOODS[power.good] if power.good else None
    cards, more_cards = Glyph("card", str(power.cards)), Glyph(figure=f"+{power.cards}")
    less, strength = Glyph(figure=f"−{power.amount}"), [Glyph("strength"), Glyph(figure=signed(power.amount))]
    vp = Glyph("vp", str(power.vp))
    times = [Glyph(figure=f"×{power.count}")] * (power.count > 1)
    match power.type:
        case "look_at_more":
            return [Glyph("eye"), more_cards]
        case "keep_more":
            return [Glyph("hand"), more_cards]
        case "cards_when_develop_starts":
            return [cards]
        case "development_discount":
            return [Glyph("development"), less]
        case "cards_after_developing":
            return [Glyph("development"), _GIVES, cards]
        case "world_discount":
            return [Glyph("world", tint=tint), less, *[good] * bool(power.good)]
        case "strength":
            return strength
        case "strength_against_good":
            return [*strength, good]
        case "strength_against_keyword":
            return [*strength, Glyph("rebel")]
        case "sacrifice_for_strength":
            return [Glyph("sacrifice"), _GIVES, *strength]
        case "sacrifice_for_free_world":
            return [Glyph("sacrifice"), _GIVES, Glyph("world", "0")]
        case "buy_military_world":
            return [Glyph("card"), _GIVES, Glyph("military"), less]
        case "cards_after_settling":
            return [Glyph("world"), _GIVES, cards]
        case "sale_bonus":
            return [good, more_cards, Glyph("card")]
        case "sale_bonus_from_here":
            return [Glyph("here"), more_cards, Glyph("card")]
        case "spend_goods":
            return [good, _GIVES, *[vp] * bool(power.vp), *[cards] * bool(power.cards), *times]
        case "spend_exact_goods":
            return [*[good] * power.count, _GIVES, vp]
        case "spend_different_goods":
            return [Glyph(figure=f"{power.count}≠"), good, _GIVES, vp]
        case "spend_all_goods":
            return [Glyph("any-good", "n"), _GIVES, Glyph("vp", "n"), Glyph(figure=signed(power.amount))]
        case "sell_a_good":
            return [good, _GIVES, Glyph(figure="$+" if power.bonuses else "$")]
        case "hand_cards_for_vp":
            return [Glyph("card"), _GIVES, vp, *times]
        case "cards_during_consume":
            return [cards]
        case "gamble":
            return [Glyph(figure=f"1–{power.count}"), _GIVES, Glyph("card", "?")]
        case "make_good_here":
            return [Glyph(world_good or "any-good")]
        case "refill_windfall":
            return [good, _GIVES, Glyph("windfall", tint=tint)]
        case "cards_during_produce":
            return [cards]
        case "cards_if_good_made_here":
            return [Glyph("here"), _GIVES, cards]
        case "cards_per_good_made":
            return [cards, Glyph(figure="/"), good]
        case "cards_per_kind_made":
            return [cards, Glyph(figure="/≠"), good]
        case "cards_if_most_made":
            return [Glyph("crown", tint=theme.GOLD), good, _GIVES, cards]
        case "cards_per_world_owned":
            return [cards, Glyph(figure="/"), Glyph("world", tint=tint)]
        case _:
            assert_never(power.type)


@cached(4)
def power_line(card: str, index: int, height: int, widest: int) -> Surface:
    """The numeral of the power's phase and then its icons, shrunk if they are wider than `widest`."""
    power = CARDS[card].powers[index]
    parts = [numeral_tag(power, height), *(_draw(glyph, height) for glyph in glyphs(power, CARDS[card].good))]
    gap = max(1, height // 12)
    line = images.blank((sum(part.width + gap for part in parts) + gap, height))
    x = 0
    for part in parts:
        line.blit(part, (x, (height - part.height) // 2))
        x += part.width + (2 * gap if x == 0 else gap)
    return pygame.transform.smoothscale_by(line, widest / line.width) if line.width > widest else line


def numeral_tag(power: Power, height: int) -> Surface:
    tag = images.rounded(
        (round(height * 1.05), round(height * 0.9)), height // 5, palette.ROW_COLORS[power.row], None, 0
    ).copy()
    numeral = text.line(NUMERALS[power.row], "bold", round(height * 0.72), theme.INK)
    tag.blit(numeral, numeral.get_rect(center=tag.get_rect().center))
    return tag


def _draw(glyph: Glyph, height: int) -> Surface:
    if not glyph.icon:
        return text.line(glyph.figure, "bold", round(height * 0.8), theme.TEXT)
    image = images.blank((round(height * _DRAWN_WIDTH.get(glyph.icon, 1)), height))
    parts = [images.icon(glyph.icon, round(height * 0.6) if glyph is _GIVES else height, glyph.tint)]
    parts += [text.line(glyph.figure, "bold", round(height * 0.72), theme.INK)] * bool(glyph.figure)
    for part in parts:
        image.blit(part, part.get_rect(center=image.get_rect().center))
    return image
