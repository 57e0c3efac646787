"""Reads the facts in some words: `r1c2 = 5`, `5 in r1c2`, `(1,3) and (1,4) are black`, `¬a₁,₂`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from deduce.analysis.classroom.lexicon import Word
from deduce.analysis.classroom.notation import SQUARE, Notation
from deduce.model.bits import members
from deduce.model.errors import InputError, choices

_RELATIONS = re.compile(
    r"next|beside|adjacent|neighbou?r\w*|left|right|before|after|above|below|between|than|apart|away|near|behind"
    r"|ahead|different|differ|differs|either|if|unless|[<>]",
    re.I,
)
"""Words with which two things named together are not thereby said to go together."""


@dataclass
class Clause:
    """Some cells, and the values that they have or lack."""

    cells: list[int] = field(default_factory=list)
    rest: bool = False
    """Whether it is also about the other open cells of the constraint that the move names."""
    values: int = 0
    negated: bool = False
    value_first: bool = False
    has_verb: bool = False
    paired: bool = False
    """Whether it says that two things go together, or do not, and so is whole with no value."""

    @property
    def has_subject(self) -> bool:
        return bool(self.cells) or self.rest

    @property
    def is_whole(self) -> bool:
        return self.has_subject and bool(self.values)

    def allows(self, domain: int) -> int:
        return domain & ~self.values if self.negated else domain & self.values


def clauses(words: Sequence[Word], notation: Notation) -> list[Clause]:
    """Words with no meaning are passed over, unless they look like a misspelt cell or value."""
    found = [Clause()]
    for place, word in enumerate(words):
        last = words[place - 1] if place else Word("")
        clause = found[-1]
        sort = _sort(word, clause, last, words[place + 1] if place + 1 < len(words) else Word(""))
        if _begins_another(sort, clause, last):
            found.append(clause := Clause())
        if sort == "cell":
            assert word.cell is not None
            if clause.cells and last.role not in ("comma", "or"):
                clause.paired |= notation.board.together(clause.cells[-1], word.cell) is not None
            is_range = last.role == "to" or last.text.lower() in ("to", "until")
            spans = is_range and clause.cells and words[place - 2].cell is not None
            clause.cells += _between(clause.cells.pop(), word.cell, notation) if spans else [word.cell]
        elif sort == "value":
            if clause.negated and last.text.lower() in ("but", "except", "than", "only"):
                raise InputError(
                    f"'not' with '{last.text}' could be misread. Say what the cell is, or is not."
                )
            clause.value_first |= not clause.has_subject
            clause.values |= 1 << _value(word, clause, notation)
        elif sort == "rest":
            clause.rest |= not clause.cells or word.text != "all"
        elif sort in ("is", "not", "colon"):
            clause.has_verb = clause.has_subject
            clause.negated |= sort == "not"
        elif sort == "to" and clause.cells and place + 1 < len(words) and words[place + 1].cell is None:
            raise InputError(f"'{word.text}' could mean 'is' or 'is not' here. Write = or !=.")
        elif sort == "or" and clause.cells and not clause.values and not clause.negated:
            raise InputError("A move cannot say that one cell or another has a value. Name the cell.")
        elif not word.is_known:
            _check_unknown(word, notation)
    return _completed(found, words, notation)


def _sort(word: Word, clause: Clause, last: Word, following: Word) -> str | None:
    """Which of its meanings a word has here. On a map, `2` may be a region or a colour."""
    before_verb = following.role in ("is", "not", "colon")
    if word.cell is not None and word.value is not None:
        if clause.values:
            goes_on = last.role == "or" or (clause.negated and last.role == "comma")
        else:
            goes_on = clause.has_verb or (bool(clause.cells) and last.role != "comma")
        return "value" if goes_on and not (before_verb and clause.values) else "cell"
    if word.cell is not None and (word.role in (None, "filler") or before_verb):
        return "cell"
    return "value" if word.value is not None and word.role not in ("stop", "to") else word.role


def _value(word: Word, clause: Clause, notation: Notation) -> int:
    """0 and 1 stand for the two values of a cell that has no use for those numbers."""
    assert word.value is not None
    own = list(members(notation.board.domains[clause.cells[-1]])) if clause.cells else []
    return (
        own[int(word.text)]
        if len(own) == 2 and word.value not in own and word.text in ("0", "1")
        else word.value
    )


def _begins_another(sort: str | None, clause: Clause, last: Word) -> bool:
    if sort in ("and", "stop") or (sort == "comma" and clause.paired and not clause.values):
        return clause.has_subject
    if sort in ("cell", "rest"):
        return clause.is_whole and not clause.value_first
    if sort == "value":
        return clause.is_whole and clause.value_first
    return (
        sort == "not"
        and last.role != "is"
        and (clause.is_whole or (clause.has_subject and last.role == "comma"))
    )


def _between(first: int, last: int, notation: Notation) -> list[int]:
    """The squares of the rectangle with these two corners."""
    board = notation.board
    ends = [SQUARE.fullmatch(board.cells[cell]) for cell in (first, last)]
    if not (ends[0] and ends[1]):
        raise InputError("Only the squares of a grid can be given as a range. List the cells.")
    (top, bottom), (left, right) = (sorted((int(ends[0][n]), int(ends[1][n]))) for n in (1, 2))
    return [board.find("cell", f"r{r}c{c}") for r in range(top, bottom + 1) for c in range(left, right + 1)]


def _check_unknown(word: Word, notation: Notation) -> None:
    board = notation.board
    if SQUARE.fullmatch(word.text):
        raise InputError(
            f"This puzzle has no cell {word.text}. It has {board.cells[0]} to {_last_cell(notation)}."
        )
    if word.text.isdigit():
        raise InputError(f"This puzzle has no cell or value '{word.text}'. {_values(word.text, notation)}")


def _last_cell(notation: Notation) -> str:
    return notation.board.cells[notation.board.base - 1]


def _values(wrong: str, notation: Notation, cell: int = 0) -> str:
    board = notation.board
    names = [board.names("value")[value] for value in members(board.domains[cell])]
    return choices(wrong, names).replace("Choose from", "The values are")


def _pairs(cells: Sequence[int], notation: Notation) -> list[int]:
    """The cells for "Ada plays golf", or "Ada does not play golf or chess"; none if it is not clear what pairs."""
    together = notation.board.together
    for hub, *others in (cells, cells[::-1]) if len(cells) > 1 else ():
        pairs = [pair for other in others if (pair := together(hub, other)) is not None]
        if len(pairs) == len(others) and all(together(others[0], other) is None for other in others):
            return pairs
    return []


def _no_value(clause: Clause, strange: str, notation: Notation) -> InputError:
    if not clause.cells:
        return InputError(f"It gives no value for the rest. {_values(strange, notation)}")
    name = notation.board.names("cell")[clause.cells[0]]
    return InputError(f"It gives no value for {name}. {_values(strange, notation, clause.cells[0])}")


def _completed(found: list[Clause], words: Sequence[Word], notation: Notation) -> list[Clause]:
    """A yes-or-no cell with no value is true, and values with no cell go on about the cells before."""
    strange = next((word.text for word in reversed(words) if not word.is_known), None)
    whole: list[Clause] = []
    for clause in found:
        if not clause.values and (pairs := _pairs(clause.cells, notation)):
            if any(_RELATIONS.fullmatch(word.text) for word in words):
                raise InputError(
                    "A move says where a thing is, or what goes with it. It cannot compare things."
                )
            clause.cells, clause.values = pairs, 1 << 1
        elif clause.has_subject and not clause.values:
            if (
                strange
                or clause.rest
                or clause.has_verb
                or not all(map(notation.is_proposition, clause.cells))
            ):
                raise _no_value(clause, strange or "", notation)
            clause.values = 1 << 1
        elif clause.values and not clause.has_subject:
            if not (whole and clause.negated):
                raise InputError(f"It names no cell. Cells have names such as {_last_cell(notation)}.")
            clause.cells = whole[-1].cells
        for cell in clause.cells:
            if not clause.values & notation.board.domains[cell]:
                raise _no_value(Clause([cell]), "", notation)
        if clause.is_whole:
            whole.append(clause)
    return whole
