from tests.lan.room import until

HOG = """
import socket, sys
held = [socket.create_server(("", port)) for port in (41265, 41267, 41269)] + [socket.socket(type=socket.SOCK_DGRAM)]
held[-1].bind(("", 41265))
print(flush=True)
sys.stdin.read()
"""


def test_a_server_is_listed_once_on_each_network_even_one_that_comes_up_later(room):
    switch, tunnel = room.switch("switch"), room.switch("tunnel")
    host, laptop, faraway = room.machine("host"), room.machine("laptop"), room.machine("faraway")
    guest = laptop.person("guest")
    host.serve()
    assert guest.found() == []

    host.plug(tunnel, "10.8.0.1/24", "tun0")
    laptop.plug(tunnel, "10.8.0.2/24", "tun0")
    assert until(guest.found) == [["10.8.0.1", False]]
    host.plug(switch, "169.254.3.1/16")
    laptop.plug(switch, "169.254.9.2/16")
    faraway.plug(tunnel, "10.8.0.3/24").serve("--password", "x")
    until(lambda: guest.found() == [["10.8.0.3", True], ["169.254.3.1", False]])


def test_servers_on_other_ports_are_found_even_if_the_search_port_is_taken(room):
    switch = room.switch("switch")
    host = room.machine("host").plug(switch, "10.7.0.1/24")
    guest = room.machine("laptop").plug(switch, "10.7.0.2/24").person("guest")
    host.start("-c", HOG).stdout.readline()
    couch = host.person("couch")
    host.serve("--port", 5000, "--data", host.home / "second")
    [moved] = couch.open_to_lan("")
    assert int(moved.partition(":")[2]) not in (41265, 41267, 41269)
    until(lambda: guest.found() == sorted([[moved, False], ["10.7.0.1:5000", False]]))
    guest.join(moved)
    until(lambda: guest.state()["status"] == "online")


def test_a_typed_address_works_without_discovery_and_each_failure_names_its_cause(room):
    switch = room.switch("switch")
    host = room.machine("host").plug(switch, "10.7.0.1/24")
    laptop = room.machine("laptop").plug(switch, "10.7.0.2/24")
    guest, astray = laptop.person("guest"), laptop.person("guest")
    host.serve("--no-discovery")
    host.drop("firewall", "tcp dport 41266")
    guest.join("10.7.0.1")
    astray.join("10.7.0.9")
    blocked, wrong = (until(lambda one=one: one.state()["failure"]) for one in (guest, astray))
    assert (blocked["code"], wrong["code"]) == ("play_port_silent", "no_answer")
    assert all(word in blocked["reason"] for word in ("firewall", "41266"))
    assert all(word in wrong["reason"] for word in ("address", "firewall", "41265", "41266"))
    host.stop_dropping("firewall")
    guest.join("10.7.0.1")
    until(lambda: guest.state()["status"] == "online")
    assert guest.found() == []


def test_a_guest_follows_a_host_whose_address_changes(room):
    switch = room.switch("switch")
    host = room.machine("host").plug(switch, "10.7.0.1/24")
    guest = room.machine("laptop").plug(switch, "10.7.0.2/24").person("guest")
    host.serve()
    guest.join("10.7.0.1")
    for request in (["CreateTable", "galaxy"], ["Sit", "Ada"], ["AddBot", "random"], ["Start"]):
        guest.send(*request)
    until(lambda: guest.state()["step"] >= 0)

    host.ip("address flush dev eth0")
    host.ip("address add 10.7.0.77/24 dev eth0")
    guest.play_until(10)
    until(lambda: guest.state()["step"] >= 10)
    assert (guest.state()["address"], guest.state()["refused"]) == ("10.7.0.77", [])

    host.ip("address flush dev eth0")
    host.ip("address add 10.7.0.78/24 dev eth0")
    guest.go_back()
    until(lambda: guest.state()["seated"])
    assert guest.state()["address"] == "10.7.0.78"
