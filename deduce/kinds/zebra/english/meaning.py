"""What the grammar's phrases mean in one puzzle."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from deduce.kinds.zebra.cast import Cast
from deduce.kinds.zebra.english import measures
from deduce.kinds.zebra.english.chart import Edge
from deduce.kinds.zebra.english.conventions import FIRST, SIDE, Topic, comparative
from deduce.kinds.zebra.english.lexicon import EARLY, LEFT, RIGHT, Degree, Place
from deduce.kinds.zebra.english.symbols import Amount, Sentence
from deduce.kinds.zebra.statements import Among, Compare, Match, Statement, Test

Statements = tuple[Statement, ...]


class Relation(NamedTuple):
    """A comparison, before it is known which items and category it is about."""

    test: Test | None
    """None for a bare "left of", which may mean "step" or "beyond"."""
    degree: Degree | None = None
    amount: Amount | None = None
    cues: tuple[str, ...] = ()


class Meaning:
    """The context of one parse. It notes the conventions that the parse had to assume, and why phrases failed."""

    def __init__(self, cast: Cast, sentence: Sentence, settled: Mapping[str, str], open_row: bool) -> None:
        self.cast, self.sentence, self._settled, self._open_row = cast, sentence, settled, open_row
        self.asked: dict[Topic, None] = {}
        self.complaint = ""

    def convention(self, topic: Topic) -> int:
        """The number of the choice that is in force."""
        if topic.name not in self._settled:
            self.asked[topic] = None
        return topic.choices.index(self._settled.get(topic.name, topic.choices[0]))

    def category(self, declared: int) -> int:
        return self.cast.declared[declared]

    def item(self, mention: Edge) -> int:
        return self.category(mention.value[0]) * self.cast.size + int(mention.value[1])

    def match(self, a: int, b: int, true: bool = True) -> Iterator[Match]:
        if self.cast.category(a) != self.cast.category(b):
            yield Match(*((b, a) if self.cast.is_row and a >= self.cast.base else (a, b)), true)
        else:
            name = self.cast.categories[self.cast.category(a)].name
            self.complaint = (
                f"It seems to pair {self.cast.names[a]} with {self.cast.names[b]}, both under {name}."
            )

    def among(self, a: int, options: Sequence[int], true: bool = True) -> Iterator[Statements]:
        category = self.cast.category(options[0])
        kept = tuple(item for item in self.cast.members(category) if (item in options) == true)
        if len(options) == 1 or len(kept) == 1:
            yield from (
                (m,)
                for m in (self.match(a, options[0], true) if len(options) == 1 else self.match(a, kept[0]))
            )
        elif kept and category != self.cast.category(a):
            yield (Among(a, kept),)

    def _categories(self, relation: Relation) -> list[int]:
        found = measures.candidates(
            self.cast, relation.degree, relation.amount, relation.cues, self._open_row
        )
        if not found:
            word = f"'{relation.degree.word}'" if relation.degree else "the comparison"
            word += (
                f" and its amount in {relation.amount.unit}s"
                if relation.amount and relation.amount.unit
                else ""
            )
            self.complaint = (
                f"No category has an order that fits {word}. To give one an order, list it as "
                "`Size: small < medium < large`."
            )
        return found

    def _sign(self, degree: Degree | None, category: int) -> int:
        if degree is None:
            return 1
        sign = measures.direction(degree, self.cast.categories[category])
        if sign is None:
            sign = (1, -1)[self.convention(comparative(degree.word))]
        mirrored = self.cast.categories[category].implicit and self._settled.get(FIRST.name) == "right"
        return -sign if mirrored and degree not in (LEFT, RIGHT) else sign

    def compare(
        self, a: int, relation: Relation, b: int, true: bool, by: Edge | None = None
    ) -> Iterator[Compare]:
        if a == b:
            return
        test = relation.test or ("beyond", "step")[self.convention(SIDE)]
        for category in [self.category(by.value)] if by else self._categories(relation):
            described = self.cast.categories[category]
            if described.scale:
                sign = self._sign(relation.degree, category)
                for amount in (
                    measures.amounts(relation.amount, described) if relation.amount else [Fraction(0)]
                ):
                    if described.implicit and amount == 1 and test in ("by", "apart"):
                        yield Compare(a, b, category, "step" if test == "by" else "next", sign, true=true)
                    else:
                        yield Compare(a, b, category, test, sign, amount, true)

    def places(self, edge: Edge) -> Iterator[tuple[int, ...]]:
        """The items that a position could be. Most positions are one item, but "at either end" is two."""
        place: Place = edge.value
        size, sentence = self.cast.size, self.sentence
        cues = tuple(sentence.key(at) for at in range(edge.end, edge.end + 2) if sentence.key(at))
        cues += ("born",) * (sentence.key(edge.start - 1) == "born")
        in_row = self.cast.is_row and place.spatial
        if place.how == "number" and not self.cast.is_row:
            return
        for category in (
            [self.cast.axis] if in_row else self._categories(Relation(None, place.end, None, cues))
        ):
            scale = self.cast.categories[category].scale
            assert scale
            sign = self._sign(place.end or (EARLY if in_row or place.how == "number" else LEFT), category)
            order = sorted(self.cast.members(category), key=lambda item: -sign * scale.values[item % size])
            values = {item: n for n, item in enumerate(order, 1)} if scale.nature == "row" else {}
            odd = [item for item in order if values.get(item, scale.values[item % size]) % 2]
            found = {
                "first": order[: place.n],
                "middle": order[size // 2 : size // 2 + size % 2],
                "ends": [order[0], order[-1]],
                "odd": odd,
                "even": [item for item in order if item not in odd],
            }.get(place.how, order[place.n - 1 : place.n] if place.n > 0 else [])
            if found:
                yield tuple(sorted(found))
            else:
                self.complaint = f"Among {size} places there is no '{sentence.quote(edge.start, edge.end)}'."
