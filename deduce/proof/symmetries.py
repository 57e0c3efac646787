"""Swaps that carry the cells' contents to other cells, as a mirror does."""

from deduce.model.cnf import Clauses
from deduce.model.knowledge import WHATEVER, Swap
from deduce.model.puzzle import Puzzle


def is_symmetry(swap: Swap) -> bool:
    return any(old == WHATEVER for _, old, _ in swap)


def is_local(puzzle: Puzzle, swap: Swap) -> bool:
    """No symmetry is a local swap, whatever the kind."""
    return not is_symmetry(swap) and puzzle.is_local(swap)


def asymmetry(puzzle: Puzzle, swap: Swap) -> str | None:
    """Why such a swap might turn a solution into something else, if it might."""
    board, moved = puzzle.board, {cell: new for cell, old, new in swap if old == WHATEVER}
    if len(moved) != len(swap) or moved.keys() != set(moved.values()):
        return "a symmetry must carry some cells onto the same cells, each once, and have no other move"
    for cell, new in moved.items():
        if (puzzle.clues[cell], board.domains[cell]) != (puzzle.clues[new], board.domains[new]):
            return f"its symmetry carries {board.cells[cell]} to {board.cells[new]}, whose clue differs"
    cells = range(len(board.cells))
    image = [moved.get(cell, cell) for cell in cells]
    carried = {constraint.carried(image) for constraint in puzzle.constraints} - {None}
    for constraint in puzzle.constraints:
        if constraint.carried(cells) not in carried:
            return f"its symmetry does not keep {constraint.name}"
    return None


def leave_unchanged(query: Clauses, swap: Swap) -> None:
    """Adds clauses which say that a symmetry carries the assignment to itself, and so gives no second one."""
    for cell, _, new in swap:
        for value, literal in query.cells[cell].items():
            query.add([-literal, query.literal(new, value)])
