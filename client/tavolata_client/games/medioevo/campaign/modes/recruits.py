"""Module 1 in set-up and Council: recruiting piece by piece, and upgrades."""

from functools import partial
from itertools import combinations

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.armies import HITS, VF, Army
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CouncilDraft, SetupDraft, Upgrade
from tavolata.medioevo.campaign.modules.combat import reserve, upgrade_cost
from tavolata.medioevo.numbers import PIECES, Piece
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.modes.mode import passage
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.prompts.medioevo.wording import piece_name, refusal_text
from tavolata_client.ui.widgets import Widgets


def draw_recruits(
    widgets: Widgets, rows: Rows, table: TableContext, draft: SetupDraft | CouncilDraft, place: str
) -> None:
    canvas, left, raised = widgets.canvas, reserve(table.shown, table.view.mine), draft.pieces.get(place, Army())

    def recruit(piece: Piece, step: int) -> None:
        if raised.count(piece) + step >= 0:
            pieces = {**draft.pieces, place: raised.plus(piece, step)}
            table.amend(replace(draft, pieces={land: army for land, army in pieces.items() if army.size}))

    for piece in PIECES:
        box, spare = rows.take(92), left.count(piece)
        widgets.stepper(("piece", piece), box, "", f"+{raised.count(piece)}", partial(recruit, piece), 84)
        canvas.icon(f"medioevo/icons/{piece}", (box.left + 40, box.centery), 64, alpha=1 if spare else 0.5)
        x = box.left + 78
        canvas.text(piece_name(piece), (x, box.top + 19), 26, anchor="midleft", face="bold", width=300)
        worth = t("council.worth", vf=VF[piece], count=HITS[piece])
        canvas.text(worth, (x, box.top + 46), 24, theme.GOLD, "midleft", width=195)
        color = palette.FADED if spare else theme.RED
        canvas.text(t("council.reserve", left=spare), (x, box.top + 73), 24, color, "midleft", width=300)


class Upgrades:
    """Those open to the pieces that stood in a territory before this Council's recruits."""

    def __init__(self, table: TableContext, draft: CouncilDraft, place: str) -> None:
        self._table, self._draft = table, draft
        self._made = sum(upgrade.place == place for upgrade in draft.upgrades)
        land = queries.preview(table.view, replace(draft, pieces={}, recruits={})).lands[place]
        self._settled = bool(table.view.lands[place].settlement)
        found = [Upgrade(place, piece, to) for piece, to in combinations(PIECES, 2) if land.army.count(piece)]
        self._options = {one: queries.why_not(table.view, self._with(one)) for one in found if self._settled}

    def draw(self, widgets: Widgets, rows: Rows) -> None:
        for upgrade, refused in self._options.items():
            self._draw_option(widgets, rows.take(60), upgrade, refusal_text(refused) if refused else None)
        words = "upgrade_help" if self._options else "nothing_to_upgrade" if self._settled else "no_settlement"
        passage(widgets.canvas, rows, t(f"council.{words}"))
        if self._made:
            passage(widgets.canvas, rows, t("council.upgraded", made=self._made), theme.GOLD)

    def _with(self, upgrade: Upgrade) -> CouncilDraft:
        return replace(self._draft, upgrades=(*self._draft.upgrades, upgrade))

    def _draw_option(self, widgets: Widgets, box: FRect, upgrade: Upgrade, refusal: str | None) -> None:
        canvas, y, alpha = widgets.canvas, box.centery, 0.5 if refusal else 1
        press = partial(self._table.amend, self._with(upgrade))
        widgets.button(("upgrade", upgrade.piece, upgrade.to), box, "", press, refusal=refusal)
        canvas.icon(f"medioevo/icons/{upgrade.piece}", (box.left + 32, y), 46, alpha=alpha)
        canvas.icon("right", (box.left + 68, y), 24, theme.GOLD, alpha)
        canvas.icon(f"medioevo/icons/{upgrade.to}", (box.left + 104, y), 46, alpha=alpha)
        name, cost = (palette.FADED, palette.FADED) if refusal else (theme.TEXT, theme.GOLD)
        canvas.text(piece_name(upgrade.to), (box.left + 136, y), 24, name, "midleft", width=190)
        canvas.text(t("table.vf", vf=upgrade_cost(upgrade)), (box.right - 14, y), 26, cost, "midright", face="bold")
