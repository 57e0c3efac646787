"""A map as people type it: a grid of region names or a neighbour list, and then the given colours."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from deduce.kinds.map import game_id
from deduce.kinds.map.givens import clues_of
from deduce.kinds.map.puzzle import Map, MapBoard, check_size, touching
from deduce.kinds.typed import BARS, is_comment, is_frame, quoted, spreadsheet_row
from deduce.model.errors import InputError

_GIVEN = re.compile(r"([^=:,]+)=([^=:]*)")
_NEXT_GIVEN = re.compile(r",(?=[^=:,]*=)")
_NAME = re.compile(r"\w[\w .'’()&-]{0,59}")
_HEADINGS = {"grid:", "regions:", "neighbours:", "neighbors:", "givens:", "colours:", "colors:", "clues:"}


@dataclass
class Statements:
    """The parts of a typed map, not yet checked against each other."""

    rows: list[str] = field(default_factory=list)
    neighbours: list[tuple[str, str]] = field(default_factory=list)
    givens: list[tuple[str, str]] = field(default_factory=list)


def parse(lines: Iterable[str]) -> Statements:
    found = Statements()
    for statement in _statements(lines):
        if "=" in statement:
            for part in _NEXT_GIVEN.split(statement):
                if not (given := _GIVEN.fullmatch(part)):
                    raise InputError(
                        f"{quoted(part)} is not a given. Write `a = 0`, after a `;` or new line."
                    )
                found.givens.append((given[1].strip(), given[2]))
        elif ":" in statement:
            region, _, others = statement.partition(":")
            found.neighbours.append((region.strip(), others.strip()))
        else:
            found.rows += filter(str.strip, statement.split("/"))
    return found


def _statements(lines: Iterable[str]) -> Iterator[str]:
    for line in map(str.strip, lines):
        if is_comment(line) or is_frame(line) or not line.strip(",;") or line.lower() in _HEADINGS:
            continue
        line = line.partition(" #")[0]
        if "=" in line or ":" in line:
            yield from filter(None, (part.strip(' \t"') for part in line.split(";")))
        else:
            yield line


def read(lines: Sequence[str]) -> Map:
    found = parse(lines)
    if found.neighbours and found.rows and not _is_title(found.rows, lines):
        raise InputError(
            f"{quoted(found.rows[-1])} has no colon, but this map is a neighbour list. Write `a: b c`."
        )
    if not found.neighbours and not found.rows:
        raise InputError("There is no map in this text. Give a grid of region names, or lines like `a: b c`.")
    board = _listed(found.neighbours) if found.neighbours else _drawn(found.rows)
    return Map(board, clues_of(board, found.givens))


def _is_title(rows: Sequence[str], lines: Sequence[str]) -> bool:
    """Whether the only statement that is neither neighbours nor a given comes first, on a line of its own."""
    first = next(line.strip() for line in lines if line.strip() and not is_comment(line.strip()))
    return list(rows) == [first]


def _numbering(names: Iterable[str]) -> dict[str, int]:
    """Regions are in order of first mention, or of their numbers if all names are numbers."""
    regions = list(dict.fromkeys(names))
    check_size(len(regions))
    for name in regions:
        if not _NAME.fullmatch(name) or game_id.START.match(name + ":"):
            raise InputError(
                f"{quoted(name)} cannot name a region. Use letters or digits, at most 60, and in a grid give "
                "every square a region."
            )
    if all(name.isdecimal() for name in regions):
        regions.sort(key=int)
    return {name: number for number, name in enumerate(regions)}


def _listed(neighbours: Sequence[tuple[str, str]]) -> MapBoard:
    heads = dict.fromkeys(region for region, _ in neighbours)
    spaced = any(" " in head for head in heads) or any("," in others for _, others in neighbours)
    borders = [
        (region, other.strip())
        for region, others in neighbours
        for other in (others.split(",") if "," in others or (spaced and others in heads) else others.split())
        if other.strip()
    ]
    for region, other in borders:
        if region == other:
            raise InputError(f"{quoted(region)} is listed as its own neighbour. Remove it from its list.")
    numbers = _numbering([*heads, *(other for _, other in borders)])
    return MapBoard(list(numbers), ((numbers[a], numbers[b]) for a, b in borders), None)


def _drawn(lines: Sequence[str]) -> MapBoard:
    rows = [_names(line) for line in lines]
    if all(re.fullmatch(r"\w+", line.strip()) for line in lines[len(lines) > 1 :]) and len(rows[-1]) == 1:
        rows = [list(row[0]) if len(row) == 1 else row for row in rows]
    if len(rows) > 2 and len(rows[0]) != len(rows[1]) and _is_heading(rows):
        del rows[0]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or not row:
            raise InputError(
                f"Row {number} of this map has {len(row)} squares, but row 1 has {len(rows[0])}."
            )
    check_size(0, len(rows) * len(rows[0]))
    numbers = _numbering(name for row in rows for name in row)
    grid = [[numbers[name] for name in row] for row in rows]
    return MapBoard(list(numbers), touching(grid), grid)


def _is_heading(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first row has a word in it, and shares no name with the second."""
    return any(len(name) > 2 for name in rows[0]) and set(rows[0]).isdisjoint(rows[1])


def _names(line: str) -> list[str]:
    names = spreadsheet_row(line) or re.sub(f"[{BARS}]", " ", line).split()
    while names and not names[-1]:
        names.pop()
    return names
