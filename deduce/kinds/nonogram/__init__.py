"""Nonograms: each line's clue gives the lengths of its blocks of filled squares, in order."""

from random import Random

from deduce.kinds.nonogram import reader, tracing
from deduce.kinds.nonogram.lines import VOCABULARY
from deduce.model.draft import Draft
from deduce.model.kind import Kind

EXAMPLES = {
    # From John Cigas and Wen-Jung Hsin's paper.
    "cigas-hsin": "4x4:1.1/2/2/1/1.2/1/1/2",
}


class NonogramKind(Kind):
    name = "nonogram"
    vocabulary = VOCABULARY
    folders = ("nonogram",)
    enforcers = frozenset({"no-fit"})
    examples = EXAMPLES
    likeness = staticmethod(reader.likeness)
    read = staticmethod(reader.read)
    split = staticmethod(reader.split)
    tracer = staticmethod(tracing.tracer)
    small_sizes = ("3x3", "4x3", "4x4", "5x5", "6x6")

    def draft(self, size: str | None, random: Random) -> Draft:
        from deduce.kinds.nonogram.draft import draft

        return draft(size, random)


KIND = NonogramKind()
