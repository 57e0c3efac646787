"""The generic built-in functions, as the language sees them. `deduce.engine.builtins` has their code."""

from collections.abc import Container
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
    found: str | None = None
    """If it gives a set that can only be walked: the array that holds it. Its code returns a range of that."""
    anywhere: bool = False
    """Whether it reads the whole board, even though its first argument stands for cells."""


LINE, BLOCK, POSITION = Type("line"), Type("block"), Type("position")


def _of_line(gives: Type, reads: Trend, meaning: str, *takes: tuple[Type, Trend]) -> Signature:
    """A function of a line, and of further arguments, each with how the result follows it."""
    types, follows = zip((LINE, "mixed"), *takes, strict=True)
    return Signature(types, gives, follows, meaning, reads, "runs", "cells_of")


_BLOCK: tuple[Type, Trend] = (BLOCK, "mixed")
_POSITION: tuple[Type, Trend] = (POSITION, "mixed")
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
    "first_open": _of_line(INT, "rises", "the first position that is not known to be empty"),
    "last_open": _of_line(INT, "falls", "the last position that is not known to be empty"),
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
    "telling": _of_line(BOOL, "mixed", "for guards: whether the line alone can still rule anything out"),
    "starts": _of_line(POSITION.set, "falls", "where a block starts in some placement", _BLOCK),
    "leftmost": _of_line(INT, "rises", "the earliest start of a block in any placement", _BLOCK),
    "rightmost": _of_line(INT, "falls", "the latest start of a block in any placement", _BLOCK),
    "possible": _of_line(
        POSITION.set, "falls", "the positions that some placement gives these values", _VALUES
    ),
    "possible_if": _of_line(
        POSITION.set, "falls", "`possible`, if a position has one of some values", _VALUES, _POSITION, _VALUES
    ),
    "possible_with": _of_line(
        POSITION.set,
        "falls",
        "`possible`, if a block starts at one of some positions",
        _VALUES,
        _BLOCK,
        (POSITION.set, "rises"),
    ),
    "shifts": _of_line(
        POSITION.set,
        "rises",
        "if a position has a value: the empty positions that it could trade with, leaving the blocks as they are",
        _POSITION,
        _VALUE,
    ),
    "fits_if": _of_line(
        BOOL, "falls", "`fits`, if some positions are not empty and others are", _SUPPOSED, _SUPPOSED
    ),
}


def _edges(takes: tuple[Type, ...], module: str, meaning: str, over: str | None = None) -> Signature:
    """A set of edges of a mesh, which only grows."""
    mixed: Trend = "mixed"
    return Signature(
        takes, CELL.set, (mixed,) * len(takes), meaning, "rises", module, over, found=f"{module}_found"
    )


EDGE = Type("edge")

_MESH = {
    "closing": _edges((EDGE,), "paths", "the edges that would close a line's path too early", "drawn"),
    "off_loop": _edges((EDGE,), "paths", "the edges that are not on the loop that a line closes", "drawn"),
    "stranded": _edges((), "stranded", "the edges that crosses cut off from a line"),
    "freeing": _edges(
        (Type("patch"), VALUE),
        "freeing",
        "the edges at which a value would leave the loop free to move across a patch",
        "patch_cells",
    ),
    "parity": Signature(
        (VALUE, CELL), VALUE.set, ("mixed",) * 2, "the values that odd and even sums leave a cell", "falls"
    ),
    "closes": Signature(
        (CELL,), BOOL, ("mixed",), "whether drawing an edge or corner closes a loop early", "rises", "bundles"
    )._replace(anywhere=True),
    "closes_by": Signature(
        (VALUE, CELL), BOOL, ("mixed",) * 2, "`closes`, with the edges that are `alike`", "rises", "bundles"
    ),
    "alike": Signature(
        (VALUE, CELL, CELL),
        BOOL,
        ("mixed",) * 3,
        "whether those sums make two cells equal",
        "rises",
        "parity",
    ),
}


def module_of(name: str) -> str:
    """The module of `deduce.engine.builtins` that has a function."""
    return SIGNATURES[name].module or name


def available(modules: Container[str]) -> list[str]:
    """The functions that some modules have."""
    return [name for name in SIGNATURES if module_of(name) in modules]


SIGNATURES = {
    **_RUNS,
    **_MESH,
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
