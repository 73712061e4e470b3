"""A die is thrown by a flick, a tap or Enter, and by nothing else."""

import pytest

from tavolata_client.phones.dice import DiceBlock, DieFace
from tavolata_client.prompts.prompt import Option
from tests.browser.scripted import ScriptedPhone


@pytest.fixture
def thrower(phones, room):
    scripted = ScriptedPhone(phones, room.url, motion=True)
    tray = DiceBlock((DieFace(8, "#c22c2a", "#ffffff", note="Flick it"),), Option("confirm", "Roll!", main=True))
    scripted.show("orders", theme="medioevo", blocks=(tray,))
    return scripted


def drag(page, across, down):
    box, touch = page.locator(".die").bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for step in range(5):
        finger = {"x": x + across * step / 4, "y": y + down * step / 4}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_flick_throws_the_die_once_and_it_flies_off_the_screen(thrower):
    page = thrower.page
    page.evaluate(
        "new MutationObserver(() => window.flew ||= !!document.querySelector('.die-flying'))"
        ".observe(document.body, {childList: true})"
    )
    drag(page, 20, -140)
    thrower.until(lambda: thrower.presses)
    assert thrower.pressed() == [("orders", "confirm")]
    assert page.evaluate("window.flew")
    page.wait_for_selector(".die-flying", state="detached")


def test_a_die_that_is_only_pushed_aside_is_not_thrown_but_enter_throws_it(thrower):
    drag(thrower.page, 90, 0)
    assert thrower.pressed() == []
    thrower.phone.button("confirm").press("Enter")
    thrower.until(lambda: thrower.presses)
    assert thrower.pressed() == [("orders", "confirm")]


def test_a_tap_throws_the_die(thrower):
    thrower.tap("confirm")
    thrower.until(lambda: thrower.presses)
    assert thrower.pressed() == [("orders", "confirm")]
