"""Every screen is laid out on 1920 x 1080, whatever the window's size."""

from pygame import FRect

STAGE = FRect(0, 0, 1920, 1080)
SAFE = FRect(77, 43, 1766, 994)
"""What a television that crops its edges still shows."""
SMALLEST_TEXT = 18
