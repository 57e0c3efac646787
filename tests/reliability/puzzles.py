"""Small random puzzles of any kind: with one solution, several or none."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from deduce.analysis.solving import solutions_of
from deduce.model.errors import InputError

FROM_ONE_DRAFT = 24
MISPRINTED = 0.15
SPARSE = 0.2

solutions = lru_cache(maxsize=4)(solutions_of)


def puzzles(kind, random, sizes):
    """An endless supply, with repeats. `sizes` maps each size to how often it comes."""
    while True:
        (size,) = random.choices(list(sizes), list(sizes.values()))
        for puzzle in islice(_from_draft(kind.draft(size, random), random), FROM_ONE_DRAFT):
            yield misprinted(kind, puzzle, random) if random.random() < MISPRINTED else puzzle


def small(sizes):
    """Larger sizes come more often, since the smallest have few puzzles."""
    return {size: 4.0 ** (place + 1 - len(sizes)) for place, size in enumerate(sizes)}


def _from_draft(draft, random):
    """Clues go while one solution remains, so most puzzles lie near that border, where hard rules fire."""
    kept = range(draft.clues)
    while draft.clues:
        share = random.random() if random.random() < SPARSE else 1 - random.random() ** 2 / 2
        trial = sorted(random.sample(kept, int(len(kept) * share)))
        puzzle = draft.puzzle(trial)
        if len(solutions(puzzle)()) == 1:
            kept = trial
        yield puzzle
    yield draft.puzzle(())
    while draft.nearby:
        draft = draft.nearby()
        yield draft.puzzle(())


def misprinted(kind, puzzle, random):
    """The puzzle with two digits of its text exchanged, if that can be read. It often has no solution."""
    text = list(puzzle.text)
    digits = [found.start() for found in re.finditer("[0-9]", puzzle.text)]
    for _ in range(4 if len(digits) > 1 else 0):
        one, other = random.sample(digits, 2)
        if text[one] != text[other]:
            changed = list(text)
            changed[one], changed[other] = text[other], text[one]
            with suppress(InputError):
                return kind.read("".join(changed))
    return puzzle


def distinct(supply, patience=2000):
    """Each text once. It ends when `patience` puzzles in a row are repeats."""
    seen, repeats = set(), 0
    for puzzle in supply:
        repeats = repeats + 1 if puzzle.text in seen else 0
        if not repeats:
            seen.add(puzzle.text)
            yield puzzle
        elif repeats > patience:
            return
