"""These functions sum up a player, and a card where it lies."""

from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.powers import Tableau, general_strength
from tavolata.galaxy.scoring import card_points, score
from tavolata.galaxy.view import PlayerView
from tavolata_client.base.translations import t
from tavolata_client.prompts.galaxy.spots import Spot

FIGURE_ICONS = {"hand": "hand", "strength": "strength", "goods": "any-good", "chips": "chip", "score": "score"}


def figures(player: PlayerView) -> dict[str, int]:
    return {
        "hand": player.hand_size,
        "strength": general_strength(player.tableau),
        "goods": len(player.goods),
        "chips": player.chips,
        "score": score(player.tableau, player.chips),
    }


def card_standing(owner: PlayerView, spot: Spot) -> list[str]:
    """Say what is true of this card here and now."""
    card, placed = CARDS[spot.card], spot.zone in ("tableau", "good")
    words = []
    if card.scoring:
        tableau: Tableau = owner.tableau if placed else (*owner.tableau, spot.card)
        words.append(
            t("galaxy.worth" if placed else "galaxy.would_be_worth", count=card_points(spot.card, tableau, owner.chips))
        )
    if placed and spot.card == owner.fresh and card.powers:
        words.append(t("galaxy.fresh"))
    if placed and spot.card in owner.goods:
        words.append(t("galaxy.holds", good=t(f"galaxy.a_good.{card.good}")))
    return words
