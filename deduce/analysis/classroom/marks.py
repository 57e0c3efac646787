"""Reads a line drawn as a mark for each of its cells: `X.XX`, `#x##`, `B W B B`, `black, white, black`."""

import re
from collections.abc import Sequence

from deduce.analysis.classroom.clauses import Clause
from deduce.analysis.classroom.lexicon import Lexicon, Word
from deduce.model.errors import InputError

_OPEN = "?_.-"
_SKETCH = re.compile(r"[?_.#*xXoO■□█·-]{2,}")
_LETTERS = {"b": 1, "w": 0, "f": 1, "e": 0, "*": 1}


def drawn(text: str, cells: Sequence[int], lexicon: Lexicon) -> list[Clause]:
    """What the marks say; nothing if the text is no such drawing."""
    words = re.findall(r"[^\s,|\[\]]+", text)
    marks = [mark.rstrip(".") or mark for mark in words] if len(words) == len(cells) else [*"".join(words)]
    if len(marks) != len(cells):
        if _SKETCH.fullmatch("".join(words)):
            raise InputError(f"It has {len(marks)} marks for {len(cells)} cells. Write ? for an open one.")
        return []
    values = {mark: _value(mark, lexicon) for mark in marks}
    if all(map(lexicon.notation.is_proposition, cells)):
        values |= _yes_or_no(values)
    if any(value is None and mark not in _OPEN for mark, value in values.items()):
        if _SKETCH.fullmatch("".join(marks)) and all(map(lexicon.notation.is_proposition, cells)):
            no, yes = lexicon.notation.board.names("value")[:2]
            raise InputError(
                f"X and O could each mean {yes} or {no}. Write # and . for those, and ? if open."
            )
        return []
    found = zip(cells, map(values.get, marks), strict=True)
    return [Clause([cell], values=1 << value) for cell, value in found if value is not None]


def _value(mark: str, lexicon: Lexicon) -> int | None:
    first, *others = [*lexicon.words(mark)] or [Word(mark)]
    return None if others else first.value


def _yes_or_no(values: dict[str, int | None]) -> dict[str, int]:
    """An X is a cross beside a mark for yes, and otherwise yes beside dots. A dot is no, unless another mark is."""
    strange = [mark for mark, value in values.items() if value is None]
    found = {mark: _LETTERS[mark.lower()] for mark in strange if mark.lower() in _LETTERS}
    said = {*values.values(), *found.values()}
    if 1 in said or 0 in said or "." in values:
        found |= {mark: int(1 not in said) for mark in strange if mark in ("x", "X", "×")}
    if "." in values and 0 not in {*said, *found.values()}:
        found["."] = 0
    return found
