"""From the names in a proof file to board numbers."""

from collections.abc import Iterable
from functools import lru_cache

from deduce.model.bits import members
from deduce.model.errors import InputError
from deduce.model.knowledge import WHATEVER, Candidate, Swap
from deduce.model.puzzle import Board, Puzzle
from deduce.proof.record import ANYTHING


class Names:
    """Exact look-ups on one board. An unknown name is an `InputError`."""

    def __init__(self, board: Board) -> None:
        self._cells = {name: cell for cell, name in enumerate(board.cells)}
        self._values = {name: value for value, name in enumerate(board.values)}
        self._candidates = {
            (board.cells[cell], board.values[value]): (cell, value)
            for cell, domain in enumerate(board.domains)
            for value in members(domain)
        }

    def cells(self, names: Iterable[str]) -> list[int]:
        return _numbers(self._cells, names, "cell")

    def candidates(self, pairs: Iterable[tuple[str, str]]) -> list[Candidate]:
        try:
            return [self._candidates[pair] for pair in pairs]
        except KeyError as error:
            cell, value = error.args[0]
            self.cells([cell])
            raise InputError(f"{cell} has no option {value!r}") from None

    def swap(self, moves: Iterable[tuple[str, str, str]]) -> Swap:
        found = []
        for cell, *values in moves:
            if values[0] == ANYTHING and ANYTHING not in self._values:
                old, new = WHATEVER, self.cells(values[1:])[0]
            else:
                old, new = _numbers(self._values, values, "value")
            found.append((self.cells([cell])[0], old, new))
        return found


@lru_cache(maxsize=8)
def names_on(board: Board) -> Names:
    return Names(board)


def constraint_numbers(puzzle: Puzzle, names: Iterable[str]) -> list[int]:
    return _numbers(puzzle.constraint_numbers, names, "constraint")


def _numbers(known: dict[str, int], names: Iterable[str], sort: str) -> list[int]:
    try:
        return [known[name] for name in names]
    except KeyError as error:
        raise InputError(f"the puzzle has no {sort} {error.args[0]!r}") from None
