"""How a position is drawn."""

from collections.abc import Collection

from deduce.model.knowledge import Options
from deduce.model.puzzle import Puzzle
from deduce.render.board import SWAPPED, Standing
from deduce.render.story import clue_position


def standings(
    puzzle: Puzzle, options: Options, tinted: Collection[int] = (), outlined: Collection[int] = ()
) -> list[Standing]:
    """Whatever is known beyond the clues is drawn as forced."""
    pairs = zip(options, *clue_position(puzzle), strict=True)
    return [
        Standing(
            given.basis if left == clue else "forced",
            None,
            asked=cell in outlined,
            tint=SWAPPED if cell in tinted else None,
        )
        for cell, (left, clue, given) in enumerate(pairs)
    ]
