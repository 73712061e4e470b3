"""Where the parts of the settings lie."""

from pygame import FRect

from tavolata_client.platform.canvas import STAGE, box_at

SHEET = box_at(STAGE.center, 1700, 970)
INSIDE = SHEET.inflate(-88, -72)
TABS = FRect(INSIDE.left, INSIDE.top, INSIDE.width, 84)
LINE = INSIDE.left + 4, TABS.bottom + 44
FOOT = FRect(INSIDE.left, INSIDE.bottom - 70, INSIDE.width, 70)
BODY = FRect(INSIDE.left, TABS.bottom + 86, INSIDE.width, FOOT.top - TABS.bottom - 112)
SAMPLE = FRect(BODY.right - 500, BODY.top, 500, BODY.height)
ROWS = FRect(BODY.left, BODY.top, SAMPLE.left - BODY.left - 24, BODY.height)
