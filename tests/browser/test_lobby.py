"""The pages around a match can be worked by taps, fit every size, and pass axe."""

from tests.support.phone_tables import seat_names


def test_a_crowded_table_is_set_and_its_sheets_are_read_in_italian(room, phones):
    anna = phones.open(room.url, language="it")
    assert anna.faults() == []
    anna.type("Annamaria Grazia")
    anna.wait_for(lambda _: "game:medioevo" in anna.options())
    assert anna.faults() == []
    anna.tap("game:medioevo")
    ben = phones.open(room.url, "Ben")
    for name in ("Cara", "Dino", "Eva", "Finn", "Gaia"):
        room.phone(name)
    for phone in (anna, ben):
        phone.wait_for(lambda screen: len(seat_names(screen)) == 7)
        assert phone.faults() == []
    anna.tap("module:5")
    for taps in (
        ["seat:0", "realm:hafsids"],
        ["chat"],
        ["menu", "door"],
        ["menu", "profile"],
        ["menu", "reference", "reference:shelf:armies", "reference:medioevo:captain"],
    ):
        for option in taps:
            anna.tap(option)
        assert anna.faults(["small", "side"]) == [], taps
        anna.tap("close")
    assert "Tunisi" in anna.text
