"""Shows that a cell is not decided, by two solutions that differ in it."""

from deduce.model import search
from deduce.model.bits import lowest
from deduce.model.puzzle import Puzzle
from deduce.proof.record import Proof


def each_way(proof: Proof, puzzle: Puzzle) -> Proof:
    """One cell's steps, with `alternatives` that differ in that cell if any two solutions do."""
    board = puzzle.board
    cell = board.find("cell", proof.why or "")
    if not proof.alternatives or cell >= board.base or len(proof.cells[cell].options) < 2:
        return proof
    first, second = map(puzzle.read_answer, proof.alternatives)
    if first[cell] != second[cell]:
        return proof
    within = list(board.domains)
    within[cell] &= ~first[cell]
    for values in search.solutions(puzzle, 1, within, near=list(map(lowest, first))):
        other = puzzle.answer([1 << value for value in values])
        return proof.model_copy(update={"alternatives": [proof.alternatives[0], other]})
    return proof
