"""Map: colour the regions with four colours so that neighbours differ."""

from collections.abc import Iterable, Iterator

from deduce.kinds import tatham
from deduce.kinds.map import game_id
from deduce.kinds.map.puzzle import VOCABULARY, Map
from deduce.model.errors import InputError
from deduce.model.kind import Kind, Likeness


class MapKind(Kind):
    name = "map"
    vocabulary = VOCABULARY
    folders = ("colouring", "map")
    enforcers = frozenset({"neighbours", "last-colour"})
    examples = {"pocket": "8x5n16:dbcdabaffacoaaababaabadc,020c1b2a012a1"}

    def likeness(self, text: str) -> Likeness:
        return Likeness.CERTAIN if game_id.START.search(text) else Likeness.NONE

    def read(self, text: str) -> Map:
        if start := game_id.START.match(tatham.bare(text.strip())):
            return game_id.read(start)
        raise InputError("This is not a Map ID.")

    def split(self, lines: Iterable[str]) -> Iterator[tuple[int, str]]:
        return ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())


KIND = MapKind()
