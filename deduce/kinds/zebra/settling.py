"""Decides whether clues with two readings can stand.

The reading that says less is used, since what follows from it follows from both. Solutions are counted only to
see whether the choice matters; if it does, the user must make it.
"""

from collections.abc import Sequence

from deduce.kinds.typed import quoted
from deduce.kinds.zebra.english.clues import Readings
from deduce.kinds.zebra.english.conventions import WEAK_FIRST, Topic, line
from deduce.kinds.zebra.puzzle import Zebra
from deduce.kinds.zebra.statements import Clue
from deduce.model.errors import InputError
from deduce.model.words import listing

ENOUGH = 50
"""How many solutions are compared."""


def settled(puzzle: Zebra, read: Sequence[Readings]) -> list[str]:
    """Remarks on the choices that were made, or an `InputError` for those that the user must make."""
    topics = list(dict.fromkeys(topic for found in read for topic in found.otherwise))
    for place, found in enumerate(read):
        if len(found.meanings) > 1:
            _check_sentence(puzzle, place, found)
    if not topics:
        return []
    own = _solutions(puzzle, puzzle.listed)
    weak = [topic for topic in topics if topic in WEAK_FIRST]
    choice_matters = len(own) > 1 and len(_solutions(puzzle, _flipped(puzzle, read, weak))) < 2
    questions, remarks = [], []
    for topic in topics:
        numbers = [str(clue.number) for clue, found in zip(puzzle.listed, read, strict=True) if topic in found.otherwise]
        clues = f"clue{'s' * (len(numbers) > 1)} {listing(numbers)}"
        first, second = topic.choices
        if topic in weak and not choice_matters:
            remarks.append(
                f'In {clues}, "{topic.name}" is read as "{first}", which says less than "{second}": every step '
                f"holds either way. To say more, add the line `{line(topic, second)}`."
            )
        elif (other := _solutions(puzzle, _flipped(puzzle, read, [topic]))) != own or len(own) == ENOUGH:
            words = next(c.source for c, found in zip(puzzle.listed, read, strict=True) if topic in found.otherwise)
            questions.append(
                f'In {clues} ({quoted(words, 200)}), "{topic.name}" has two readings with different results. Add one '
                f"of these lines to the puzzle:\n  {line(topic, first)}    # {_count(own)}\n"
                f"  {line(topic, second)}    # {_count(other)}"
            )
    if questions:
        raise InputError("\n".join(questions))
    return remarks


def _check_sentence(puzzle: Zebra, place: int, found: Readings) -> None:
    clue, clues = puzzle.listed[place], puzzle.listed
    versions = [clue._replace(statements=meaning) for meaning in found.meanings[:6]]
    results = [_solutions(puzzle, [*clues[:place], version, *clues[place + 1 :]]) for version in versions]
    if len(versions) < len(found.meanings) or any(each != results[0] or len(each) == ENOUGH for each in results):
        choices = (f"\n  {puzzle.reading(v)}    # {_count(r)}" for v, r in zip(versions, results, strict=True))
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


def _solutions(puzzle: Zebra, clues: Sequence[Clue]) -> list[list[int]]:
    from deduce.model.search import solutions

    return solutions(Zebra(puzzle.cast, clues), ENOUGH)


def _count(solutions: Sequence[object]) -> str:
    count = len(solutions)
    return f"{count or 'no'}{' or more' * (count == ENOUGH)} solution{'s' * (count > 1)}"
