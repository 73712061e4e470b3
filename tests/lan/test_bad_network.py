import time
from functools import partial

from tests.lan.room import until

PARTITION_SECONDS = 20
CUT_AT_STEP = 15
TO_THE_END = 10**6


def everyone(guests, holds):
    until(lambda: all(holds(guest.state()) for guest in guests))


def has_come_in(guest, address):
    """A first attempt that loses too many packets in a row fails, and a person presses Try again."""
    status = guest.state()["status"]
    if status == "failed":
        guest.join(address)
    return status == "online"


def test_three_clients_find_the_server_and_finish_through_packet_loss_and_a_partition(room):
    switch = room.switch("switch")
    names = ("host", "ada", "bea", "carlo")
    machines = [room.machine(name).plug(switch, f"10.7.0.{number}/24") for number, name in enumerate(names, 1)]
    for machine in machines:
        assert machine.ip("route show default") == ""
        machine.drop("loss", "numgen random mod 100 < 10")
    guests = first, *others = [machine.person("guest") for machine in machines[1:]]
    machines[0].serve()

    for guest in guests:
        [(address, _)] = until(guest.found)
        guest.join(address)
    for guest in guests:
        until(partial(has_come_in, guest, address))
    first.send("CreateTable", "galaxy")
    table = until(lambda: first.state()["table"])
    for guest in others:
        guest.send("Enter", table)
    for guest, name in zip(guests, names[1:], strict=True):
        guest.send("Sit", name)
        guest.play_until(CUT_AT_STEP)
    everyone(guests, lambda state: state["seated"])
    first.send("Start")
    everyone(guests, lambda state: state["step"] >= CUT_AT_STEP)

    for machine in machines:
        machine.drop("partition")
    mend_at = time.monotonic() + PARTITION_SECONDS
    for guest in guests:
        guest.play_until(TO_THE_END)  # These answers go into the void.
    everyone(guests, lambda state: state["status"] == "reconnecting" and not state["result"])
    time.sleep(max(0, mend_at - time.monotonic()))
    for machine in machines:
        assert machine.stop_dropping("partition") > 0

    everyone(guests, lambda state: state["result"])
    states = [guest.state() for guest in guests]
    assert all(state["result"] == states[0]["result"] and not state["refused"] for state in states), states
    assert {state["step"] for state in states} == {sum(state["answers"] for state in states)}, "lost or doubled"
    assert all(machine.stop_dropping("loss") > 0 for machine in machines)
