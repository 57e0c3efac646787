"""What puzz.link links share: `https://puzz.link/p?TYPE/COLUMNS/ROWS/BODY`, and their numbers."""

import re
from typing import NamedTuple

from deduce.model.errors import InputError

UNKNOWN = -1
"""A clue shown as a question mark."""

_LINK = re.compile(
    r"(?:[\w:/.-]+\?)?(?P<type>[a-z][a-z0-9-]*)(?:_edit|_play)?/(?:v:[^/\s]*/)?(?:(?P<flags>[a-z]+)/)?"
    r"(?P<columns>[0-9]{1,6})/(?P<rows>[0-9]{1,6})(?:/(?P<body>[^\s#&]*))?(?![^\s#&])"
)
_ENTRY = re.compile(r"-[0-9a-f]{2}|\+[0-9a-f]{3}|.")


class Link(NamedTuple):
    type: str
    flags: str
    columns: int
    rows: int
    body: str


def parse(line: str) -> Link | None:
    """The parts of the link with which a line starts, on any host or none."""
    if not (link := _LINK.match(line)):
        return None
    body = (link["body"] or "").rstrip("/")
    return Link(link["type"], link["flags"] or "", int(link["columns"]), int(link["rows"]), body)


def numbers(body: str, count: int) -> list[int | None]:
    """`count` entries: hexadecimal numbers, `.` for `UNKNOWN`, and `g` to `z` for 1 to 20 blanks."""
    entries: list[int | None] = []
    for entry in _ENTRY.findall(body):
        if len(entries) >= count:
            raise InputError(f"This link holds more than the {count} entries of its grid. Copy it again.")
        if "g" <= entry <= "z":
            entries += [None] * (ord(entry) - ord("f"))
        elif len(entry) > 1 or entry in "0123456789abcdef":
            entries.append(int(entry.lstrip("+-"), 16))
        elif entry == ".":
            entries.append(UNKNOWN)
        else:
            raise InputError(f"This link has a stray {entry!r} among its numbers. Copy it again.")
    return entries[:count] + [None] * (count - len(entries))
