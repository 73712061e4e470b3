"""Machines and switches made of network namespaces. They are joined only to each other, and there is no router."""

import json
import os
import secrets
import select
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 120
"""Only a hang takes this long."""


def until(condition):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.1)
    return value


def _run(*command, given=None):
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


class Room:
    def __init__(self, folder, cleanup):
        self._folder, self._cleanup = folder, cleanup
        self._prefix = f"tavolata-{secrets.token_hex(3)}"

    def machine(self, name):
        namespace = f"{self._prefix}-{name}"
        _run("ip", "netns", "add", namespace)
        self._cleanup.callback(_run, "ip", "netns", "delete", namespace)
        return Machine(name, namespace, self._folder / name, self._cleanup)

    def switch(self, name):
        switch = self.machine(name)
        switch.ip("link add bridge0 up type bridge")
        return switch


class Machine:
    def __init__(self, name, namespace, home, cleanup):
        self.name, self.namespace, self.home = name, namespace, home
        self._cleanup = cleanup
        self.ip("link set lo up")

    def ip(self, words):
        return _run("ip", "-n", self.namespace, *words.split())

    def plug(self, switch, address, adapter="eth0"):
        self.ip(f"link add {adapter} up type veth peer name to-{self.name} netns {switch.namespace}")
        switch.ip(f"link set to-{self.name} master bridge0 up")
        self.ip(f"address add {address} dev {adapter}")
        return self

    def drop(self, name, which=""):
        """Drop these of the packets that arrive from other machines."""
        rule = f'type filter hook input priority 0; iifname != "lo" {which} counter drop;'
        self.run("nft", "-f", "-", given=f"table ip {name} {{ chain arriving {{ {rule} }}; }}")

    def stop_dropping(self, name):
        """Returns how many were dropped."""
        listing = self.run("nft", "list", "table", "ip", name).split()
        self.run("nft", "delete", "table", "ip", name)
        return int(listing[listing.index("packets") + 1])

    def listening(self):
        """Every address at which a TCP or UDP socket listens."""
        return {line.split()[4] for line in self.run("ss", "-Hlntu").splitlines()}

    def run(self, *command, given=None):
        return _run("ip", "netns", "exec", self.namespace, *command, given=given)

    def start(self, *arguments, python=sys.executable, paths=(ROOT,)):
        variables = {
            "TAVOLATA_LOOPBACK_ONLY": "0",
            "TAVOLATA_HOME": str(self.home),
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
        }
        command = ["ip", "netns", "exec", self.namespace, str(python), *map(str, arguments)]
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env=os.environ | variables
        )
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process

    def serve(self, *flags):
        """`tavolata serve`. Returns the process, with what it announced."""
        process = self.start("-m", "tavolata_client", "serve", *flags)
        process.announced = read_line(process)
        assert "Serving at" in process.announced
        return process

    def person(self, script):
        return Person(self.start("-m", f"tests.lan.{script}"))


def read_line(process):
    assert select.select([process.stdout], [], [], PATIENCE_SECONDS)[0], "the process hangs"
    return process.stdout.readline()


class Person:
    """Calls the methods of an object on another machine; see `errands.py`."""

    def __init__(self, process):
        self.process = process

    def __getattr__(self, method):
        def call(*arguments):
            print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)
            return json.loads(read_line(self.process))

        return call
