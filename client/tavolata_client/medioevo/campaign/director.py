"""Acts out the campaign's events on the map."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign.view import View
from tavolata_client.audio import Audio
from tavolata_client.locale import t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.campaign.bookkeeper import Bookkeeper, is_drafted
from tavolata_client.medioevo.campaign.cards import draw_card_moment, places_of
from tavolata_client.medioevo.campaign.layout import VIEWPORT
from tavolata_client.medioevo.campaign.map_view import MapView
from tavolata_client.medioevo.campaign.miniatures import Miniature, miniature
from tavolata_client.medioevo.campaign.wording import colors_of
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import Canvas, Point, box_at
from tavolata_client.ui.motion import between, clamp, ease_in_out, ease_out
from tavolata_client.ui.particles import Particles

_POPUP_SECONDS = 1.5
_Card = ev.EventRevealed | ev.CardPlayed | ev.CardsDrawn


@dataclass
class _Traveller:
    piece: Miniature
    path: tuple[str, ...]
    began: float
    seconds: float


@dataclass
class _Popup:
    place: str
    words: str
    color: theme.Color
    icon: str | None
    began: float


def concerns(event: ev.CampaignEvent, seat: int | None) -> bool:
    """False for the doings of other players in Combat that leave this one alone."""
    match event:
        case ev.BattleOpened(clash=clash) | ev.BattleClosed(clash=clash):
            return seat in clash.seats
        case ev.Conquered():
            return seat in (event.loser, event.land.owner)
        case ev.Marched() | ev.Sailed() | ev.CardPlayed() | ev.SiegeLaid() | ev.TurnBegan():
            return event.seat == seat
        case _:
            return not isinstance(event, ev.LandChanged)


class Director:
    def __init__(self, view: View, map_view: MapView, audio: Audio, particles: Particles) -> None:
        self.view = view
        """The last view, plus the events played since. Each change makes a new one."""
        self.calm = False
        self._map, self._audio, self._particles = map_view, audio, particles
        self._books = Bookkeeper()
        self._time = 0.0
        self._travellers: list[_Traveller] = []
        self._popups: list[_Popup] = []
        self._card: tuple[_Card, float, float, str] | None = None
        self._heading: tuple[str, float] = ("", -math.inf)

    def update(self, seconds: float) -> None:
        self._time = now = self._time + seconds
        self._travellers = [one for one in self._travellers if now < one.began + one.seconds]
        self._popups = [one for one in self._popups if now < one.began + _POPUP_SECONDS]
        if self._card and now > self._card[1] + self._card[2]:
            self._card = None

    def show(self, view: View) -> None:
        self.view = view
        self._books.forget()

    def play(self, event: ev.CampaignEvent, caption: str, *, briefly: bool = False) -> float | None:
        view = self.view = self._books.after(self.view, event)
        if is_drafted(view, event):
            return 0
        sound = self._audio.play
        match event:
            case ev.RoundBegan():
                self._announce(t("battle.round", round=event.round), "horn")
            case ev.TurnBegan() if event.seat == view.seat:
                self._announce(t("table.your_turn"), "drum")
                self._map.show_realm(view)
            case ev.EventRevealed():
                for place in places_of(event.card):
                    self._particles.burst(self._map.at(place), (theme.RED, theme.GOLD), 14, 160, -60, 2.5)
                return self._show_card(event, event.duration, "")
            case ev.CardPlayed() if not briefly:
                return self._show_card(event, 1.4, caption)
            case ev.CardsDrawn() if event.cards:
                return self._show_card(event, 1.8, caption)
            case ev.Paid():
                self.pop(view.players[event.seat].capital, f"+{event.florins}", theme.GOLD, "icons/florin")
                sound("sell")
            case ev.LandChanged():
                self.pop(
                    event.place,
                    f"{event.vf:+}" if event.vf else "",
                    theme.RED if event.vf < 0 else theme.TEXT,
                    "icons/strength",
                )
            case ev.Recruited():
                for place, vf in event.recruits.items():
                    self.pop(place, f"+{vf}", theme.TEXT)
            case ev.Bought():
                self._sparkle(event.purchase.place or view.players[event.seat].capital, event.seat, "card_place")
            case ev.Marched():
                kind = "captain" if event.captains else "horde"
                self._travel(event.seat, kind, str(event.vf or ""), event.path, event.duration)
                sound("charge", 0.5)
            case ev.Sailed():
                self._travel(event.seat, "galley", "", event.path, event.duration)
                sound("splash", 0.5)
            case ev.Travelled():
                self._travel(
                    event.seat,
                    "merchant" if event.path[0] in view.seas else "caravan",
                    "",
                    event.path,
                    event.duration,
                    follow=False,
                )
            case ev.Traded():
                good = next(iter(event.sold or event.bought))
                self.pop(
                    event.centre, "" if event.florins is None else f"{event.florins:+}", theme.GOLD, f"goods/{good}"
                )
                sound("chip", 0.6)
            case ev.BattleOpened(clash=clash):
                self._travel(
                    clash.seats[0],
                    "galley" if clash.setup.at_sea else "horde",
                    "",
                    (clash.origin, clash.place),
                    event.duration,
                )
                sound("steel")
            case ev.BattleClosed(clash=clash, outcome=outcome):
                won = outcome.winner == 0
                self.pop(
                    clash.place,
                    t("table.taken" if outcome.conquered else "table.won" if won else "table.held"),
                    theme.GOLD if won else theme.TEXT,
                    "icons/swords",
                )
            case ev.Conquered():
                self._sparkle(event.place, event.land.owner, "conquer")
                self._particles.shake(6)
            case ev.SiegeLaid():
                self._travel(event.seat, "siege", "", (event.origin, event.place), event.duration)
                sound("drum")
            case ev.PactMade():
                sound("join")
            case ev.Eliminated():
                self._announce(caption, "defeat")
        return None

    def pop(self, place: str, words: str, color: theme.Color, icon: str | None = None) -> None:
        self._popups.append(_Popup(place, words.replace("-", "−"), color, icon, self._time))

    def draw(self, canvas: Canvas) -> None:
        now = self._time
        for traveller in self._travellers:
            way = self._map.way(traveller.path)
            self._map.draw_way(canvas, way, palette.LIVERIES[traveller.piece[1]].main)
            share = 1 if self.calm else ease_in_out((now - traveller.began) / traveller.seconds)
            canvas.image(miniature(traveller.piece, canvas.px(72)), _along(way, share), "midbottom")
        for popup in self._popups:
            x, y = self._map.at(popup.place)
            y -= 34 + 40 * ease_out(now - popup.began) * (not self.calm)
            alpha = clamp((popup.began + _POPUP_SECONDS - now) / 0.3)
            box = box_at((x, y), canvas.text_width(popup.words, 28, "bold") + 20 + 34 * bool(popup.icon), 40)
            canvas.panel(box, palette.WOOD, popup.color, 14, alpha=alpha)
            canvas.text(popup.words, (box.right - 10, y), 28, popup.color, "midright", face="bold", alpha=alpha)
            if popup.icon:
                canvas.icon(f"medioevo/{popup.icon}", (box.left + 25, y), 32, alpha=alpha)

    def draw_announcements(self, canvas: Canvas) -> None:
        words, began = self._heading
        if alpha := clamp((self._time - began) / 0.15) * clamp((began + 1.4 - self._time) / 0.3):
            box = box_at(
                (VIEWPORT.centerx, VIEWPORT.top + 80),
                min(VIEWPORT.width, canvas.text_width(words, 64, "medioevo") + 120),
                104,
            )
            canvas.panel(box, palette.WOOD, palette.GILT, 22, 3, alpha)
            canvas.text(words, box.center, 64, theme.GOLD, face="medioevo", width=box.width - 60, alpha=alpha)
        if self._card:
            event, began, seconds, caption = self._card
            draw_card_moment(canvas, event, self._time - began, seconds, caption, self.calm)

    def _announce(self, words: str, effect: str) -> None:
        self._heading = words, self._time
        self._audio.play(effect)

    def _show_card(self, event: _Card, seconds: float, caption: str) -> float:
        self._card = event, self._time, seconds, caption
        self._audio.play("card_flip")
        return seconds

    def _sparkle(self, place: str, seat: int | None, effect: str) -> None:
        self._particles.burst(
            self._map.at(place), (palette.LIVERIES[colors_of(self.view, seat)].main, theme.GOLD), 22, 330
        )
        self._audio.play(effect, 0.7)

    def _travel(
        self, seat: int | None, kind: str, figure: str, stations: Sequence[str], seconds: float, *, follow: bool = True
    ) -> None:
        galleys = self.view.galleys
        places = [galleys[name].at if name in galleys else name for name in stations]
        path = tuple(dict.fromkeys(place for place in places if place in self.view.lands or place in self.view.seas))
        if path:
            self._travellers.append(
                _Traveller((f"pieces/{kind}", colors_of(self.view, seat), figure), path, self._time, seconds)
            )
            if follow:
                self._map.follow(path[-1])


def _along(points: Sequence[Point], share: float) -> Point:
    left = share * sum(math.dist(*leg) for leg in pairwise(points))
    for start, end in pairwise(points):
        if 0 <= left < (length := math.dist(start, end)):
            return between(start, end, left / length)
        left -= length
    return points[-1]
