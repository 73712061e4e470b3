"""The TechnologyPanel shows the tree of technologies, and the way to the next LT."""

from functools import partial

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.names import Technology
from tavolata.medioevo.campaign.numbers import CAMPAIGN, FAMILIES, TIERS
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.panels.panel import CHOSEN, TALLEST, WELL, WIDEST, Panel
from tavolata_client.games.medioevo.campaign.panels.parts import draw_icons
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.council import CouncilChooser
from tavolata_client.prompts.medioevo.campaign.shop import buy_id, rivals_who_know, technology_text
from tavolata_client.prompts.prompt import Option
from tavolata_client.ui.widgets import Widgets

_GAP, _LINK, _FAMILY_HEIGHT = 14, 18, 44
_KNOWN = (34, 70, 42, 255)


class TechnologyPanel(Panel):
    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        table, chooser = self.table, self.table.prompts.chooser
        council = chooser if isinstance(chooser, CouncilChooser) else None
        hint = "" if table.seat is None or table.common else t("medioevo.panel.purse", count=table.shown.me.florins)
        ask = council.research_text if council else t("medioevo.research.look")
        body = self.frame(canvas, (WIDEST, TALLEST), "technology", t("medioevo.research.title"), ask, hint)
        across, down = (body.width + _GAP) / len(FAMILIES), (body.height - _FAMILY_HEIGHT + _LINK) / 3
        for column, (family, technologies) in enumerate(FAMILIES.items()):
            left, width = body.left + across * column, across - _GAP
            at = left + width / 2, body.top + 18
            canvas.text(t(f"medioevo.family.{family}"), at, 30, palette.GILT, face="medioevo", width=width)
            for row, technology in enumerate(technologies):
                box = FRect(left, body.top + _FAMILY_HEIGHT + down * row, width, down - _LINK)
                if row:
                    open_ = queries.knows(table.shown, table.seat, technologies[row - 1])
                    link = FRect(box.centerx - 5, box.top - _LINK, 10, _LINK)
                    canvas.fill(link, theme.GOLD if open_ else palette.SKIN.raised)
                self._draw_tile(canvas, box, technology, council.prompt.option(buy_id(technology)) if council else None)
        if table.seat is not None:
            self._draw_level(canvas, FRect(body.right - 640, body.top - 104, 640, 88), table.seat)

    def _draw_tile(self, canvas: Canvas, box: FRect, technology: Technology, option: Option | None) -> None:
        """Outside the Council there is no option, and the tile is only looked at."""
        table, view = self.table, self.table.view
        known = queries.knows(view, table.seat, technology)
        chosen = not known and queries.knows(table.shown, table.seat, technology)
        for_sale = bool(option and not option.refusal)
        price = CAMPAIGN.technology.prices[TIERS[technology] - 1]
        fill = _KNOWN if known else CHOSEN if chosen else palette.SKIN.raised if for_sale else WELL
        lit = chosen or for_sale
        canvas.panel(box, fill, theme.GOLD if lit else palette.SKIN.edge, 12, 3 if lit else 2)
        dim = bool(option and option.refusal and not (known or chosen))
        canvas.icon(f"medioevo/technologies/{technology}", (box.left + 52, box.top + 50), 84, alpha=0.6 if dim else 1)
        at = box.right - 16, box.top + 30
        if known or chosen:
            words = t("medioevo.research.known" if known else "medioevo.research.chosen")
            color = theme.GREEN if known else theme.GOLD
            label = canvas.text(words, at, 26, color, "midright", face="bold", width=120)
            canvas.icon("check", (label.left - 18, at[1]), 26, color)
        else:
            label = canvas.text(str(price), at, 30, palette.FADED if dim else theme.GOLD, "midright", face="bold")
            canvas.icon(art.icon("florin"), (label.left - 22, at[1]), 32)
        others = rivals_who_know(view, technology)
        shields = min(box.width - 112, 34 * len(others))
        place = FRect(box.right - 12 - shields, box.top + 56, shields, 32)
        draw_icons(canvas, place, [wording.shield_of(view, seat) for seat in others], 32)
        name, note = wording.item_name(technology), wording.item_note(technology)
        canvas.text(
            name, (box.left + 14, box.top + 118), 30, palette.CREAM, "midleft", face="bold", width=box.width - 28
        )
        canvas.paragraph(note, (box.left + 14, box.top + 142), box.width - 28, 25, palette.FADED)
        ring = box.inflate(6, 6)
        if option:
            press = partial(table.press, option.id)
            self.spot(canvas, technology, ring, option.explanation, press, option.refusal or None)
        else:
            refusal = None if table.seat is None or known or chosen else t("medioevo.research.not_now")
            self.spot(canvas, technology, ring, technology_text(view, technology), None, refusal)

    def _draw_level(self, canvas: Canvas, box: FRect, seat: int) -> None:
        shown, steps = self.table.shown, CAMPAIGN.technology.lt_at
        count, level = len(shown.players[seat].technologies), queries.lt(shown, seat)
        canvas.panel(box, WELL, palette.SKIN.edge, 14)
        canvas.text(
            t("medioevo.lt", count=level), (box.left + 20, box.centery - 16), 36, theme.GOLD, "midleft", face="bold"
        )
        way = t("medioevo.research.top_lt")
        if level < len(steps):
            way = t("medioevo.research.next_lt", left=steps[level] - count, lt=level + 1)
        canvas.text(way, (box.left + 20, box.centery + 22), 24, palette.FADED, "midleft", width=230)
        pitch = (box.width - 270) / steps[-1]
        for number in range(1, steps[-1] + 1):
            at, reached = (box.left + 250 + pitch * (number - 0.5), box.centery), number <= count
            size = 54 if number in steps else 30
            fill = theme.GOLD if reached else palette.SKIN.glass
            canvas.panel(box_at(at, size, size), fill, palette.GILT, size / 2, 3)
            if number in steps:
                canvas.text(str(steps.index(number) + 1), at, 30, theme.INK if reached else palette.CREAM, face="bold")
        self.spot(canvas, "lt", box, wording.rule("medioevo.research.level"))
