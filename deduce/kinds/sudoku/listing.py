"""Cut a stream of lines into puzzles: one a line, or grids of several lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from deduce.kinds.sudoku import lines as line_of
from deduce.kinds.sudoku import variants
from deduce.kinds.typed import is_comment, is_frame, spreadsheet_row

_PLAIN = re.compile(r"(?:\w{1,25}[ \t,;]+)??([.0-9]{81})(?:[\s,;#][^=:]*)?")
"""The usual line of a long list: perhaps a label, 81 cells, and perhaps columns that hold no setting."""
MAX_LINES = 200
"""No grid has this many lines, so a block that reaches it is handed on to be refused."""

Piece = tuple[int, str]


@dataclass
class _Block:
    """Lines that may be a grid, or a part of one. `spacers` says that some may only look like rows."""

    lines: list[Piece] = field(default_factory=list)
    rows: int = 0
    width: int = 0
    spacers: bool = False

    def is_full(self) -> bool:
        return (self.rows >= max(self.width, 4) and not self.spacers) or len(self.lines) >= MAX_LINES


class _Splitter:
    """Rows gather in `paragraph` up to a blank line. Paragraphs gather in `grid` while they fit one grid."""

    def __init__(self) -> None:
        self.grid, self.paragraph = _Block(), _Block()
        self.ready: list[Piece] = []
        self.in_list = self.started = self.in_boxes = False
        self.titles: set[str] = set()
        self.settings = self.header_settings = ""

    @property
    def is_plain_list(self) -> bool:
        """Whether the next one-line puzzle would pass straight through."""
        return self.in_list and not (self.grid.lines or self.paragraph.lines or self.settings)

    def feed(self, number: int, line: str) -> None:
        bare = line.strip()
        if not bare and "\t" not in line:
            self.in_boxes = False
            self._end_paragraph()
        elif is_comment(bare):
            return
        elif self.in_boxes or line_of.SETTING.match(bare):
            self._setting(number, bare)
        elif is_frame(bare):
            self._add_row(number, line, [])
        elif line_of.is_coded(bare) or line_of.whole(bare) or line_of.SETTING.search(bare):
            self.flush()
            self._emit(number, bare, in_list=True)
        elif (cells := line_of.row(line)) is not None:
            self._add_row(number, line, cells)
        else:
            self._prose(number, bare)

    def _add_row(self, number: int, line: str, cells: list[str]) -> None:
        filled = any(cells)
        if filled and self.paragraph.is_full():
            self._end_paragraph()
        block = self.paragraph
        if len(block.lines) < MAX_LINES:
            block.lines.append((number, line))
        block.rows += filled
        block.width = max(block.width, len(cells))
        block.spacers |= (bool(cells) and not filled) or "-" in cells
        block.spacers |= block.rows == 1 and line_of.are_labels(spreadsheet_row(line) or ())

    def _setting(self, number: int, line: str) -> None:
        self.in_boxes |= line.lower().rstrip(" :=") == "boxes"
        self._end_paragraph()
        if self.grid.rows:
            self.grid.lines.append((number, line))
        elif self.started:
            self._emit(number, line, in_list=self.in_list)
        else:
            self.settings = self.header_settings = f"{self.settings}\n{line}"

    def _prose(self, number: int, line: str) -> None:
        """Among one-line puzzles it is a damaged one, unless it is plainly a heading."""
        self.flush()
        named = "".join(f"\nvariant: {name}" for name in variants.mentioned(line))
        if not self.started:
            self.titles.add(line)
            self.settings = self.header_settings = self.settings + named
        elif self.in_list and not (named or line in self.titles or line.endswith(":")):
            self._emit(number, line, in_list=True)
        else:
            self.settings = named or self.header_settings

    def _end_paragraph(self) -> None:
        new, self.paragraph = self.paragraph, _Block()
        if new.rows and self.grid.rows + new.rows > max(self.grid.width, new.width):
            self._end_grid()
        grid = self.grid
        grid.lines += new.lines[: max(0, MAX_LINES - len(grid.lines))]
        grid.rows += new.rows
        grid.width = max(grid.width, new.width)

    def _end_grid(self) -> None:
        block, self.grid = self.grid, _Block()
        rows = [(number, line) for number, line in block.lines if not is_frame(line) and line.strip()]
        if block.rows == 1 and not self.started and rows[0][1].strip().isdigit() and block.width < 8:
            return  # the count that heads some lists
        if rows and all(line_of.is_four_by_four(line.strip()) for _, line in rows):
            for number, line in rows:
                self._emit(number, line.strip(), in_list=True)
        elif block.rows:
            text = "\n".join(line for _, line in block.lines)
            self._emit(rows[0][0], text, in_list=self.in_list and block.rows == 1)

    def flush(self) -> None:
        self._end_paragraph()
        self._end_grid()

    def _emit(self, number: int, text: str, in_list: bool) -> None:
        self.ready.append((number, text + self.settings))
        self.started, self.in_list = True, in_list


def split(lines: Iterable[str]) -> Iterator[Piece]:
    """Each puzzle's first line number and text."""
    splitter = _Splitter()
    through = False
    for number, line in enumerate(lines, 1):
        if through and (plain := _PLAIN.fullmatch(line)):
            yield number, plain[1]
            continue
        splitter.feed(number, line.rstrip("\r\n").removeprefix("\ufeff"))
        yield from splitter.ready
        splitter.ready.clear()
        through = splitter.is_plain_list
    splitter.flush()
    yield from splitter.ready
