"""Armies, engines and fleets as people type them, in English or Italian."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import product

from tavolata.core.errors import BadOptions
from tavolata.medioevo.armies import FLEET_LIMITS, PIECE_LIMITS, Army, Engines, Fleet
from tavolata.medioevo.numbers import ENGINES, NUMBERS, PIECES, SHIPS

_LONGEST_TEXT = 200
_LONGEST_QUOTE = 30
_SEPARATOR = re.compile(r"[,;+&]|\b(?:and|e|ed)\b")
_ARTICLE = re.compile(r"^\s*(?:a|an|one|un|una|uno)[\s']+(?=[a-z]{3})")
_TIMES = re.compile(r"(?<=\d)\s*[x×*]|(?:[×*:=]|x(?=\s*\d))")
_TOKEN = re.compile(r"[0-9]+|[^0-9\s]+")
_TOTAL = re.compile(r"([0-9]+)\s*(?:vf)?|vf\s*([0-9]+)")


@dataclass(frozen=True)
class _Kind:
    name: str
    example: str
    spellings: dict[str, str]
    """A pattern for each piece's names."""

    def refusal(self, code: str, problem: str, typed: str, **details: int) -> BadOptions:
        typed = typed if len(typed) <= _LONGEST_QUOTE else typed[:_LONGEST_QUOTE] + "..."
        reason = f"{problem.format(typed=typed, **details)} For example: {self.example}."
        return BadOptions(f"{code}_{self.name}", reason, typed=typed, example=self.example, **details)


_ARMY = _Kind(
    "army",
    "18, or 2k,1h,4a,3l",
    {
        "light": r"l|lights?|light[ -]?infantry|(fant[ei] |fanteria )?legger[oiae]",
        "archer": r"a|archers?|arcier[ei]",
        "heavy": r"h|p|heavy|heavies|heavy[ -]?infantry|(fant[ei] |fanteria )?pesant[ei]",
        "knight": r"k|c|knights?|cavalier[ei]",
    },
)
_ENGINES = _Kind(
    "engines",
    "2c,1t,1b",
    {
        "catapult": r"c|catapult[sae]?",
        "trebuchet": r"t|trebuchets?|trabucc(o|hi)",
        "bombard": r"b|bombard[sae]?",
    },
)
_FLEET = _Kind(
    "fleet",
    "2g,1m",
    {
        "galley": r"g|galleys?|galer?[ae]",
        "merchant": r"m|merchants?|merchant[ -]?ships?|(nav[ei] )?mercantil[ei]",
    },
)


def read_army(text: str, *, mixed: bool = False, owned: bool = False) -> Army:
    """Pieces, or a VF total: that is made up largest piece first, or if `mixed` as the barbarians' mix.

    If the army is `owned` by a player, the mix keeps within the pieces that a player has.
    """
    typed, most = _tidy(text, _ARMY), NUMBERS.battle.most_vf
    total = _TOTAL.fullmatch(typed)
    army = Army(light=int(total[1] or total[2])) if total else Army(**_count(typed, _ARMY))
    if not army.size:
        raise _ARMY.refusal("empty", "An army needs at least one piece.", typed)
    if army.vf > most:
        raise _ARMY.refusal("huge", "{typed!r} is too large: an army has at most {most} VF.", typed, most=most)
    if not total:
        return army
    if not mixed:
        return Army.change(army.vf)
    return _nearest_owned(Army.barbarian(army.vf)) if owned else Army.barbarian(army.vf)


def read_engines(text: str) -> Engines:
    """A bare number counts catapults, and may be 0."""
    typed, most = _tidy(text, _ENGINES), NUMBERS.engines.limit
    if not typed:
        raise _ENGINES.refusal("empty", "Name the engines.", typed)
    engines = Engines(catapult=int(typed)) if typed.isdecimal() else Engines(**_count(typed, _ENGINES))
    if engines.size > most:
        raise _ENGINES.refusal("huge", "{typed!r} is too many: a side has at most {most} engines.", typed, most=most)
    return engines


def read_fleet(text: str) -> Fleet:
    """A bare number counts galleys."""
    typed, most = _tidy(text, _FLEET), FLEET_LIMITS
    fleet = Fleet(galley=int(typed)) if typed.isdecimal() else Fleet(**_count(typed, _FLEET))
    if not fleet.size:
        raise _FLEET.refusal("empty", "A fleet needs at least one ship.", typed)
    if fleet.galley > most.galley or fleet.merchant > most.merchant:
        problem = "{typed!r} is too large: a fleet has at most {galleys} galleys and {merchants} merchant ships."
        raise _FLEET.refusal("huge", problem, typed, galleys=most.galley, merchants=most.merchant)
    return fleet


def spell(force: Army | Engines | Fleet) -> str:
    """The short form that the readers take back, such as `2k,1h,4a`."""
    names = PIECES[::-1] if isinstance(force, Army) else ENGINES if isinstance(force, Engines) else SHIPS
    return ",".join(f"{getattr(force, name)}{name[0]}" for name in names if getattr(force, name)) or "0"


def _nearest_owned(mix: Army) -> Army:
    """The army of the same VF, within a player's pieces, that differs least from the mix."""
    dearer = (Army(0, *counts) for counts in product(*(range(PIECE_LIMITS.count(piece) + 1) for piece in PIECES[1:])))
    armies = (army.plus("light", mix.vf - army.vf) for army in dearer if 0 <= mix.vf - army.vf <= PIECE_LIMITS.light)
    return min(armies, key=lambda army: sum(abs(army.count(piece) - mix.count(piece)) for piece in PIECES))


def _tidy(text: str, kind: _Kind) -> str:
    typed = " ".join(text.lower().split())
    if len(typed) > _LONGEST_TEXT:
        raise kind.refusal("unknown", "{typed!r} is too long to read.", typed)
    if re.search(r"(?<![0-9a-z])[-−]\s*[0-9]|[a-z][-−][0-9]+$", typed):
        raise kind.refusal("negative", "{typed!r} has a negative number.", typed)
    return typed


def _count(typed: str, kind: _Kind) -> Counter[str]:
    counts: Counter[str] = Counter()
    for part in _SEPARATOR.split(typed):
        tokens = _tokens(_TIMES.sub(" ", _ARTICLE.sub("1 ", part)), kind)
        if tokens is not None and len(tokens) == 1:
            tokens.insert(0, 1)
        if tokens is None or not _add_pairs(tokens, counts):
            raise kind.refusal("unknown", f"{{typed!r}} cannot be read as part of the {kind.name}.", part.strip())
    return counts


def _tokens(part: str, kind: _Kind) -> list[int | str] | None:
    """Numbers and pieces, or None if a word is neither. A name may take two words."""
    words = _TOKEN.findall(part)
    tokens: list[int | str] = []
    while words:
        if words[0].isascii() and words[0].isdecimal():
            tokens.append(int(words.pop(0)))
            continue
        for length in (2, 1):
            name = " ".join(words[:length])
            if piece := next((piece for piece, names in kind.spellings.items() if re.fullmatch(names, name)), None):
                tokens.append(piece)
                del words[:length]
                break
        else:
            return None
    return tokens


def _add_pairs(tokens: list[int | str], counts: Counter[str]) -> bool:
    """Each number goes with the piece beside it, before or after."""
    for start in range(0, len(tokens), 2):
        match tokens[start : start + 2]:
            case [int(count), str(piece)] | [str(piece), int(count)]:
                counts[piece] += count
            case _:
                return False
    return True
