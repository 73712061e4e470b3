"""A power is told by a short line of glyphs, which are the same in every language."""

from typing import NamedTuple, assert_never

from tavolata.galaxy.cards import Good, Power
from tavolata_client.base.translations import signed
from tavolata_client.prompts.galaxy import palette


class Glyph(NamedTuple):
    """A Glyph is an icon with a figure on it, or either alone."""

    icon: str = ""
    figure: str = ""
    tint: palette.Rgb | None = None


GIVES = Glyph("right", tint=palette.ARROW)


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
            return [Glyph("development"), GIVES, cards]
        case "world_discount":
            return [Glyph("world", tint=tint), less, *[good] * bool(power.good)]
        case "strength":
            return strength
        case "strength_against_good":
            return [*strength, good]
        case "strength_against_keyword":
            return [*strength, Glyph("rebel")]
        case "sacrifice_for_strength":
            return [Glyph("sacrifice"), GIVES, *strength]
        case "sacrifice_for_free_world":
            return [Glyph("sacrifice"), GIVES, Glyph("world", "0")]
        case "buy_military_world":
            return [Glyph("card"), GIVES, Glyph("military"), less]
        case "cards_after_settling":
            return [Glyph("world"), GIVES, cards]
        case "sale_bonus":
            return [good, more_cards, Glyph("card")]
        case "sale_bonus_from_here":
            return [Glyph("here"), more_cards, Glyph("card")]
        case "spend_goods":
            return [good, GIVES, *[vp] * bool(power.vp), *[cards] * bool(power.cards), *times]
        case "spend_exact_goods":
            return [*[good] * power.count, GIVES, vp]
        case "spend_different_goods":
            return [Glyph(figure=f"{power.count}≠"), good, GIVES, vp]
        case "spend_all_goods":
            return [Glyph("any-good", "n"), GIVES, Glyph("vp", "n"), Glyph(figure=signed(power.amount))]
        case "sell_a_good":
            return [good, GIVES, Glyph(figure="$+" if power.bonuses else "$")]
        case "hand_cards_for_vp":
            return [Glyph("card"), GIVES, vp, *times]
        case "cards_during_consume":
            return [cards]
        case "gamble":
            return [Glyph(figure=f"1–{power.count}"), GIVES, Glyph("card", "?")]
        case "make_good_here":
            return [Glyph(world_good or "any-good")]
        case "refill_windfall":
            return [good, GIVES, Glyph("windfall", tint=tint)]
        case "cards_during_produce":
            return [cards]
        case "cards_if_good_made_here":
            return [Glyph("here"), GIVES, cards]
        case "cards_per_good_made":
            return [cards, Glyph(figure="/"), good]
        case "cards_per_kind_made":
            return [cards, Glyph(figure="/≠"), good]
        case "cards_if_most_made":
            return [Glyph("crown", tint=palette.CROWN), good, GIVES, cards]
        case "cards_per_world_owned":
            return [cards, Glyph(figure="/"), Glyph("world", tint=tint)]
        case _:
            assert_never(power.type)
