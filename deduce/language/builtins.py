"""The generic built-in functions, as the language sees them. `deduce.engine.builtins` has their code."""

from typing import Literal, NamedTuple

from deduce.language.terms import CELL, Type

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


SIGNATURES = {
    "reach": Signature(
        (CELL.set, CELL.set, CELL.set),
        CELL.set,
        ("rises", "rises", "rises"),
        "the cells of the second set that a walk reaches from those in the first, stepping from peer to "
        "peer and alternating between the third set and the second",
    ),
}
