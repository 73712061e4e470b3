import ifaddr
import pytest

from tavolata import TavolataError
from tavolata.protocol.addresses import Address, check_allowed, read_address
from tavolata.protocol.interfaces import lan_interfaces


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20", Address("192.168.1.20")),
        (" Den : 5000 ", Address("den", 5000)),
        ("tcp://localhost:5000/", Address("127.0.0.1", 5000)),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert read_address(typed) == address == read_address(str(address))


@pytest.mark.parametrize(
    ("typed", "code"),
    [("", "bad_address"), ("192.168.1", "bad_address"), ("my den", "bad_address"), ("den:70000", "bad_port")],
)
def test_a_mistyped_address_is_refused(typed, code):
    with pytest.raises(TavolataError) as raised:
        read_address(typed)
    assert raised.value.code == code


def test_the_loopback_switch_allows_loopback_alone(monkeypatch):
    monkeypatch.setenv("TAVOLATA_LOOPBACK_ONLY", "1")
    check_allowed("127.0.0.2")
    with pytest.raises(TavolataError, match="out of bounds"):
        check_allowed("den")


def test_the_rooms_network_comes_before_virtual_and_self_assigned_ones(monkeypatch):
    named = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 16, name), ifaddr.IP(("fe80::1", 0, 0), 64, name)])
        for name, ip in named.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [str(interface.ip) for interface in lan_interfaces()] == ["192.168.1.20", "169.254.3.4", "172.17.0.1"]
