"""Jan Wolter's XML, from webpbn.com.

Only the `<puzzle>` element reaches the parser. So no DTD is ever fetched, and no entity can be declared.
"""

import re
from collections.abc import Iterator
from html import escape, unescape
from xml.etree.ElementTree import Element, ParseError, fromstring

from deduce.kinds.nonogram.colours import ink_of
from deduce.kinds.nonogram.grid import Nonogram
from deduce.kinds.nonogram.lists import TRIDDLER
from deduce.kinds.nonogram.sheet import BACKGROUND, Sheet, Written
from deduce.kinds.typed import quoted
from deduce.model.errors import InputError

_PUZZLE = re.compile(r"<!--.*?(?:-->|\Z)|(<puzzle[\s>].*?(?:</puzzle\s*>|\Z))", re.DOTALL)


def elements(text: str) -> Iterator[tuple[int, str]]:
    """Each puzzle of a set, after the number of its first line."""
    line, seen = 1, 0
    for found in _PUZZLE.finditer(text):
        if found[1]:
            line, seen = line + text.count("\n", seen, found.start()), found.start()
            yield line, found[1]


def read(line: int, text: str) -> Nonogram:
    try:
        puzzle = fromstring(re.sub(r"&\w+;", lambda entity: escape(unescape(entity[0])), text))
    except ParseError as error:
        fault = str(error).partition(":")[0]
        raise InputError(f"Line {line + error.position[0] - 1}: this XML is damaged ({fault}).") from None
    shape = puzzle.get("type", "grid")
    if shape != "grid":
        raise InputError(
            TRIDDLER if shape == "triddler" else f"Only grids are supported, not {quoted(shape)}."
        )
    colours = {colour.get("name", ""): colour for colour in puzzle.iterfind("color")}
    default, background = puzzle.get("defaultcolor", "black"), puzzle.get("backgroundcolor", "white")
    sheet = Sheet(inks={name: ink_of(colour.text or "") for name, colour in colours.items()})
    ways = {clues.get("type"): clues for clues in puzzle.iterfind("clues")}
    images = [found for found in puzzle.iterfind("solution") if found.get("type", "goal") != "saved"]
    if "rows" in ways and "columns" in ways:
        sheet.rows, sheet.columns = (
            [_clue(clue, default) for clue in ways[way].iterfind("line")] for way in ("rows", "columns")
        )
    elif images and not ways:
        keys = {".": "white", "X": "black"} | {c.get("char", ""): name for name, c in colours.items()}
        rows = re.findall(r"\|([^|]+)\|", images[0].findtext("image", ""))
        if unknown := set("".join(rows)) - keys.keys():
            raise InputError(f"The image has {quoted(min(unknown))}, which is the `char` of no <color>.")
        sheet.copy_clues([[BACKGROUND if keys[c] == background else keys[c] for c in row] for row in rows])
    else:
        raise InputError(
            'This <puzzle> needs <clues type="rows"> and <clues type="columns">, or only an image.'
        )
    return sheet.puzzle()


def _clue(line: Element, default: str) -> Written:
    clue = []
    for count in line.iterfind("count"):
        if not re.fullmatch("[0-9]{1,6}", length := (count.text or "").strip()):
            raise InputError(f"A <count> must hold a block's length, not {quoted(length)}.")
        clue.append((int(length), count.get("color", default)))
    if len(clue) > 1 and not all(length for length, _ in clue):
        raise InputError("This nonogram has blotted clues, of unknown length (0). They are not supported.")
    return [block for block in clue if block[0]]
