"""Solutions and clashes, found by SAT. Nothing here may feed a deduction."""

from collections.abc import Callable, Sequence
from random import Random

from deduce.model.bits import members
from deduce.model.encoding import Encoding, shared
from deduce.model.knowledge import Options
from deduce.model.puzzle import Puzzle

_LARGE = 5000
"""Past this many candidates CaDiCaL's stronger search repays its higher cost for each call."""

_ORDERS = 4
"""In how many orders clues are dropped, in the hope of a smaller clash."""


def solutions(puzzle: Puzzle, limit: int = 2, within: Options | None = None) -> list[list[int]]:
    """Up to `limit` solutions, as a value for each cell, that differ on the base cells.

    They follow from the clues, never from `stated`. `within` narrows the cells' options further.
    """
    encoding = shared(puzzle, _solver(puzzle))
    numbers = range(len(puzzle.constraints))
    assumed = encoding.within(puzzle.clues) + (encoding.within(within) if within else [])
    for number in numbers:
        encoding.selector(number)  # now, so that their variables do not count as this query's
    found: list[list[int]] = []
    with encoding.scratch() as query:
        while len(found) < limit and (values := encoding.solve(numbers, [query.guard, *assumed])) is not None:
            found.append(values)
            query.forbid(range(puzzle.board.base), values)
    return sorted(found)


def clash(puzzle: Puzzle) -> tuple[list[int], list[int]]:
    """For a puzzle with no solution: the cells of a few clues, and the constraints, that cannot all hold.

    None of them can be left out. A smaller clash may exist elsewhere in the puzzle.
    """
    encoding = Encoding(puzzle, _solver(puzzle))
    numbers = range(len(puzzle.constraints))
    switches = {cell: _switch(encoding, cell, puzzle.clues[cell]) for cell in clue_cells(puzzle)}
    if encoding.solve(numbers, list(switches.values())) is not None:
        raise ValueError("The puzzle has a solution, so nothing in it clashes.")

    def clues_needed(cells: Sequence[int]) -> list[int] | None:
        if encoding.solve(numbers, [switches[cell] for cell in cells]) is not None:
            return None
        core = encoding.core()
        return [cell for cell in cells if switches[cell] in core]

    def constraints_needed(some: Sequence[int]) -> list[int] | None:
        if encoding.solve(some, [switches[cell] for cell in clues]) is not None:
            return None
        core = encoding.core()
        return [number for number in some if encoding.selector(number) in core]

    orders = (Random(seed).sample(list(switches), len(switches)) for seed in range(_ORDERS))
    clues = min((_shrink(order, clues_needed) for order in orders), key=len)
    return sorted(clues), sorted(_shrink(numbers, constraints_needed))


def clue_cells(puzzle: Puzzle) -> list[int]:
    """The cells whose clues exclude something."""
    return [cell for cell, domain in enumerate(puzzle.board.domains) if domain & ~puzzle.clues[cell]]


def _solver(puzzle: Puzzle) -> str:
    return "Cadical153" if sum(map(int.bit_count, puzzle.board.domains)) > _LARGE else "Minisat22"


def _switch(encoding: Encoding, cell: int, clue: int) -> int:
    """A literal that switches on one clue."""
    clauses = encoding.always.under(encoding.formula.fresh())
    clauses.add([clauses.literal(cell, value) for value in members(clue)])
    return clauses.guard


def _shrink(items: Sequence[int], needed: Callable[[Sequence[int]], list[int] | None]) -> list[int]:
    """A minimal clashing subset. `needed` gives a part of some items that clashes, or None if they do not."""
    kept: list[int] = []
    rest = needed(items) or []
    while rest:
        item = rest.pop()
        core = needed(kept + rest)
        if core is None:
            kept.append(item)
        else:
            rest = [other for other in core if other not in kept]
    return kept
