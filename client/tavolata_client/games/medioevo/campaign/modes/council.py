"""Set-up and the Council: placing armies, and buying."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CouncilDraft, Purchase, SetupDraft
from tavolata.medioevo.campaign.names import ITEMS
from tavolata.medioevo.campaign.suggestions import spread
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.map.map_view import MapView, PlaceHighlight
from tavolata_client.games.medioevo.campaign.modes.captain_placement import draw_posting, next_to_post, posting_words
from tavolata_client.games.medioevo.campaign.modes.ledger import draw_ledger, leftover
from tavolata_client.games.medioevo.campaign.modes.mode import OPEN, Advice, Mode, ModeButton, passage
from tavolata_client.games.medioevo.campaign.modes.recruits import Upgrades, draw_recruits
from tavolata_client.games.medioevo.campaign.modes.roster import draw_roster, foremost
from tavolata_client.games.medioevo.campaign.modes.shop import draw_option, worth_buying
from tavolata_client.games.medioevo.campaign.panels import TechnologyPanel
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.prompts.medioevo.wording import item_name, item_note, place_name, refusal_text
from tavolata_client.ui.dialog import Choice, Dialog
from tavolata_client.ui.widgets import Widgets

_LISTED = 3


class CouncilMode(Mode):
    def __init__(self, table: TableContext, map_view: MapView) -> None:
        self._architect = False
        self._options: list[queries.CouncilOption] = []
        self._focused: object = None
        self._by_piece = queries.troops_of(table.view).by_piece
        self._upgrades: Upgrades | None = None
        self._page = "armies"
        self._pages: tuple[str, ...] = ()
        """With more than fits in the panel at once, it has pages."""
        if isinstance(table.draft, CouncilDraft):
            if self._by_piece or queries.ready_captains(table.view, table.view.mine):
                self._pages = ("armies", "upgrade", "buy") if self._by_piece else ("armies", "buy")
            if self._by_piece or table.view.players[table.view.mine].in_hand:
                self.strip = partial(draw_ledger, table=table)
        super().__init__(table, map_view)

    @property
    def _draft(self) -> SetupDraft | CouncilDraft:
        draft = self.table.draft
        assert isinstance(draft, SetupDraft | CouncilDraft)
        return draft

    def refresh(self) -> None:
        view, draft, place = self.table.view, self._draft, self.map.selected
        own = queries.free_lands(view, view.mine)
        added = {land: self.table.shown.lands[land].army.vf - view.lands[land].army.vf for land in own}
        self.marks = {land: PlaceHighlight(OPEN, f"+{vf}" if vf else "") for land, vf in added.items()}
        self._completed = self._with_the_rest()
        self._upgrades = None
        if self._by_piece and isinstance(draft, CouncilDraft) and place and place in own:
            self._upgrades = Upgrades(self.table, draft, place)
        self._architect &= "architect" in self.table.shown.me.hand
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
        left = self.table.shown.me.reinforcements
        if isinstance(self._draft, CouncilDraft) and self.marks:
            if absentee := next_to_post(self.table):
                return posting_words("ask", absentee)
            if self._by_piece and left:
                rest = leftover(self.table.shown)
                return t("council.ask.over" if rest.lost else "council.ask.keep", vf=left, lost=rest.lost)
        phase = "setup" if isinstance(self._draft, SetupDraft) else "council"
        return t(f"table.ask.{phase}" if left else f"table.ask.{phase}_placed", vf=left)

    def entry(self) -> Hashable:
        if self.map.selected in self.marks:
            return ("page", self._page) if self._pages else ("piece", "light") if self._by_piece else "recruits"
        return self._options[0].purchase.item if self._options else None

    def buttons(self) -> list[ModeButton]:
        shown, left = self.table.shown, self.table.shown.me.reinforcements
        confirm = ModeButton("confirm", t("table.confirm"), self._confirm)
        if not (left and self.marks):
            return [confirm]
        auto = ModeButton("auto", t("table.place_for_me", vf=left), self._place_the_rest)
        if isinstance(self._draft, SetupDraft):
            return [auto]
        if self._completed == self._draft:
            return [confirm]
        # With no tokens, unplaced reinforcements are only lost, so there is nothing to confirm until they are placed.
        return [auto, confirm] if self._by_piece or not leftover(shown).lost else [auto]

    def draw_panel(self, widgets: Widgets, rows: Rows) -> None:
        place, self._focused = self.map.selected, widgets.focus.id
        if not (place and place in self.marks):
            (self._draw_shop if self._options else self._draw_help)(widgets, rows)
            return
        for box, page in zip(rows.split(len(self._pages), 44) if self._pages else (), self._pages, strict=True):
            turn_to = partial(self._turn_to, page)
            widgets.button(("page", page), box, t(f"council.page.{page}"), turn_to, primary=page == self._page, size=24)
        if self._page == "armies":
            self._draw_armies(widgets, rows, place)
        if self._page == "upgrade" and self._upgrades:
            self._upgrades.draw(widgets, rows)
        if self._page == "buy" or not self._pages:
            self._draw_shop(widgets, rows)

    def _draw_help(self, widgets: Widgets, rows: Rows) -> None:
        setup = isinstance(self._draft, SetupDraft)
        view, place = self.table.view, self.map.selected
        if place and place in view.lands and view.lands[place].owner != view.mine:
            passage(widgets.canvas, rows, t("bearings.not_yours", place=place_name(place)), theme.GOLD)
        else:
            passage(widgets.canvas, rows, t("table.help.setup" if setup else "table.help.council"))
        if self._by_piece:
            passage(widgets.canvas, rows, t("council.help_setup" if setup else "council.help_tokens"))
        # In a Council, the news of the round needs the rest of the panel.
        draw_roster(widgets, rows, self, foremost(view, self.marks)[: None if setup else _LISTED])

    def _draw_armies(self, widgets: Widgets, rows: Rows, place: str) -> None:
        draft, left = self._draft, self.table.shown.me.reinforcements
        placed, recruit = draft.recruits.get(place, 0), partial(self._recruit, place)
        if isinstance(draft, CouncilDraft):
            draw_posting(widgets, rows, self.table, draft, place)
        if self._by_piece:
            draw_recruits(widgets, rows, self.table, draft, place)
        else:
            widgets.stepper(
                "recruits", rows.take(), t("table.recruits"), f"+{placed}", recruit, 130, "medioevo/icons/strength"
            )
        presses = {"none": partial(self._dismiss, place), "five": partial(recruit, 5), "all": partial(recruit, left)}
        for box, (key, press) in zip(rows.split(3, 46), presses.items(), strict=True):
            widgets.button(("recruits", key), box, t(f"table.amount.{key}"), press, size=24)

    def _draw_shop(self, widgets: Widgets, rows: Rows) -> None:
        ashore = self.map.selected in self.marks
        has_architect = bool(self._options) and ashore and "architect" in self.table.shown.me.hand
        for option in self._options:
            box = rows.take(44 if has_architect else 50)
            draw_option(widgets, box, self.table.view, option, partial(self._buy, option.purchase))
        if has_architect:
            widgets.switch("architect", rows.take(48), t("table.architect"), self._architect, self._toggle_architect)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _recruit(self, place: str, step: int) -> None:
        draft, left = self._draft, self.table.shown.me.reinforcements
        if self._by_piece and left:
            self._adopt(self._with_a_mix({place: min(step, left)}))
            return
        placed = max(0, draft.recruits.get(place, 0) + (min(step, left) or step))
        self.table.amend(
            replace(draft, recruits={land: vf for land, vf in {**draft.recruits, place: placed}.items() if vf})
        )

    def _dismiss(self, place: str) -> None:
        draft = self._draft
        recruits = {land: vf for land, vf in draft.recruits.items() if land != place}
        pieces = {land: army for land, army in draft.pieces.items() if land != place}
        self.table.amend(replace(draft, recruits=recruits, pieces=pieces))

    def _with_a_mix(self, wanted: dict[str, int]) -> SetupDraft | CouncilDraft:
        view, draft = self.table.view, self._draft
        # One call for each kind, since the answer is of the draft's own.
        if isinstance(draft, CouncilDraft):
            return queries.with_recruits(view, draft, wanted)
        return queries.with_recruits(view, draft, wanted)

    def _with_the_rest(self) -> SetupDraft | CouncilDraft:
        shown = self.table.shown
        return self._with_a_mix(spread(shown, shown.mine, shown.me.reinforcements))

    def _place_the_rest(self) -> None:
        self._adopt(self._completed)

    def _adopt(self, suggested: SetupDraft | CouncilDraft) -> None:
        if suggested == self._draft:
            self.table.window.refuse(t("error.cannot_raise", vf=self.table.shown.me.reinforcements))
        else:
            self.table.amend(suggested)

    def _confirm(self) -> None:
        table, left = self.table, leftover(self.table.shown)
        send = partial(table.session.answer, replace(self._draft, confirm=True))
        if self._by_piece and left.lost:
            choices = [Choice("cancel", t("council.go_back")), Choice("lose", t("council.lose", vf=left.lost), send)]
            words = t("council.over_the_cap", saved=left.saved, lost=left.lost)
            table.window.screens.push(Dialog(table.window, t("council.lose_title", vf=left.lost), words, choices))
        else:
            send()

    def _buy(self, purchase: Purchase) -> None:
        draft = self._draft
        if isinstance(draft, CouncilDraft) and self.table.amend(replace(draft, purchases=(*draft.purchases, purchase))):
            self.table.window.audio.play("coins")

    def _shop_in(self, place: str) -> None:
        self._page = "buy" if self._pages else self._page
        self.go_to(place)

    def _toggle_architect(self) -> None:
        self._architect = not self._architect
        self.refresh()

    def _advise(self, own: list[str]) -> Advice | None:
        table, view, draft = self.table, self.table.view, self._draft
        if not isinstance(draft, CouncilDraft):
            return None
        if any(not option.refusal for option in queries.council_options(view, draft, None)):
            return Advice(t("table.advice.research"), lambda: table.window.screens.push(TechnologyPanel(table)))
        if (purchase := worth_buying(table, draft, own)) and purchase.place:
            words = t("table.advice.buy", item=item_name(purchase.item), place=place_name(purchase.place))
            return Advice(words, partial(self._shop_in, purchase.place))
        return None
