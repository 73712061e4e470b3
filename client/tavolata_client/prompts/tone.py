"""A Tone says how something should feel, and whoever draws it chooses the colour."""

from typing import Literal

Tone = Literal["plain", "notable", "good", "bad", "calm", "quiet"]
Tint = tuple[int, int, int] | Tone
