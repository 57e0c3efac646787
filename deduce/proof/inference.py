"""Whether one step's conclusion follows from what it cites. Everything here is in board numbers."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse

from deduce.model.encoding import shared
from deduce.model.knowledge import Candidate, Swap
from deduce.model.puzzle import Puzzle
from deduce.proof.swaps import malformed, survivor
from deduce.proof.symmetries import asymmetry, is_symmetry, leave_unchanged


def check_step(
    puzzle: Puzzle,
    false: Iterable[Candidate],
    constraints: Sequence[int],
    removes: Sequence[Candidate],
    swaps: Sequence[Swap] = (),
) -> str | None:
    """Why `removes` does not follow from the `false` candidates and the constraints, or None if it does.

    No clue is a premise unless it is in `false`. Empty `removes` claims that the premises contradict each
    other. With swaps, it is enough that one of them would always lead to a second solution.
    """
    symmetries = list(filter(is_symmetry, swaps))
    changes = list(filterfalse(is_symmetry, swaps))
    for problem in (malformed(puzzle.board, changes), *(asymmetry(puzzle, swap) for swap in symmetries)):
        if problem:
            return problem
    encoding = shared(puzzle)
    assumed = encoding.deny(false)
    if len(removes) <= 1 and not swaps:
        values = encoding.solve(constraints, assumed + [-denial for denial in encoding.deny(removes)])
    else:
        for number in constraints:
            encoding.selector(number)  # now, so that their variables do not count as this query's
        with encoding.scratch() as query:
            if removes:
                query.add([-denial for denial in encoding.deny(removes)])
            assumed.append(query.guard)
            for swap in symmetries:
                leave_unchanged(query, swap)
            if changes:
                values = survivor(puzzle, encoding, query, constraints, assumed, changes)
            else:
                values = encoding.solve(constraints, assumed)
    return None if values is None else _reason(puzzle, values, removes, bool(swaps))


def _reason(puzzle: Puzzle, values: Sequence[int], removes: Sequence[Candidate], swapped: bool) -> str:
    board = puzzle.board
    claim = "what it cites is not contradictory"
    for cell, value in removes:
        if values[cell] == value:
            claim = f"what it cites still allows {board.values[value]} in {board.cells[cell]}"
            break
    return f"{claim}, and no swap then has to give a second solution" if swapped else claim
