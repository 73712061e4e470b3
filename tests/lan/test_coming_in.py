import base64
import re

from tests.lan.room import until

PASSWORD = "Open sesame, 1265"
FINGERPRINT = r"(?:[0-9A-F]{4} ){4}[0-9A-F]{4}"


def test_a_couch_match_is_on_loopback_until_it_is_opened_and_then_loses_nothing(room):
    switch = room.switch("switch")
    host = room.machine("host").plug(switch, "10.7.0.1/24")
    guest = room.machine("laptop").plug(switch, "10.7.0.2/24").person("guest")
    couch = host.person("couch")
    for request in (("CreateTable", "galaxy"), ("Sit", "Ada"), ("Sit", "Bea"), ("Start",)):
        couch.send(*request)
    couch.play_until(10)
    until(lambda: couch.state()["step"] >= 10)
    assert {address.partition(":")[0] for address in host.listening()} == {"127.0.0.1"}
    assert guest.found() == []

    couch.play_until(30)
    assert couch.open_to_lan(PASSWORD) == ["10.7.0.1"]
    assert until(guest.found) == [["10.7.0.1", True]]
    guest.join("10.7.0.1", PASSWORD)
    guest.send("Enter", couch.state()["table"])
    until(lambda: guest.state()["step"] >= 30)
    couch.open_to_lan("")
    until(lambda: guest.found() == [["10.7.0.1", False]])
    couch.play_until(10**6)
    assert until(lambda: guest.state()["result"]) == until(lambda: couch.state()["result"])
    assert (couch.state()["answers"], couch.state()["refused"]) == (guest.state()["step"], [])


def test_the_password_never_crosses_in_the_clear_and_a_new_key_shows_both_fingerprints(room):
    switch = room.switch("switch")
    host = room.machine("host").plug(switch, "10.7.0.1/24")
    laptop = room.machine("laptop").plug(switch, "10.7.0.2/24")
    recorder, window = laptop.person("recorder"), laptop.person("window")
    first = host.serve("--password", PASSWORD)
    recorder.traffic()

    window.click("join")
    assert until(window.offered) == ["10.7.0.1"]
    window.pick_server()
    until(lambda: "has a password" in window.words())
    window.type(PASSWORD + "?")
    window.enter()
    until(lambda: "not the password" in window.words())
    window.type(PASSWORD)
    window.enter()
    until(lambda: window.showing() == "TableList")
    traffic = bytes.fromhex(recorder.traffic())
    assert b"tavolata?" in traffic, "what is sent in the clear can be read from this recording"
    assert traffic.count(b"\x07MESSAGE") >= 6, "three tries, each with its reply"
    plain = PASSWORD.encode()
    for form in (b"sesame", plain.hex().encode(), base64.b64encode(plain)[:16], PASSWORD.encode("utf-16-le")):
        assert form not in traffic

    first.kill()
    first.wait()
    second = host.serve("--data", host.home / "reinstalled")
    until(lambda: window.sees("trust"))
    announced = [re.search(FINGERPRINT, server.announced)[0] for server in (first, second)]
    assert re.findall(FINGERPRINT, window.words()) == announced
    window.click("trust")
    until(lambda: window.showing() == "TableList")
