"""The platform layer: the display, the canvas, audio and input devices."""
