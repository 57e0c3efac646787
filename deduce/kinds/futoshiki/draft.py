"""A random Latin square, whose every digit and sign may become a clue."""

import re
from collections.abc import Sequence
from random import Random

from deduce.kinds.colouring_draft import random_colours
from deduce.kinds.futoshiki.puzzle import Futoshiki, board
from deduce.kinds.typed import quoted
from deduce.model.draft import Draft
from deduce.model.errors import InputError

_PATIENCE = 20_000


def draft(size: str | None, random: Random) -> Draft:
    if not (written := re.fullmatch(r"([3-9])(?: ?[x×] ?\1)?", (size or "5").strip().lower())):
        raise InputError(
            f"{quoted(size or '')} is not a size of Futoshiki. Give a side from 3 to 9, as 5 or 5x5."
        )
    side = int(written[1])
    cells, values = range(side * side), None
    while not values:
        values = random_colours(Futoshiki(side, [0] * len(cells), []), random, _PATIENCE)
    signs = [(a, b) for a in cells for b in board(side).neighbours(a).values() if values[a] < values[b]]
    # Early clues are dropped first, so with the digits in front a puzzle is mostly signs.
    pool = [*random.sample(cells, len(cells)), *random.sample(signs, len(signs))]

    def puzzle(kept: Sequence[int]) -> Futoshiki:
        clues = {pool[number] for number in kept}
        digits = [value + 1 if cell in clues else 0 for cell, value in enumerate(values)]
        return Futoshiki(side, digits, [sign for sign in signs if sign in clues])

    return Draft(len(pool), puzzle, ordered=True)
