"""The generic built-in functions, as the language sees them. `deduce.engine.builtins` has their code."""

from typing import Literal, NamedTuple

from deduce.language.terms import BOOL, CELL, INT, VALUE, Type

Trend = Literal["fixed", "rises", "falls", "mixed"]
"""Which way something can move. A set rises as it gains members, and a condition as it comes true."""


class Signature(NamedTuple):
    takes: tuple[Type, ...]
    gives: Type
    follows: tuple[Trend, ...]
    """For each argument: how the result moves when that argument rises."""
    meaning: str
    reads: Trend = "fixed"
    """How the result moves as options go, if it reads them itself. It reads only the cells of its first
    argument, if that stands for cells."""
    module: str | None = None
    """The module with its code, if that has another name."""
    over: str | None = None
    """The table that gives the cells of its first argument, if that is not a set of them."""
    remover: str | None = None
    """If it gives cells: a function of its arguments and some values, which removes those from them."""


LINE, BLOCK, POSITION = Type("line"), Type("block"), Type("position")


def _of_line(gives: Type, reads: Trend, meaning: str, *takes: tuple[Type, Trend]) -> Signature:
    """A function of a line, and of further arguments, each with how the result follows it."""
    types, follows = zip((LINE, "mixed"), *takes, strict=True)
    return Signature(types, gives, follows, meaning, reads, "runs", "cells_of")


_BLOCK: tuple[Type, Trend] = (BLOCK, "mixed")
_VALUE: tuple[Type, Trend] = (VALUE, "mixed")
_VALUES: tuple[Type, Trend] = (VALUE.set, "rises")
_SUPPOSED: tuple[Type, Trend] = (POSITION.set, "falls")

_RUNS = {
    "stretch": _of_line(
        POSITION.set, "fixed", "the positions from one number to another", (INT, "falls"), (INT, "rises")
    ),
    "squares": _of_line(CELL.set, "fixed", "the cells at some positions", (POSITION.set, "rises"))._replace(
        remover="remove_along"
    ),
    "total": _of_line(INT, "fixed", "how many squares of a value the clue asks for", _VALUE),
    "packed": _of_line(INT, "fixed", "where a block starts if all are pushed to the line's start", _BLOCK),
    "slack": _of_line(INT, "fixed", "how many squares that leaves over at the end"),
    "known": _of_line(POSITION.set, "rises", "the positions that have only these values left", _VALUES),
    "roomy": _of_line(
        POSITION.set,
        "falls",
        "the positions in a run so long that can all be a value",
        _VALUE,
        (INT, "falls"),
    ),
    "overlong": _of_line(
        POSITION.set, "rises", "the positions where a value would make a longer run", _VALUE, (INT, "falls")
    ),
    "fits": _of_line(BOOL, "falls", "whether the clue can be placed"),
    "leftmost": _of_line(INT, "rises", "the earliest start of a block in any placement", _BLOCK),
    "rightmost": _of_line(INT, "falls", "the latest start of a block in any placement", _BLOCK),
    "possible": _of_line(
        POSITION.set, "falls", "the positions that some placement gives these values", _VALUES
    ),
    "possible_if": _of_line(
        POSITION.set, "falls", "`possible`, if a position has a value", _VALUES, (POSITION, "mixed"), _VALUE
    ),
    "fits_if": _of_line(
        BOOL, "falls", "`fits`, if some positions are not empty and others are", _SUPPOSED, _SUPPOSED
    ),
}


def module_of(name: str) -> str:
    """The module of `deduce.engine.builtins` that has a function."""
    return SIGNATURES[name].module or name


SIGNATURES = {
    **_RUNS,
    "reach": Signature(
        (CELL.set, CELL.set, CELL.set),
        CELL.set,
        ("rises", "rises", "rises"),
        "the cells of the second set that a walk reaches from those in the first, stepping from peer to "
        "peer and alternating between the third set and the second",
    ),
    "relay": Signature(
        (CELL.set,) * 4, CELL.set, ("rises",) * 4, "like `reach`, for walks that visit three sets in turn"
    ),
    "loose": Signature(
        (VALUE, VALUE),
        CELL.set,
        ("mixed", "mixed"),
        "the cells whose clue allows both values, and that have no peer given as either",
    ),
    "loops": Signature(
        (CELL.set, CELL.set),
        CELL.set,
        ("rises", "rises"),
        "the connected parts that meet the first set, of the largest subset of the second in which no cell is "
        "alone in a group",
    ),
    "observed": Signature((CELL.set,), CELL.set, ("rises",), "the same set, with nothing cited for it"),
}
