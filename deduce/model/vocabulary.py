"""What a kind lets its rules talk about. It depends on no board, so one compiled rule serves them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deduce.model.lattice import Legend


@dataclass(frozen=True)
class Sort:
    """A type of thing that rule variables range over, numbered from 0 on each board."""

    plural: str
    cells: str | None = None
    """The table that lists a thing's cells, if the thing may stand for them, as a group does."""
    bits: bool = False
    """Whether its sets are bits even where sets of cells are not. For a sort that stays small."""
    window: str | None = None
    """The table that lists the cells of a thing's window, if rules may go by its `cases`."""


@dataclass(frozen=True)
class Table:
    """A function from things to a thing, a number, a truth or a set of things. It reads no knowledge."""

    takes: tuple[str, ...]
    gives: str
    """A sort, `int` or `bool`."""
    meaning: str
    many: bool = False
    """Whether the result is a set."""
    singular: str | None = None
    """For a constant set such as `rows`: the name that declares a variable in it."""
    per_puzzle: bool = False
    """Whether it comes from `Puzzle.table`, because it depends on the clues, or from `Board.table`."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A kind's sorts (besides `cell` and `value`), tables and named values."""

    tables: Mapping[str, Table]
    sorts: Mapping[str, Sort] = field(default_factory=dict)
    values: tuple[str, ...] = ()
    """Names that rules may use for the first values of every board."""
    dense: bool = True
    """Whether sets of cells are held as bits. That allows all set algebra, at a cost that grows with the
    board. Kinds with thousands of cells and local rules turn it off, and their sets are walked as lists."""
    set_step: int = 128
    """Machine code holds a set in a multiple of this many bits. Each multiple is compiled apart."""
    builtins: tuple[str, ...] = ()
    """The modules of `deduce.engine.builtins` that this kind's rules may use."""
    legend: Legend | None = None
    """What the marks of a picture mean, if its rules may be pictures."""

    def sort(self, name: str) -> Sort:
        return self.all_sorts()[name]

    @property
    def small_sorts(self) -> frozenset[str]:
        """The sorts whose sets are always bits."""
        return frozenset({"value", *(name for name, sort in self.sorts.items() if sort.bits)})

    def all_sorts(self) -> dict[str, Sort]:
        return {"cell": Sort("cells"), "value": Sort("values"), **self.sorts}
