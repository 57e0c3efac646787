"""Random counting puzzles, and their solutions by plain backtracking."""

from deduce import kinds


def thinned(kind, size, random, share):
    """A puzzle with about this share of its clues, and so usually with several solutions."""
    draft = kinds.get(kind).draft(size, random)
    return draft.puzzle([clue for clue in range(draft.clues) if random.random() < share])


def solutions(puzzle):
    """Each as an answer."""
    sums = [(each.cells, each.totals[0]) for each in puzzle.constraints]

    def grown(start):
        for cells, total in sums:
            known = [start[cell] for cell in cells if cell < len(start)]
            if not sum(known) <= total <= sum(known) + len(cells) - len(known):
                return
        if len(start) == len(puzzle.clues):
            yield "".join(map(str, start))
            return
        for value in (0, 1):
            if puzzle.clues[len(start)] >> value & 1:
                yield from grown([*start, value])

    return list(grown([]))


def shared(answers):
    """The answer that holds what they all agree on."""
    return "".join(marks[0] if len(set(marks)) == 1 else "." for marks in zip(*answers, strict=True))
