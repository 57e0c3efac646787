"""Clues under the headings `rows` and `columns`: Steve Simpson's `.non`, and what people type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from deduce.kinds.nonogram.colours import ink_of
from deduce.kinds.nonogram.grid import Nonogram, check_size
from deduce.kinds.nonogram.sheet import BACKGROUND, Numbered, Sheet, Written, clue_on, counted
from deduce.kinds.typed import is_comment, quoted
from deduce.model.errors import InputError
from deduce.model.knowledge import decided

_WAY = r"(?:rows?|col(?:umn)?s?)(?:[ _]?clues)?"
_NEXT = re.compile(rf"""(?<![a-z"'])(?=["']?(?:{_WAY}|width|height|given)["']?\s*[:=])""", re.IGNORECASE)
_KEY = re.compile(rf"""["']?({_WAY}(?![a-z])|[a-z][a-z_-]*)["']?\s*([:=]?)(.*)""", re.IGNORECASE)
_LABEL = re.compile(r"(?:(r)(?:ow)?|c(?:ol(?:umn)?)?)\s*([0-9]{1,6})\s*[:=](.*)", re.IGNORECASE)
_SQUARE = re.compile(r"r([0-9]{1,6})c([0-9]{1,6})\s*(?:=|is)?\s*([a-z]+|\S)", re.IGNORECASE)
_BRACKETED = re.compile(r"[\[(<⟨]([^\[\]()<>⟨⟩]*)[\])>⟩]")
_DIRECTION = re.compile(r" ?\((?:from )?(?:top to bottom|left to right)\)", re.IGNORECASE)
_BULLET = re.compile(r"\A(?:[-*•]|[A-Za-z][.)])\s+(?=[0-9])")
_NUMBERED = re.compile(r"([0-9]{1,3})(?:[.)]\s|:)\s*(.+)")
_EDGES = " \t\xa0,;{}"
_EMPTY, _FILLED = ("0", ".", "empty"), ("1", "#", "X", "filled")


@dataclass
class _Section:
    number: int
    head: str
    """What follows the key on its line."""
    typed: bool
    """Whether a colon follows the key."""
    body: list[Numbered] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join([self.head, *(text for _, text in self.body)])


def _statements(lines: Sequence[str]) -> Iterator[Numbered]:
    """Lines, with those that are typed as `rows: ...; columns: ...` cut apart."""
    for number, line in enumerate(lines, 1):
        line = _DIRECTION.sub("", _BULLET.sub("", line.strip(_EDGES)))
        if not is_comment(line) or not line.strip("#?.01 "):
            parts = _NEXT.split(line) if _NEXT.match(line) else [line]
            yield from ((number, part.strip(_EDGES)) for part in parts if part or not line)


def _key(word: str) -> str:
    if re.fullmatch(_WAY, word):
        return "rows" if word[0] == "r" else "columns"
    return {"colour": "color", "givens": "given"}.get(word, word)


def _sections(lines: Sequence[str]) -> dict[str, list[_Section]]:
    found: dict[str, list[_Section]] = {}
    key, section = "", _Section(0, "", False)
    for number, line in _statements(lines):
        if label := _LABEL.fullmatch(line):
            key = "rows" if label[1] else "columns"
            section = found.setdefault(key, [_Section(number, "", True)])[-1]
            if int(label[2]) != sum(bool(text) for _, text in section.body) + 1:
                raise InputError(f"Line {number}: the {key} must come in order, with 0 for an empty one.")
            section.body = [*(line for line in section.body if line[1]), (number, label[3].strip() or "0")]
        elif (start := _KEY.fullmatch(line)) and not (key in ("given", "goal") and _is_picture(start)):
            key, section = _key(start[1].lower()), _Section(number, start[3].strip(_EDGES), bool(start[2]))
            found.setdefault(key, []).append(section)
        else:
            section.body.append((number, line))
    return found


def _is_picture(start: re.Match[str]) -> bool:
    """Whether what looks like a key goes on with the squares."""
    return bool(_SQUARE.match(start[0])) or (
        _key(start[1].lower()) not in ("rows", "columns", "color", "given", "goal", "width", "height")
        and '"' not in start[0][:-1]
        and not re.search("[a-z]{3} ", start[0])
    )


def is_keyed(lines: Sequence[str]) -> bool:
    """Whether some lines have both headings, or one after a stated size, as the start of a long file does."""
    starts = (_KEY.fullmatch(line) for _, line in _statements(lines))
    keys = {_key(start[1].lower()) for start in starts if start}
    labels = {bool(label[1]) for line in lines if (label := _LABEL.match(line.strip()))}
    sized = {"width", "height"} <= keys and bool({"rows", "columns", "goal"} & keys)
    return sized or {"rows", "columns"} <= keys or len(labels) == 2


def read(lines: Sequence[str]) -> Nonogram:
    found = _sections(lines)
    for key in ("rows", "columns", "width", "height", "given"):
        if len(found.get(key, ())) > 1:
            raise InputError(
                f"Line {found[key][1].number}: '{key}' comes a second time. Part several puzzles with a line '===='."
            )
    width, height = (_size(found[key][0], key) if key in found else None for key in ("width", "height"))
    sheet = Sheet(inks=dict(map(_colour, found.get("color", ()))))
    if "goal" in found and width and height and not found.keys() & {"rows", "columns"}:
        marks = _marks(found["goal"][0], width, height)
        keys = [BACKGROUND if mark in _EMPTY else mark if mark in sheet.inks else "" for mark in marks]
        sheet.copy_clues([keys[first : first + width] for first in range(0, len(keys), width)])
    else:
        sheet.rows, sheet.columns = _clues(found, "rows", height), _clues(found, "columns", width)
    if "given" in found:
        sheet.givens = _givens(found["given"][0], len(sheet.columns), len(sheet.rows))
    return sheet.puzzle()


def _size(section: _Section, key: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text := section.head.strip('"')):
        raise InputError(f"Line {section.number}: the {key} must be a number, not {quoted(section.head)}.")
    return int(text)


def _colour(section: _Section) -> tuple[str, str]:
    words = section.head.replace("=", " ").split()
    if len(words) != 2 or len(words[0]) != 1 or not (ink := ink_of(words[1])):
        raise InputError(
            f"Line {section.number}: declare a colour as a letter and an ink, such as 'color r #ff0000'."
        )
    return words[0], ink


def _clues(found: dict[str, list[_Section]], key: str, count: int | None) -> list[Written]:
    if key not in found:
        raise InputError(
            f"This nonogram has no '{key}'. Write 'rows: 1 2 / 1 / 1 / 2', and 'columns:' likewise."
        )
    (section,) = found[key]
    head, lines = section.head, _unnumbered(section.body)
    written = [text for _, text in lines if text]
    if section.typed and not head and len(written) == 1 and re.search("[/|;]", written[0]):
        head, lines = written[0], []
    if len(bracketed := _BRACKETED.findall(section.text)) > 1:
        lines = [(section.number, inner.strip() or "0") for inner in bracketed]
    elif head.isdecimal() and any(text for _, text in lines) and (count or not section.typed):
        count = _size(section, key)
    elif head:
        parts = re.split(
            "[/|]"
            if re.search("[/|]", head)
            else ";"
            if ";" in head or " " not in head.replace(", ", "")
            else "[;,]",
            head,
        )
        if len(parts) != count and all(map(str.strip, parts[1:-1])):
            parts = list(filter(str.strip, parts))  # a separator at either end is no empty clue
        lines = [*((section.number, part.strip() or "0") for part in parts), *lines]
    return [clue_on(line) for line in counted(lines, count, key)]


def _unnumbered(lines: list[Numbered]) -> list[Numbered]:
    """The clues of a list that is numbered from 1, without those numbers."""
    found = [(number, _NUMBERED.fullmatch(text)) for number, text in lines if text]
    if all(item and int(item[1]) == place for place, (_, item) in enumerate(found, 1)):
        return [(number, item[2]) for number, item in found if item] or lines
    return lines


def _marks(section: _Section, width: int, height: int) -> str:
    check_size(width, height)
    marks = re.sub(r'[\s"/|,;]', "", section.text)
    if len(marks) != width * height:
        raise InputError(
            f"Line {section.number}: this has {len(marks)} squares, but the grid has {width * height}."
        )
    return marks


def _givens(section: _Section, width: int, height: int) -> dict[tuple[int, int], str]:
    """Either `r1c2 = filled, ...`, or a mark for every square, with `?` where nothing is given."""
    marks = {(int(row) - 1, int(column) - 1): mark for row, column, mark in _SQUARE.findall(section.text)}
    if marks and (stray := re.sub(r'[\s,;"]', "", _SQUARE.sub("", section.text))):
        raise InputError(
            f"Line {section.number}: cannot read {quoted(stray)}. Write 'r1c2 = filled' or 'r1c2 = empty'."
        )
    if not marks:
        squares = enumerate(_marks(section, width, height))
        marks = {divmod(square, width): mark for square, mark in squares if mark != "?"}
    return {
        square: BACKGROUND
        if mark.lower() in _EMPTY
        else ""
        if mark in _FILLED or mark.lower() == "filled"
        else mark
        for square, mark in marks.items()
    }


def written(puzzle: Nonogram) -> str:
    """A colour nonogram as a `.non` file."""
    board = puzzle.board
    letters = ["0", *(colour.letter for colour in board.palette)]
    lines = [f"width {board.width}", f"height {board.height}"]
    lines += [f"color {colour.letter} {colour.ink}" for colour in board.palette]
    for key, way in (("rows", board.rows), ("columns", board.columns)):
        clues = (",".join(f"{length}{letters[value]}" for length, value in puzzle.runs[line]) for line in way)
        lines += [key, *(clue or "0" for clue in clues)]
    if puzzle.clues != board.domains:
        marks = ("?" if value is None else letters[value] for value in map(decided, puzzle.clues))
        lines.append(f'given "{"".join(marks)}"')
    return "\n".join(lines)
