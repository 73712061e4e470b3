"""These steps bring test phones to a table by the taps that people make."""

from tests.support.phones import records_in


def seat_names(screen):
    rows = next((block["rows"] for block in screen["blocks"] if block["type"] == "standings"), [])
    return [row["name"] for row in rows]


def shows(phone, words):
    """Wait until those words are somewhere on the phone's screen."""
    phone.wait_for(lambda screen: any(words in str(value) for one in records_in(screen) for value in one.values()))


def gather(room, game, *names, language="en"):
    """Return seated phones, of which the first has opened the table."""
    phones = []
    for name in names:
        phones.append(room.phone(name, language))
        if len(phones) == 1:
            phones[0].press(f"game:{game}")
        for phone in phones:
            phone.wait_for(lambda screen: len(seat_names(screen)) == len(phones))
    return phones


def start(room, game, *names, bots=0):
    phones = gather(room, game, *names)
    for _ in range(bots):
        phones[0].press("add_bot")
    phones[0].wait_for(lambda screen: len(seat_names(screen)) == len(names) + bots)
    phones[0].press("start")
    for phone in phones:
        phone.wait_for(lambda _, phone=phone: "match:log" in phone.options())
    return phones
