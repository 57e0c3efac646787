"""What one line of text is: a whole puzzle, a row of a grid, or neither."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from deduce.kinds import tatham
from deduce.kinds.latin import DIGITS
from deduce.kinds.sudoku import hodoku, links, solo
from deduce.kinds.sudoku.layout import SIZES
from deduce.kinds.sudoku.symbols import BLANKS
from deduce.kinds.typed import BARS, spreadsheet_row

SETTING = re.compile(r"\b(variants?|boxes|stated)[ \t]*[:=]", re.IGNORECASE)
_BAR = re.compile(f"[{BARS}]")
_FIELD = re.compile(r"[^\s,;|:\"'#]+")
_CELL = re.compile(r"\[\w*\]|\{\w*\}|\(\w*\)|\S")
_BLANK = re.escape(BLANKS)
_ROW = re.compile(rf"[0-9A-Za-z{_BLANK}\[\]{{}}()\s,;/\"'{BARS}]+")
_NOT_DIGITS = re.compile(rf"[^0-9xX{_BLANK}\[\]{{}}()]")
_TABLE_ROW = re.compile(rf"\s*[{BARS}](?:(?: +(?:[\w.]{{1,2}} *)?|[\w.] *)[{BARS}]){{4,}}\s*")
_DATE = re.compile(r"20[0-9]{2}[-/.][01][0-9][-/.][0-3][0-9]|[0-3][0-9][-/.][0-3][0-9][-/.]20[0-9]{2}")
_WORD = re.compile("[A-WYa-wy]{2}")


def is_coded(line: str) -> bool:
    """Whether a stripped line is a game ID, a link or a HoDoKu line."""
    return bool(solo.ID.match(tatham.bare(line)) or hodoku.LINE.match(line) or links.is_link(line))


def cells_of(run: str) -> list[str]:
    """The cells of a run of characters, where brackets hold one cell's pencil marks."""
    return _CELL.findall(run)


def whole(line: str) -> list[str] | None:
    """The cells of a line that holds a whole puzzle, sound or not. Its other columns are left out."""
    fields: list[str] = _FIELD.findall(line)
    if long := next(filter(_is_long_run, fields), None):
        cells = cells_of(long)
        if len(cells) > SIZES[-1]:
            joined = None if len(cells) == 81 else row(line)
            return joined if joined and len(joined) == 81 else cells
    cells_in_row = row(line)
    if cells_in_row and len(cells_in_row) >= 36:
        return cells_in_row
    if len(fields) > 1 and len(cells_in_row or ()) != 16:
        return next((cells_of(field) for field in fields if is_four_by_four(field)), None)
    return None


def _is_long_run(field: str) -> bool:
    """Whether a field is too long for a row, and is no hash or label."""
    if len(field) <= SIZES[-1]:
        return False
    others = len(_NOT_DIGITS.findall(field))
    return others <= len(field) // 20 or (len(field) >= 80 and "/" not in field)


def is_four_by_four(run: str) -> bool:
    return len(run) == 16 and not run.strip("01234" + BLANKS)


def row(line: str) -> list[str] | None:
    """The cells of a line that could be a row of a grid."""
    if cells := _numeric_row(line):
        return cells
    line = line.partition("#")[0]
    if not _ROW.fullmatch(line) or _DATE.fullmatch(line.strip()):
        return None
    if "," in line:
        line = re.sub(r"[\[\]]", "", line.rstrip(", ") if "]" in line else line)
    words = spreadsheet_row(_BAR.sub(",", line.strip()[1:-1]) if _TABLE_ROW.fullmatch(line) else line)
    if words is None or any(" " in word or _BAR.search(word) for word in words):
        words = re.sub(rf"[{BARS},;/\"']", " ", line).split()
    if _is_prose(words):
        return None
    return words if _are_cells(words) else cells_of("".join(words))


def _numeric_row(line: str) -> list[str] | None:
    """A spreadsheet row of numbers, perhaps saved as `3.0`, with at most one faulty cell to report."""
    if "[" in line or "]" in line or " #" in line or _BAR.search(line):
        return None
    cells = [re.sub(r"^([0-9]+)\.0+$", r"\1", cell) for cell in spreadsheet_row(line) or ()]
    faults = [cell for cell in cells if cell and not cell.isdigit()]
    return cells if len(cells) >= 9 and len(faults) < 2 and any(map(str.isdigit, cells)) else None


def _is_prose(words: list[str]) -> bool:
    """Whether the words are a title. A row's letters come in one case, and hardly repeat."""
    lettered = [word for word in words if _WORD.search(word)]
    if not lettered:
        return False
    letters = re.sub("[^A-WYa-wy]", "", "".join(lettered))
    if not (letters.isupper() or letters.islower()) or len("".join(words)) < 9:
        return True
    if _are_cells(words):
        return len(words) < 9 or any(len(set(word)) < len(word) for word in lettered)
    if "".join(words).isalpha() and max(letters.lower()) not in ascii_lowercase[: len("".join(words))]:
        return True
    return len("".join(words)) <= SIZES[-1] and len(set(letters)) < len(letters) - 1


def _are_cells(words: list[str]) -> bool:
    """Whether each word is a cell, and not a few cells written together."""
    long = [word for word in words if len(word) > 1]
    if len(words) < SIZES[0] or any(
        set(word) & set(BLANKS) or len(cells_of(word)) not in (1, len(word)) for word in long
    ):
        return False
    if len(set(map(len, words))) > 1 or len(words[0]) < 3:
        return True
    return set("".join(words).upper()) <= set(DIGITS[: len(words)]) and all(
        len(set(w)) == len(w) for w in words
    )


def are_labels(cells: Sequence[str]) -> bool:
    """Whether cells count up, as a spreadsheet's headings do: 1, 2, or A, B, or c1, c2."""
    names = [re.sub("^[a-z]+(?=[0-9])", "", cell.lower()) for cell in cells]
    counts = (range(len(cells)), range(1, len(cells) + 1), ascii_lowercase[: len(cells)])
    return len(cells) >= SIZES[0] and any(names == list(map(str, count)) for count in counts)


def bars(line: str) -> tuple[int, ...]:
    """How many cells lie between one bar of a row and the next."""
    parts = [part.split() for part in _BAR.split(line.partition("#")[0]) if part.strip()]
    if _are_cells([word for part in parts for word in part]):
        return tuple(map(len, parts))
    return tuple(len(cells_of("".join(part))) for part in parts)
