"""A random colouring of a board, whose every cell may become a given."""

from collections.abc import Callable, Sequence
from random import Random

from deduce.kinds.colouring import ColouringBoard, ColouringPuzzle
from deduce.model.draft import Draft
from deduce.model.encoding import Encoding
from deduce.model.knowledge import Options


def coloured(
    board: ColouringBoard, clued: Callable[[Options], ColouringPuzzle], random: Random, patience: int
) -> Draft | None:
    """None if the board has no colouring, or none turns up within `patience` dead ends."""
    colours = random_colours(clued(board.domains), random, patience)
    if colours is None:
        return None

    def puzzle(cells: Sequence[int]) -> ColouringPuzzle:
        clues = list(board.domains)
        for cell in cells:
            clues[cell] = 1 << colours[cell]
        return clued(clues)

    return Draft(len(colours), puzzle)


def random_colours(blank: ColouringPuzzle, random: Random, patience: int) -> list[int] | None:
    """A colour for each cell of a puzzle with no clue, or None after `patience` dead ends.

    The solver is a new one, since what an old one has learnt would change what a seed gives.
    """
    encoding = Encoding(blank, "Glucose3")
    solver = encoding.formula.solver
    for constraint in blank.constraints:
        constraint.encode(encoding.always)
    solver.set_phases([random.choice((yes, -yes)) for cell in encoding.cells for yes in cell.values()])
    if not encoding.formula.solve(conflicts=patience):
        return None
    true = set(solver.get_model())
    names = random.sample(range(len(blank.board.values)), len(blank.board.values))
    return [names[colour] for cell in encoding.cells for colour, yes in cell.items() if yes in true]
