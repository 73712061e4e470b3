"""What every line of a campaign's log is made with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tavolata.medioevo.campaign.board import Board
from tavolata_client.locale import listed, t
from tavolata_client.medioevo.campaign.wording import place_name, realm_name, shield_of
from tavolata_client.screens.log import Line


@dataclass
class Teller:
    view: Board
    name: Callable[[int], str]

    def say(self, seat: int | None, key: str, place: str | None = None, **values: object) -> Line:
        text = t(f"medioevo.log.{key}", name=self.who(seat), place=place and place_name(place), **values)
        return Line(text, seat, icon=shield_of(self.view, seat))

    def sign(self, icon: str, key: str, place: str | None = None, **values: object) -> Line:
        """A line about no player, under an icon."""
        return self.say(None, key, place, **values)._replace(icon=f"medioevo/icons/{icon}")

    def who(self, seat: int | None) -> str:
        return realm_name(self.view, None) if seat is None else self.name(seat)

    def names(self, seats: Iterable[int]) -> str:
        return listed([self.name(seat) for seat in seats])


def news(key: str, **values: object) -> Line:
    return Line(t(f"medioevo.log.{key}", **values))
