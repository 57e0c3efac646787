"""Slitherlink, or Loopy: draw one loop along the edges, so that each number counts the lines round its face."""

from collections.abc import Mapping, Sequence
from random import Random

from deduce.kinds.slitherlink import reader
from deduce.kinds.slitherlink.grids import SQUARE, Shape
from deduce.kinds.slitherlink.vocabulary import LEGEND, VOCABULARY
from deduce.model.draft import Draft
from deduce.model.kind import Kind, Spelling
from deduce.model.lattice import Spot
from deduce.model.puzzle import Puzzle

EXAMPLES = {
    "slitherlink": "7x7t0:d12a22c3a32a3b2a3c1332a22d212b3a2a322",
    "honeycomb": "5x5t2:a30b4a2a4a5a5a5b2b1c",
    "triangles": "4x4t1:0_1c22a22b1a101e12b10a1b22c",
}


class SlitherlinkKind(Kind):
    name = "slitherlink"
    vocabulary = VOCABULARY
    folders = ("slitherlink",)
    enforcers = frozenset({"count", "two-or-none", "one-loop", "some-loop"})
    examples = EXAMPLES
    small_sizes = ("2x1", "2x2", "3x2", "3x3", "4x4")
    likeness = staticmethod(reader.likeness)
    read = staticmethod(reader.read)
    split = staticmethod(reader.split)

    def spelt(self, texts: Sequence[str]) -> tuple[Spelling, Sequence[str]] | None:
        from deduce.kinds.slitherlink.bulk import spelt

        return spelt(texts)

    def draft(self, size: str | None, random: Random) -> Draft:
        from deduce.kinds.slitherlink.draft import draft

        return draft(size, random)

    def on_lattice(self, size: Spot, clues: Mapping[Spot, int]) -> Puzzle:
        faces = [(x, y) for y in range(1, size[1], 2) for x in range(1, size[0], 2)]
        numbers = "".join(LEGEND.mark(spot, clues[spot]) if spot in clues else "." for spot in faces)
        return reader.puzzle_of(Shape(SQUARE, size[0] // 2, size[1] // 2), numbers)


KIND = SlitherlinkKind()
