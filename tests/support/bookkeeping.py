"""What the campaign's bookkeeper and log are held to."""

from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign.apply_events import EventApplier
from tavolata_client.base.translations import LANGUAGES, set_language
from tavolata_client.games.medioevo.campaign.log.narration import describe


def tracked(view):
    return {
        "lands": {
            place: (land.owner, land.army, land.settlement, land.fortification, land.cathedral, land.enshrined)
            for place, land in view.lands.items()
        },
        "captains": {name: (each.seat, each.at, each.king, each.relics) for name, each in view.captains.items()},
        "galleys": {name: (each.seat, each.at, each.army) for name, each in view.galleys.items()},
        "transports": view.transports,
        "players": [
            (each.capital, each.eliminated, each.deeds, each.in_hand, sorted(away.king for away in each.absentees))
            for each in view.players
        ],
        "prisoners": set(view.prisoners),
        "relics": view.relics,
        "khans": view.khans,
        "pirates": {sea: fleet.galleys for sea, fleet in view.pirates.items()},
        "prices": view.exchange and view.exchange.prices,
    }


def kept(view, events):
    books = EventApplier()
    for event in [*events, ev.Confirmed(0)]:
        view = books.after(view, event)
    return view


def assert_told(event, view):
    texts = set()
    for language in reversed(LANGUAGES):
        set_language(language)
        texts.add(describe(event, view, lambda seat: f"Player {seat}").text)
    assert len(texts) == len(LANGUAGES)
    assert not any("None" in text or "  " in text for text in texts)
