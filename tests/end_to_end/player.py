"""One client process: joins by typing the address, plays to the final score by mouse, and prints what it saw."""

import json
import sys

import pygame

from tavolata import make_bot
from tavolata_client.app.app import App
from tests.driver.galaxy import play_match
from tests.driver.input_driver import InputDriver

address, name, role = sys.argv[1:]
app = App((640, 360))
app.window.settings.speed = 50
hands = InputDriver(app)
hands.click("join")
hands.type(name)
hands.key(pygame.K_RETURN)
hands.type(f" {address} ")
hands.click("connect")
if role == "host":
    hands.click(("new", "galaxy"))
    hands.until(lambda: hands.sees(("vacate", 0)))
    print("seated", flush=True)
    hands.until(lambda: hands.sees(("vacate", 1)))
    hands.click("start")

asked = set()
bot = make_bot("galaxy", "random", seed=len(name))
play_match(hands, bot, hands.click, lambda table: asked.add(type(table.decision).__name__))
hands.until(lambda: app.screens.top.final_score.counted)
hands.frames(20)
print(json.dumps({"asked": sorted(asked), "scores": app.screens.top.view.result.scores, "screen": hands.words()}))
app.close()
