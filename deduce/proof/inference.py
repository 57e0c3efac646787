"""Whether one step's conclusion follows from what it cites. Everything here is in board numbers."""

from collections.abc import Iterable, Sequence

from deduce.model.encoding import shared
from deduce.model.knowledge import Candidate, Swap
from deduce.model.puzzle import Puzzle
from deduce.proof.swaps import malformed, survivor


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
    if swaps and (problem := malformed(puzzle.board, swaps)):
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
            if swaps:
                values = survivor(puzzle, encoding, query, constraints, assumed, swaps)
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
