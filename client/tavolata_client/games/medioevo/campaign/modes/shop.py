"""What the Council sells: a ware with its price, and which is most worth buying."""

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CouncilDraft, Purchase
from tavolata.medioevo.campaign.view import View
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.map.miniatures import miniature
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.prompts.medioevo.wording import colors_of, item_name, refusal_text
from tavolata_client.ui.widgets import Callback, Widgets

_WORTH_BUYING = ("captain", "village", "town", "caravan", "city", "cathedral")


def draw_option(widgets: Widgets, box: FRect, view: View, option: queries.CouncilOption, buy: Callback) -> None:
    canvas, item = widgets.canvas, option.purchase.item
    refusal = refusal_text(option.refusal) if option.refusal else None
    widgets.button(item, box, "", buy, refusal=refusal)
    piece = f"pieces/{item.removesuffix('-ship')}", colors_of(view, view.seat), ""
    canvas.image(miniature(piece, canvas.px(44)), (box.left + 32, box.centery), alpha=0.5 if refusal else 1)
    name, price = (palette.FADED, palette.FADED) if refusal else (theme.TEXT, theme.GOLD)
    canvas.text(item_name(item), (box.left + 64, box.centery), 26, name, "midleft", width=230)
    canvas.text(str(option.price), (box.right - 46, box.centery), 26, price, "midright", face="bold")
    canvas.icon("medioevo/icons/florin", (box.right - 25, box.centery), 30)


def worth_buying(table: TableContext, draft: CouncilDraft, own: list[str]) -> Purchase | None:
    strongest_first = sorted(own, key=lambda place: -table.shown.lands[place].army.vf)
    options = [one for place in strongest_first for one in queries.council_options(table.view, draft, place)]
    open_ = [one.purchase for one in options if not one.refusal]
    return next((purchase for item in _WORTH_BUYING for purchase in open_ if purchase.item == item), None)
