"""Where art and sound are: inside an installed package, or at the root of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parents[1]

SPRITES = _ROOT / "sprites"
SOUNDS = _ROOT / "sounds"
