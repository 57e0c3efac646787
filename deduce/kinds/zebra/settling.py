"""Decides whether clues with two readings can stand.

The reading that says less is used, since what follows from it follows from both. Solutions are counted only to
see whether the choice matters. If it does, the user must make it, unless matching grids have a custom.
"""

from collections.abc import Sequence

from deduce.kinds.typed import quoted
from deduce.kinds.zebra.english.clues import Readings
from deduce.kinds.zebra.english.conventions import CUSTOMARY, WEAK_FIRST, Topic, line
from deduce.kinds.zebra.puzzle import Zebra
from deduce.kinds.zebra.statements import Clue
from deduce.model.errors import InputError
from deduce.model.words import listing

Solutions = list[list[int]]
ENOUGH = 50
"""How many solutions are compared."""


def settled(puzzle: Zebra, read: Sequence[Readings]) -> tuple[Sequence[Clue], list[str]]:
    """The clues and remarks on the choices that were made, or an `InputError` for those that the user must make."""
    for place, found in enumerate(read):
        if len(found.meanings) > 1:
            _check_sentence(puzzle, place, found)
    touched: dict[Topic, list[Clue]] = {}
    for clue, found in zip(puzzle.listed, read, strict=True):
        for topic in found.otherwise:
            touched.setdefault(topic, []).append(clue)
    if not touched:
        return puzzle.listed, []
    own = _solutions(puzzle, puzzle.listed)
    weak = [topic for topic in touched if topic in WEAK_FIRST]
    stronger = _flipped(puzzle, read, weak)
    count = len(_solutions(puzzle, stronger)) if len(own) > 1 else None
    undecided = count is not None and count < 2
    if count == 1 and not puzzle.cast.is_row and all(topic in CUSTOMARY for topic in touched):
        return stronger, [_customary(topic, clues, own) for topic, clues in touched.items()]
    questions = []
    for topic, clues in touched.items():
        if topic not in weak or undecided:
            other = _solutions(puzzle, _flipped(puzzle, read, [topic]))
            if other != own or len(own) == ENOUGH:
                questions.append(_question(topic, clues, own, other))
    if questions:
        raise InputError("\n".join(questions))
    return puzzle.listed, [_cautious(topic, touched[topic]) for topic in weak]


def _where(clues: Sequence[Clue]) -> str:
    return f"In clue{'s' * (len(clues) > 1)} {listing([str(clue.number) for clue in clues])}"


def _cautious(topic: Topic, clues: Sequence[Clue]) -> str:
    first, second = topic.choices
    return (
        f'{_where(clues)}, "{topic.name}" is read as "{first}". That says less than "{second}", so every step '
        f"holds either way. To say more, add the line `{line(topic, second)}`."
    )


def _customary(topic: Topic, clues: Sequence[Clue], own: Solutions) -> str:
    first, second = topic.choices
    return (
        f'{_where(clues)}, "{topic.name}" has two readings. It is read as "{second}", the custom in matching grids; '
        f"without that custom the puzzle has {_count(own)}. If it is not meant, add the line `{line(topic, first)}`."
    )


def _question(topic: Topic, clues: Sequence[Clue], *results: Solutions) -> str:
    lines = (
        f"\n  {line(topic, each)}    # {_count(found)}"
        for each, found in zip(topic.choices, results, strict=True)
    )
    return (
        f'{_where(clues)} ({quoted(clues[0].source, 200)}), "{topic.name}" has two readings with different results. '
        f"Add one of these lines to the puzzle:{''.join(lines)}"
    )


def _check_sentence(puzzle: Zebra, place: int, found: Readings) -> None:
    clue, clues = puzzle.listed[place], puzzle.listed
    versions = [clue._replace(statements=meaning) for meaning in found.meanings[:6]]
    results = [_solutions(puzzle, [*clues[:place], version, *clues[place + 1 :]]) for version in versions]
    if len(versions) < len(found.meanings) or any(
        each != results[0] or len(each) == ENOUGH for each in results
    ):
        choices = (
            f"\n  {puzzle.reading(v)}    # {_count(r)}" for v, r in zip(versions, results, strict=True)
        )
        raise InputError(
            f"Clue {clue.number} ({quoted(clue.source, 200)}) has {len(found.meanings)} readings with different "
            f"results. Write the one that is meant in its place:{''.join(choices)}"
        )


def _flipped(puzzle: Zebra, read: Sequence[Readings], topics: Sequence[Topic]) -> list[Clue]:
    """The clues with the second choice on some topics."""
    clues = []
    for clue, found in zip(puzzle.listed, read, strict=True):
        others = [found.otherwise[topic][0] for topic in topics if found.otherwise.get(topic)]
        clues.append(clue._replace(statements=sum(others, ())) if others else clue)
    return clues


def _solutions(puzzle: Zebra, clues: Sequence[Clue]) -> Solutions:
    from deduce.model.search import solutions

    return solutions(Zebra(puzzle.cast, clues), ENOUGH)


def _count(solutions: Solutions) -> str:
    count = len(solutions)
    return f"{count or 'no'}{' or more' * (count == ENOUGH)} solution{'s' * (count > 1)}"
