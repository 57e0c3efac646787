"""Files that list a clue a line: Jakub Wilk's `.nin`, QNonograms' `.cwd`, and the Olšáks' `.mk` and `.g`."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from deduce.kinds.nonogram.colours import ink_of
from deduce.kinds.nonogram.grid import Nonogram, check_size
from deduce.kinds.nonogram.sheet import Numbered, Sheet, clue_on, counted, is_blank
from deduce.kinds.typed import is_comment
from deduce.model.errors import InputError

TRIDDLER = "This is a triddler, a nonogram of triangles. Triddlers are not supported, only grids of squares."

_NUMBERS = re.compile(r'[\s,;"]*[0-9]{1,6}(?:[\s,;"]+[0-9]{1,6})*[\s,;"]*')


class Listing(NamedTuple):
    sizes: list[int]
    on_one_line: bool
    body: list[Numbered]

    @property
    def is_whole(self) -> bool:
        """Whether there are as many clues as the sizes ask for, and their lengths could agree."""
        clues = [text for _, text in self.body if text != "#"]
        filled = [text for text in clues if not is_blank(text)][: sum(self.sizes)]
        return all(self.sizes) and len(clues) >= sum(self.sizes) and all(map(_NUMBERS.fullmatch, filled))


def listing(lines: Sequence[str]) -> Listing | None:
    """The sizes with which a file starts, after any title, and the lines that follow."""
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1)]
    numbered = [line for line in numbered if line[1] == "#" or not is_comment(line[1])]
    heads = [place for place, (_, text) in enumerate(numbered[:12]) if _NUMBERS.fullmatch(text)][:2]
    sizes = [[int(word) for word in re.findall("[0-9]+", numbered[place][1])] for place in heads]
    if sizes and len(sizes[0]) == 2:
        return Listing(sizes[0], True, numbered[heads[0] + 1 :])
    if list(map(len, sizes)) == [1, 1]:
        return Listing(sizes[0] + sizes[1], False, numbered[heads[1] + 1 :])
    return None


def read_listing(found: Listing) -> Nonogram:
    body, texts = found.body, [text for _, text in found.body]
    height, width = found.sizes[::-1] if found.on_one_line and "#" not in texts else found.sizes
    check_size(width, height)
    filled = [line for line in body if not is_blank(line[1])]
    if len(filled) != height + width + texts.count("#") and _lacks_sizes(found):
        raise InputError(
            "These look like two lists of clues. Write 'rows:' above the one and 'columns:' above the other."
        )
    if "#" in texts:
        rows, columns = body[: texts.index("#")], body[texts.index("#") + 1 :]
    elif len(filled) >= height + width:
        rows, columns = filled[:height], filled[height : height + width]
    else:
        rows, columns = body[:height], body[height + (not found.on_one_line) :]
    rows, columns = counted(rows, height, "rows"), counted(columns, width, "columns")
    return Sheet([*map(clue_on, rows)], [*map(clue_on, columns)]).puzzle()


def _lacks_sizes(found: Listing) -> bool:
    """Whether the sizes are really a first clue: with them, a blank line parts two lists of the same total."""
    runs = groupby((text for _, text in found.body), is_blank)
    totals = [sum(map(int, re.findall("[0-9]{1,6}", " ".join(run)))) for blank, run in runs if not blank]
    return len(totals) == 2 and sum(found.sizes) + totals[0] == totals[1]


def is_olsak(lines: Sequence[str]) -> bool:
    return sum(line.startswith(":") and line.count(":") < 4 for line in lines) >= 2


def read_olsak(lines: Sequence[str]) -> Nonogram:
    """A line that starts with a colon opens the rows, the next the columns, and a third ends them."""
    if any(
        line.lower().startswith("#t") and (len(line.strip()) == 2 or "trid" in line.lower()) for line in lines
    ):
        raise InputError(TRIDDLER)
    colons = [place for place, line in enumerate(lines) if line.startswith(":")]
    if len(colons) > 5:
        raise InputError(TRIDDLER)
    declared = (re.match(r"\s*(\S):.\s+(\S+)", line) for line in lines[: colons[0]])
    inks = {found[1].replace("1", ""): ink_of(found[2]) for found in declared if found and found[1] != "0"}
    rows, columns = (
        [clue_on((place + 1, lines[place]), "".join(inks)) for place in range(start + 1, end)]
        for start, end in pairwise([*colons, len(lines)][:3])
    )
    return Sheet(rows, columns, inks).puzzle()
