"""A Sudoku written out: on one line or in rows, with any settings after it."""

from collections.abc import Mapping, Sequence
from math import isqrt

from deduce.kinds.sudoku import lines as line_of
from deduce.kinds.sudoku import symbols, variants
from deduce.kinds.sudoku.layout import SIZES, box_width, boxes, check_size, jigsaw, unmodelled
from deduce.kinds.sudoku.puzzle import Sudoku, board
from deduce.kinds.typed import is_frame, quoted
from deduce.model.errors import InputError

SUKAKU = 729


def read(lines: Sequence[str]) -> Sudoku:
    """The puzzle on these lines, before its settings are applied."""
    if len(lines) > 1:
        cells = [cell for row in _rows(lines) for cell in row]
    elif not (cells := line_of.whole(lines[0]) or line_of.row(lines[0]) or []):
        raise InputError(f"{quoted(lines[0])} is not a Sudoku. A 9×9 line has 81 cells, with . for a blank.")
    if len(cells) == SUKAKU and len("".join(cells)) == SUKAKU:
        return Sudoku(board(9, boxes(9), False), symbols.sukaku("".join(cells)))
    size = isqrt(len(cells))
    if size * size != len(cells) or size not in SIZES:
        near = min(SIZES, key=lambda side: (abs(side * side - len(cells)), side))
        near = 9 if len(cells) < 90 and abs(near * near - len(cells)) > 2 else near
        raise InputError(
            f"This line has {len(cells)} cells, but a {near}×{near} Sudoku has {near * near}. "
            "Write a dot or 0 for each blank."
        )
    return Sudoku(board(size, _framed_boxes(size, lines), False), symbols.options(size, cells))


def _rows(lines: Sequence[str]) -> list[list[str]]:
    """The rows of a square grid. A spreadsheet may add empty columns, and an editor may trim last tabs."""
    rows = _without_headings(_without_spacers(lines))
    size = len(rows)
    lengths = [len(row) for row in rows]
    tabbed = any("\t" in line for line in lines)
    usual = max(lengths, default=0) if tabbed else max(lengths, key=lengths.count, default=0)
    if size not in (usual, _last_used(rows)):
        advice = "" if all(map(any, rows)) else " Remove any empty rows that are not part of it."
        raise InputError(f"This grid has {size} rows of {usual} cells, but a Sudoku is square.{advice}")
    for number, row in enumerate(rows, 1):
        if any(row[size:]) or (len(row) < size and not tabbed):
            raise InputError(f"Row {number} has {len(row)} cells, not {size}. Write a dot for each blank.")
    check_size(size)
    return [(row + [""] * size)[:size] for row in rows]


def _without_headings(rows: list[list[str]]) -> list[list[str]]:
    """Headings above count only if there is a row too many, or if there are headings at the left too."""
    if len(rows) <= SIZES[0]:
        return rows
    top, *rest = rows
    if line_of.are_labels(top[1:]) and line_of.are_labels([row[0] for row in rest]) and not top[0]:
        return [row[1:] for row in rest]
    return rest if len(rest) == len(top) and line_of.are_labels(top) else rows


def _without_spacers(lines: Sequence[str]) -> list[list[str]]:
    """A line of dashes or of empty cells is a row only if the grid needs it to be square."""
    rows = [row for line in lines if not is_frame(line) and (row := line_of.row(line))]
    if any("-" in row for row in rows) and len(rows) < len(rows[0]):
        return [row for line in lines if (row := line_of.row(line)) and len(row) == len(rows[0])]
    filled = [row for row in rows if any(row)]
    width = max(map(len, rows), default=0)
    if len(filled) == width < len(rows) and line_of.are_labels(rows[0]):
        if not rows[0][0].isdigit() and len(rows) == width + 1:
            return rows
        raise InputError("The first row may be headings, or the empty rows spacers. Remove whichever it is.")
    return filled if len(rows) != width and len(filled) in (width, _last_used(rows)) else rows


def _last_used(rows: Sequence[Sequence[str]]) -> int:
    return max((column for row in rows for column, cell in enumerate(row, 1) if cell), default=0)


def _framed_boxes(size: int, lines: Sequence[str]) -> tuple[int, ...]:
    """The boxes that the bars of a frame draw, or else the usual ones: whole rows if the size is prime."""
    drawn = {spans for line in lines if not is_frame(line) and sum(spans := line_of.bars(line)) == size}
    if len(drawn) == 1 and len(spans := drawn.pop()) > 1 and len(set(spans)) == 1 and spans[0] > 1:
        return boxes(size, spans[0])
    return boxes(size, box_width(size))


def settle(puzzle: Sudoku, settings: Mapping[str, str]) -> Sudoku:
    """The puzzle once `variant`, `boxes` and `stated` are applied."""
    size, box_of = puzzle.board.size, puzzle.board.box_of
    named = variants.listed(settings.get("variant", ""))
    if others := [quoted(name) for name in named if name not in (variants.X, variants.JIGSAW)]:
        raise unmodelled(", ".join(dict.fromkeys(others[:12])))
    if "boxes" in settings:
        labels = settings["boxes"].replace(",", " ").replace("/", " ").split()
        box_of = jigsaw(size, labels if len(labels) == size * size else "".join(labels))
    elif box_of == boxes(size, box_width(size)) and (variants.JIGSAW in named or box_width(size) == size):
        raise InputError(
            f"This {size}×{size} Sudoku needs its jigsaw pieces. After the grid, write `boxes:` and a letter "
            "for each cell's piece."
        )
    stated = puzzle.stated
    if "stated" in settings:
        cells = line_of.cells_of(settings["stated"])
        if len(cells) != size * size:
            raise InputError(f"`stated` has {len(cells)} cells, but the grid has {size * size}.")
        stated = [left & clue for left, clue in zip(symbols.options(size, cells), puzzle.clues, strict=True)]
    return Sudoku(board(size, box_of, puzzle.board.diagonals or variants.X in named), puzzle.clues, stated)
