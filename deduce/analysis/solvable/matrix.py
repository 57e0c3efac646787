"""The exact determinant and kernel of a large, sparse, square matrix of 0s and 1s."""

from collections.abc import Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush

from flint import fmpz_mat

from deduce.model.errors import InputError

MAX_CORE = 800
MAX_WORK = 1 << 40
"""The core's side to the fourth power, times the bits of its largest entry: about a minute."""


class Matrix:
    """Each row lists the columns that hold a 1.

    As in chasing lights down a Lights Out board, most rows give one new column in terms of a few free ones. The
    rows left over make a small dense core, with the same kernel and, up to sign, the same determinant.
    """

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        chased, left_over, free = _chase(rows)
        self._sign = _parity([*chased, *left_over]) * _parity([*chased.values(), *free])
        size = len(free)
        _refuse_beyond(size, MAX_CORE)
        zero = fmpz_mat(1, size)
        self._forms = dict.fromkeys(range(len(rows)), zero)
        for place, column in enumerate(free):
            self._forms[column] = fmpz_mat([[int(other == place) for other in range(size)]])
        for row, column in chased.items():
            self._forms[column] = -sum(map(self._forms.__getitem__, rows[row]), zero)
        core = [sum(map(self._forms.__getitem__, rows[row]), zero).entries() for row in left_over]
        _refuse_beyond(size**4 * max((n.bit_length() for row in core for n in row), default=0), MAX_WORK)
        self._core = fmpz_mat(size, size, [entry for row in core for entry in row])

    @cached_property
    def determinant(self) -> int:
        return self._sign * int(self._core.det())

    def kernel(self) -> tuple[list[list[int]], int]:
        """A basis in reduced echelon form, and the entry that leads each of its vectors."""
        vectors, nullity = self._core.nullspace()
        basis = fmpz_mat([row[:nullity] for row in vectors.tolist()])
        columns = fmpz_mat([(form * basis).entries() for form in self._forms.values()])
        reduced, leading, _ = columns.transpose().rref()
        return [list(map(int, row)) for row in reduced.tolist()], int(leading)


def _chase(rows: Sequence[Sequence[int]]) -> tuple[dict[int, int], list[int], list[int]]:
    """In order: the rows that each give a column, with that column; the other rows; and the free columns."""
    rows_of: list[list[int]] = [[] for _ in rows]
    for row, columns in enumerate(rows):
        for column in columns:
            rows_of[column].append(row)
    unknown = [set(columns) for columns in rows]
    queue = [(len(columns), row) for row, columns in enumerate(rows) if columns]
    heapify(queue)
    chased: dict[int, int] = {}
    while queue:
        _, row = heappop(queue)
        for column in sorted(unknown[row]):
            chased[row] = column
            for other in rows_of[column]:
                unknown[other].discard(column)
                heappush(queue, (len(unknown[other]), other))
    every = set(range(len(rows)))
    return chased, sorted(every.difference(chased)), sorted(every.difference(chased.values()))


def _parity(permutation: list[int]) -> int:
    sign = 1
    for place in range(len(permutation)):
        while (other := permutation[place]) != place:
            permutation[place], permutation[other] = permutation[other], other
            sign = -sign
    return sign


def _refuse_beyond(size: int, limit: int) -> None:
    if size > limit:
        raise InputError("This board's matrix is too large for an exact determinant. Try a smaller board.")
