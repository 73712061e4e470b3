"""A TableMap puts the board and the prompt's places on one phone's map."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.phones.form import Form
from tavolata_client.phones.games.campaign import board
from tavolata_client.phones.games.campaign.chart import CHART
from tavolata_client.phones.map import MapBlock, MapPlace
from tavolata_client.phones.match.state import PhoneMatch
from tavolata_client.prompts.medioevo.campaign.drafts import MAP, UNSELECT, DraftChooser, select_id
from tavolata_client.prompts.medioevo.campaign.trade import TradeChooser
from tavolata_client.prompts.prompt import Option


class TableMap:
    def __init__(self, match: PhoneMatch) -> None:
        self._match = match
        self._looked_at: str | None = None
        """The player has selected this place while no chooser keeps a selection."""
        self._drawn: tuple[View, object, list[MapPlace]] | None = None

    @property
    def selected(self) -> str | None:
        chooser = self._match.prompts.chooser
        return chooser.picks.place if isinstance(chooser, DraftChooser) else self._looked_at

    def fill(self, form: Form, view: View, names: Sequence[str], *, compact: bool) -> None:
        match, selected = self._match, self.selected
        offered = {option.subject: option for option in match.prompt.in_group(MAP)} if match.prompt else {}
        places = []
        for place in self._places(view):
            if option := offered.get(place.id):
                option = match.offer(form, replace(option, picture=""))
            else:
                option = replace(place.option, picked=place.id == selected, hinted=place.id in match.marked)
                form.offer(option, partial(self._select, place.id))
            places.append(replace(place, option=option, glows=place.id in offered))
        controls = t("phone_map.zoom_in"), t("phone_map.zoom_out"), t("phone_map.home")
        powers, home = board.powers(view, names), board.heartland(view) or tuple(offered or view.lands)
        block = MapBlock(t("phone_map.map"), CHART, powers, tuple(places), home, controls, self._routes(), compact)
        form.blocks.append(block)

    def add_plaque(self, form: Form, view: View, names: Sequence[str]) -> None:
        if selected := self.selected:
            close = form.offer(Option(UNSELECT, t("common.close")), partial(self._select, None))
            form.blocks.append(board.plaque(view, selected, names, close))

    def _places(self, view: View) -> list[MapPlace]:
        """Most presses leave the board as it was, so its places are kept."""
        translator = self._match.phone.translator
        if not (self._drawn and self._drawn[0] is view and self._drawn[1] is translator):
            self._drawn = view, translator, list(board.places(view))
        return self._drawn[2]

    def _select(self, place: str | None) -> None:
        if isinstance(self._match.prompts.chooser, DraftChooser):
            self._looked_at = None
            self._match.press(select_id(place) if place else UNSELECT)
        else:
            self._looked_at = place

    def _routes(self) -> tuple[tuple[str, ...], ...]:
        chooser = self._match.prompts.chooser
        trips = chooser.draft().trips if isinstance(chooser, TradeChooser) else ()
        return tuple((trip.route.heading, trip.route.then) for trip in trips if trip.route)
