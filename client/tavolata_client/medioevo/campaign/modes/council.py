"""Set-up and the Council: placing armies, and buying."""

from collections import Counter
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CouncilDraft, Purchase, SetupDraft
from tavolata.medioevo.campaign.names import ITEMS
from tavolata_client.locale import t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.layout import Rows
from tavolata_client.medioevo.campaign.map_view import MapView, Mark
from tavolata_client.medioevo.campaign.miniatures import miniature
from tavolata_client.medioevo.campaign.modes.mode import OPEN, Advice, Button, Mode, note
from tavolata_client.medioevo.campaign.panels import TechnologyPanel
from tavolata_client.medioevo.campaign.wording import colors_of, item_name, item_note, place_name, refusal_text
from tavolata_client.ui import theme
from tavolata_client.ui.widgets import Widgets

_WORTH_BUYING = ("captain", "village", "town", "caravan", "city", "cathedral")


class CouncilMode(Mode):
    def __init__(self, desk: Desk, map_view: MapView) -> None:
        self._architect = False
        self._options: list[queries.Option] = []
        self._focused: object = None
        super().__init__(desk, map_view)

    @property
    def _draft(self) -> SetupDraft | CouncilDraft:
        draft = self.desk.draft
        assert isinstance(draft, SetupDraft | CouncilDraft)
        return draft

    def refresh(self) -> None:
        view, draft, place = self.desk.view, self._draft, self.map.selected
        own = queries.free_lands(view, view.mine)
        self.marks = {land: Mark(OPEN, f"+{vf}" if (vf := draft.recruits.get(land)) else "") for land in own}
        self._architect &= "architect" in self.desk.shown.me.hand
        self._options = []
        if isinstance(draft, CouncilDraft) and place and (place in own or place in view.seas):
            self._options = queries.council_options(view, draft, place, architect=self._architect)
        self.advice = self._advise(own)

    def prompt(self) -> str:
        if self._focused in ITEMS:
            option = next((one for one in self._options if one.purchase.item == self._focused), None)
            if option:
                return (
                    refusal_text(option.refusal)
                    if option.refusal
                    else f"{item_name(option.purchase.item)}: {item_note(option.purchase.item)}"
                )
        left = self.desk.shown.me.reinforcements
        phase = "setup" if isinstance(self._draft, SetupDraft) else "council"
        return t(f"table.ask.{phase}" if left else f"table.ask.{phase}_placed", vf=left)

    def entry(self) -> str | None:
        if self.map.selected in self.marks:
            return "recruits"
        return self._options[0].purchase.item if self._options else None

    def buttons(self) -> list[Button]:
        draft, left = self._draft, self.desk.shown.me.reinforcements
        confirm = Button("confirm", t("table.confirm"), lambda: self.desk.answer(replace(draft, confirm=True)))
        if not (left and self.marks):
            return [confirm]
        # Unplaced reinforcements are lost, so there is nothing to confirm until they are placed.
        return [Button("auto", t("table.place_for_me", vf=left), self._place_the_rest)]

    def draw_panel(self, widgets: Widgets, rows: Rows) -> None:
        place, self._focused = self.map.selected, widgets.focus.id
        if place in self.marks and place:
            placed, left = self._draft.recruits.get(place, 0), self.desk.shown.me.reinforcements
            recruit = partial(self._recruit, place)
            widgets.stepper(
                "recruits", rows.take(), t("table.recruits"), f"+{placed}", recruit, 130, "medioevo/icons/strength"
            )
            steps = {"none": -placed, "five": 5, "all": left}
            for box, (key, step) in zip(rows.split(3, 46), steps.items(), strict=True):
                widgets.button(("recruits", key), box, t(f"table.amount.{key}"), partial(recruit, step), size=24)
        elif not self._options:
            note(
                widgets.canvas,
                rows.take(200),
                t("table.help.setup" if isinstance(self._draft, SetupDraft) else "table.help.council"),
            )
        has_architect = bool(self._options) and place in self.marks and "architect" in self.desk.shown.me.hand
        for option in self._options:
            self._draw_option(widgets, rows.take(44 if has_architect else 50), option)
        if has_architect:
            widgets.switch("architect", rows.take(48), t("table.architect"), self._architect, self._toggle_architect)

    def _draw_option(self, widgets: Widgets, box: FRect, option: queries.Option) -> None:
        canvas, view, item = widgets.canvas, self.desk.view, option.purchase.item
        refusal = refusal_text(option.refusal) if option.refusal else None
        widgets.button(item, box, "", partial(self._buy, option.purchase), refusal=refusal)
        piece = f"pieces/{item.removesuffix('-ship')}", colors_of(view, view.seat), ""
        canvas.image(miniature(piece, canvas.px(44)), (box.left + 32, box.centery), alpha=0.5 if refusal else 1)
        canvas.text(
            item_name(item),
            (box.left + 64, box.centery),
            26,
            palette.FADED if refusal else theme.TEXT,
            "midleft",
            width=230,
        )
        canvas.text(
            str(option.price),
            (box.right - 46, box.centery),
            26,
            palette.FADED if refusal else theme.GOLD,
            "midright",
            face="bold",
        )
        canvas.icon("medioevo/icons/florin", (box.right - 25, box.centery), 30)

    def _recruit(self, place: str, step: int) -> None:
        draft, left = self._draft, self.desk.shown.me.reinforcements
        placed = max(0, draft.recruits.get(place, 0) + (min(step, left) or step))
        self.desk.amend(
            replace(draft, recruits={land: vf for land, vf in {**draft.recruits, place: placed}.items() if vf})
        )

    def _place_the_rest(self) -> None:
        view, draft = self.desk.view, self._draft
        if isinstance(draft, CouncilDraft):
            self.desk.amend(queries.suggest_recruits(view, draft))
        else:
            rest = queries.suggest_setup(self.desk.shown).recruits
            self.desk.amend(SetupDraft(dict(Counter(draft.recruits) + Counter(rest))))

    def _buy(self, purchase: Purchase) -> None:
        draft = self._draft
        if isinstance(draft, CouncilDraft) and self.desk.amend(replace(draft, purchases=(*draft.purchases, purchase))):
            self.desk.app.audio.play("sell")

    def _toggle_architect(self) -> None:
        self._architect = not self._architect
        self.refresh()

    def _advise(self, own: list[str]) -> Advice | None:
        desk, view, draft = self.desk, self.desk.view, self._draft
        if not isinstance(draft, CouncilDraft):
            return None
        if any(not option.refusal for option in queries.council_options(view, draft, None)):
            return Advice(t("table.advice.research"), lambda: desk.app.push(TechnologyPanel(desk)))
        strongest_first = sorted(own, key=lambda place: -desk.shown.lands[place].army.vf)
        open_ = [
            one.purchase
            for place in strongest_first
            for one in queries.council_options(view, draft, place)
            if not one.refusal
        ]
        for item in _WORTH_BUYING:
            if place := next((purchase.place for purchase in open_ if purchase.item == item), None):
                return Advice(
                    t("table.advice.buy", item=item_name(item), place=place_name(place)), partial(self.go_to, place)
                )
        return None
