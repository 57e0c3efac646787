"""The colours of a puzzle: their letters in text, their inks, and their names in sentences."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from string import ascii_lowercase, digits
from typing import NamedTuple

from deduce.model.errors import InputError

SYMBOLS = digits + ascii_lowercase
"""Of the values, in an answer."""
MAX_COLOURS = len(ascii_lowercase)

_COMMON = {
    "k": ("black", "#000000"),
    "r": ("red", "#e02020"),
    "g": ("green", "#20a030"),
    "b": ("blue", "#2050e0"),
    "y": ("yellow", "#f5dc20"),
    "o": ("orange", "#ff9010"),
    "p": ("purple", "#8030a8"),
    "n": ("brown", "#85501e"),
    "c": ("cyan", "#50c8f0"),
    "i": ("pink", "#ff9cc0"),
    "e": ("grey", "#909090"),
    "w": ("white", "#ffffff"),
}
_INKS = {**dict(_COMMON.values()), "gray": "#909090"}


class Colour(NamedTuple):
    name: str
    letter: str = ""
    ink: str = ""


Palette = tuple[Colour, ...]
"""The values from 1 on."""

PLAIN: Palette = (Colour("filled"),)


def ink_of(text: str) -> str | None:
    """`#rrggbb`, from three or six hexadecimal digits or a common name."""
    if found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text := text.strip().lower()):
        return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])
    return _INKS.get(text)


def palette(keys: Sequence[str], inks: Mapping[str, str | None]) -> Palette:
    """The colours that a file calls by these keys; the empty key is that of bare numbers."""
    if len(keys) < 2:
        return PLAIN
    if len(keys) > MAX_COLOURS:
        raise InputError(f"This nonogram has {len(keys)} colours; the limit is {MAX_COLOURS}.")
    stated = [inks.get(key) or ink_of(key) or _COMMON.get(key.lower() or "k", ("", ""))[1] for key in keys]
    spare = [ink for _, ink in _COMMON.values() if ink not in stated] or ["#909090"]
    found = [ink or spare[number % len(spare)] for number, ink in enumerate(stated)]
    nearest = [min(_COMMON, key=lambda letter: _distance(ink, _COMMON[letter][1])) for ink in found]
    shared = Counter(nearest)
    free = (letter for letter in ascii_lowercase if shared[letter] != 1)
    colours = []
    for ink, letter in zip(found, nearest, strict=True):
        name = _COMMON[letter][0]
        if shared[letter] > 1:
            letter = next(free)
            name = f"{name} ({letter})"
        colours.append(Colour(name, letter, ink))
    return tuple(colours)


def _distance(one: str, other: str) -> int:
    return sum((a - b) ** 2 for a, b in zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True))
