"""The single loop, against trying every drawing."""

from itertools import product

import pytest

from deduce import kinds
from deduce.model import search
from deduce.proof.inference import check_step


@pytest.mark.parametrize(
    ("text", "loops"), [("1x1t0:a", 1), ("2x2t0:d", 13), ("3x2t0:f", 40), ("3x3t0:i", 213)]
)
def test_the_cycles_of_a_grid_are_counted(text, loops):
    assert len(search.solutions(kinds.read(text), limit=300)) == loops


def test_it_holds_of_just_the_drawings_that_are_one_cycle():
    puzzle = kinds.read("3x1t0:c")
    loop = puzzle.constraints[puzzle.board.loop]
    assert sum(map(loop.holds, product((0, 1), repeat=puzzle.board.base))) == 6


def test_closing_early_needs_the_loop_and_a_line_elsewhere():
    puzzle = kinds.read("5x5t0:y")
    board = puzzle.board
    *path, closer, other = (
        board.find("cell", name)
        for name in ("r3c3-top", "r3c3-left", "r3c3-right", "r3c3-bottom", "r1c1-top")
    )
    lines, dots = [(edge, 0) for edge in path], list(map(board.degree, range(len(board.spokes))))
    assert check_step(puzzle, [*lines, (other, 0)], [board.loop], [(closer, 1)]) is None
    assert check_step(puzzle, lines, [board.loop], [(closer, 1)])
    assert check_step(puzzle, [*lines, (other, 0)], dots, [(closer, 1)])
