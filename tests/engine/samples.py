"""Small random puzzles and positions."""

from random import Random

from deduce import kinds
from deduce.model.search import solutions


def small_map(seed, regions=7):
    """A map with a solution, some of whose regions are given."""
    random = Random(seed)
    colours = [random.randrange(4) for _ in range(regions)]
    lines = [
        f"n{a}: "
        + " ".join(
            f"n{b}" for b in range(a + 1, regions) if colours[a] != colours[b] and random.random() < 0.7
        )
        for a in range(regions)
    ]
    givens = [f"n{a} = {colours[a]}" for a in range(regions) if random.random() < 0.35]
    return kinds.read("; ".join(lines + givens), "map")


def sudoku(seed, shape="2x3", share=0.3):
    """A Sudoku with at least one solution, and that solution."""
    random = Random(seed)
    size = int(shape[0]) * int(shape[2])
    blank = kinds.read(f"{shape}:{'a' * size * size}")
    options = list(blank.clues)
    for cell in random.sample(range(size * size), size * size // 3):
        tried = [*options[:cell], 1 << random.randrange(size), *options[cell + 1 :]]
        options = tried if solutions(blank, 1, tried) else options
    (answer,) = solutions(blank, 1, options)
    clues = [1 << value if random.random() < share else blank.clues[0] for value in answer]
    return type(blank)(blank.board, clues), answer


def thinned(puzzle, answer, seed, share=0.4):
    """The clues' options, less some that the answer does not use."""
    random = Random(seed)
    values = range(len(puzzle.board.values))
    return [
        clue & sum(1 << value for value in values if value == true or random.random() < share)
        for clue, true in zip(puzzle.clues, answer, strict=True)
    ]
