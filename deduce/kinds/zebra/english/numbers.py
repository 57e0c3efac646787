"""Numbers, units and the calendar, as English writes them."""

# ruff: noqa: SIM905 (lists of words read best as text)

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from deduce.kinds.zebra.english.words import singular

CARDINALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen twenty""".split()
ORDINALS = """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()
_TENS = "thirty forty fifty sixty seventy eighty ninety".split()
_NAMED = {word: n for n, word in enumerate(CARDINALS)} | {word: 30 + 10 * n for n, word in enumerate(_TENS)}
MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_VULGAR = {"½": Fraction(1, 2), "¼": Fraction(1, 4), "¾": Fraction(3, 4)}


def _abbreviated(names: str) -> dict[str, int]:
    return {name[:cut]: n for n, name in enumerate(names.split(), 1) for cut in (3, len(name))}


MONTHS = _abbreviated("january february march april may june july august september october november december")
MONTHS["sept"] = 9
WEEKDAYS = _abbreviated("monday tuesday wednesday thursday friday saturday sunday")
WEEKDAYS |= {"tues": 2, "thur": 4, "thurs": 4}
RANKINGS = frozenset({"rank", "ranking", "place", "placing", "placement", "finish", "standing", "seed"})
"""Headings under which 1, 2 and 3 mean first, second and third."""
ROW_NOUNS = frozenset(
    "house position seat chair place spot slot floor door room lane stall desk locker apartment flat space".split()
)
"""What the places of a row are called."""
SIXTIETH = "sixtieth"
"""The unit of "3:15", which may be hours and minutes or minutes and seconds."""


class Unit(NamedTuple):
    measure: str
    size: Fraction


_UNITS = {
    "time": "second sec=1, minute min=60, hour hr=3600, day night=86400, week wk=604800, fortnight=1209600",
    "calendar": "month=1, year yr=12, decade=120, century=1200",
    "length": "millimeter millimetre mm=1, centimeter centimetre cm=10, meter metre m=1000, "
    "kilometer kilometre km=1000000, inch in=25.4, foot ft=304.8, yard yd=914.4, mile mi=1609344",
    "weight": "gram g=1, kilogram kilo kg=1000, ounce oz=28.349523125, pound lb £=453.59237, ton tonne=1000000",
    "volume": "milliliter millilitre ml=1, liter litre l=1000, gallon gal=3785.411784",
    "money": "cent ¢=1, dollar $ buck=100, euro €=100",
    "share": "percent %=1",
    "heat": "degree °=1",
    "speed": "mph=1, kph=0.621371",
    "score": "point pt=1",
}
_ENTRIES = [(measure, *entry.split("=")) for measure, text in _UNITS.items() for entry in text.split(", ")]
UNITS = {names.split()[0]: Unit(measure, Fraction(size)) for measure, names, size in _ENTRIES}
_SPELLINGS = {name: names.split()[0] for _, names, _ in _ENTRIES for name in names.split()}
CURRENCIES = frozenset("$€£¥")


class Quantity(NamedTuple):
    value: Fraction
    unit: str
    ordinal: bool


def unit(key: str) -> str:
    """One spelling for all the forms of a unit. Any other noun comes back in the singular."""
    return _SPELLINGS.get(key) or _SPELLINGS.get(singular(key), singular(key))


def cardinal(key: str) -> Fraction | None:
    if key in _NAMED:
        return Fraction(_NAMED[key])
    if re.fullmatch(r"-?[0-9]{0,18}\.?[0-9]{1,18}|[0-9]{1,9}/[1-9][0-9]{0,8}", key):
        return Fraction(key)
    return _VULGAR.get(key)


def ordinal(key: str) -> int | None:
    if found := re.fullmatch(r"([0-9]{1,9})(st|nd|rd|th)", key):
        return int(found[1])
    return ORDINALS.index(key) if key in ORDINALS[1:] else None


def number(keys: Sequence[str], at: int) -> tuple[Fraction, int] | None:
    """The number that starts at a word, as in "twenty five" or "1.5 million", and the place of the next word."""
    value = cardinal(keys[at])
    if value is None:
        return None
    end = at + 1
    more = cardinal(keys[end]) if end < len(keys) else None
    if more and (more < 1 or (keys[at] in _NAMED and keys[end] in _NAMED and more < 10 <= value - 10)):
        value, end = value + more, end + 1
    if list(keys[end : end + 3]) == ["and", "a", "half"]:
        value, end = value + Fraction(1, 2), end + 3
    while end < len(keys) and keys[end] in MULTIPLES:
        value, end = value * MULTIPLES[keys[end]], end + 1
    return value, end


def quantity(keys: Sequence[str]) -> Quantity | None:
    """An item's one number, with whatever stands round it as its unit: "$5", "3 days", "Room 12", "2nd"."""
    for at, key in enumerate(keys):
        rank = ordinal(key)
        if found := (Fraction(rank), at + 1) if rank else number(keys, at):
            rest = [other for other in (*keys[:at], *keys[found[1] :]) if other not in (".", "#", "old")]
            if any(other[0].isdigit() for other in rest):
                return None
            return Quantity(found[0], " ".join(map(unit, rest)), bool(rank))
    return None


def converted(value: Fraction, old: str, new: str) -> list[Fraction]:
    """What an amount could be in another unit; nothing if the two measure different things."""
    if old == new:
        return [value]
    if new == SIXTIETH:
        return {"hour": [value * 60], "minute": [value, value * 60], "second": [value]}.get(old, [])
    if old in UNITS and new in UNITS and UNITS[old].measure == UNITS[new].measure:
        return [value * UNITS[old].size / UNITS[new].size]
    return []


def written(value: Fraction) -> str:
    """As `number` reads it back."""
    decimal = f"{float(value):.6f}".rstrip("0").rstrip(".")
    return decimal if Fraction(decimal) == value else str(value)
