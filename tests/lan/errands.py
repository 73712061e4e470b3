"""The far end of `room.Person`."""

import json
import select
import sys


def run_errands(person, pause):
    """Call `person.live` again and again, and between calls whatever the test asks, until the input ends."""
    while True:
        person.live()
        if select.select([sys.stdin], [], [], pause)[0]:
            if not (line := sys.stdin.readline()):
                return
            method, *arguments = json.loads(line)
            print(json.dumps(getattr(person, method)(*arguments)), flush=True)
