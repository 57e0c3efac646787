"""Turns a sentence into a lattice: each way to take its words as items, numbers, places and keywords."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from deduce.kinds.zebra.english import lexicon, numbers
from deduce.kinds.zebra.english.chart import Edge, Lattice
from deduce.kinds.zebra.english.lexicon import COPULAS, DETERMINERS, FUNCTION_WORDS, KEYWORDS, Degree, Place
from deduce.kinds.zebra.english.mentions import LOOSE, Finder, unquoted
from deduce.kinds.zebra.english.words import Word, inflections, singular, stems, words

HINT = 1
"""The cost of passing over a word that only may be a keyword."""
PLACE = 3
"""The cost of taking words for a position, which is more than for a declared item."""
_ENDS = {
    "left": lexicon.LEFT, "right": lexicon.RIGHT, "top": lexicon.TOP, "bottom": lexicon.BOTTOM,
    "front": lexicon.EARLY, "start": lexicon.EARLY, "back": lexicon.LATE, "end": lexicon.LATE, "last": lexicon.LATE,
    "leftmost": lexicon.LEFT, "rightmost": lexicon.RIGHT,
}  # fmt: skip
_MEASURED = ("before", "after", "ahead", "behind", "above", "below", "apart", "short", "extra")
_ABSTRACT = ("place", "position", "spot", "slot")


class Amount(NamedTuple):
    value: Fraction
    unit: str = ""
    multiple: int = 1
    """Such as a million, which a category's items may leave unsaid."""


class Sentence:
    """`headings` has the stems of the words that declare the categories."""

    def __init__(self, text: str, finder: Finder, headings: frozenset[str]) -> None:
        self.text = text
        self.words = self._unquote(words(text), finder)
        self.keys = ["" if word.quoted else word.key for word in self.words]
        self._finder, self._headings = finder, headings
        self._passes: list[int | None] = [0] * len(self.words)
        self.mentions = finder.find(self.words)
        self.mentions = [edge for edge in self.mentions if self._may_name(edge)]
        self._named = {
            at for edge in self.mentions if self.is_firm(edge) for at in range(edge.start, edge.end)
        }
        self.mentions = [
            e for e in self.mentions if e.cost < LOOSE or self._named.isdisjoint(range(e.start, e.end))
        ]
        for edge in self.mentions:
            self._bind(edge, self.is_firm(edge), 2 * LOOSE if edge.cost >= LOOSE else HINT)
        self.keywords = [edge for at in range(len(self.words)) for edge in self._edges_at(at)]

    @staticmethod
    def _unquote(found: list[Word], finder: Finder) -> list[Word]:
        """Quotation marks round something that is no item hide nothing."""
        names = {category.name for category in finder.categories}
        kept: list[Word] = []
        for word in found:
            is_name = not word.quoted or unquoted(word) in names or finder.find([word])
            kept += [word] if is_name else words(" " * (word.start + 1) + word.text[1:-1])
        return kept

    @property
    def lattice(self) -> Lattice:
        return Lattice([*self.mentions, *self.keywords], self._passes)

    @property
    def plain_keywords(self) -> list[Edge]:
        """Those that are no part of an item's name."""
        return [edge for edge in self.keywords if self._named.isdisjoint(range(edge.start, edge.end))]

    @property
    def descriptions(self) -> list[str]:
        """The runs of words that are neither items nor grammar."""
        runs = (list(run) for found, run in groupby(range(len(self.words)), self.is_descriptive) if found)
        return [self.quote(run[0], run[-1] + 1) for run in runs]

    def is_descriptive(self, at: int) -> bool:
        return self._passes[at] == 0 and self.keys[at] not in FUNCTION_WORDS and self.keys[at][:1].isalpha()

    def is_passed(self, at: int) -> bool:
        """Whether a word is no part of any item or keyword."""
        return self._passes[at] == 0

    @cached_property
    def unmentioned(self) -> list[str]:
        """The words of the items that it does not name."""
        named = {edge.value for edge in self.mentions}
        return [
            word
            for c, category in enumerate(self._finder.categories)
            for n, name in enumerate(category.items)
            for word in name.lower().split()
            if word.isalpha() and (c, n) not in named
        ]

    def quote(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def _is_common(self, edge: Edge) -> bool:
        """Whether an item is also a word that any sentence may have, as "A", "Will" and "May" are."""
        return edge.end == edge.start + 1 and self.keys[edge.start] in FUNCTION_WORDS

    def _is_amount(self, edge: Edge) -> bool:
        """In "$10 more than" and "the top two", a number counts, even if an item has the same figure."""
        scale = self._finder.categories[edge.value[0]].scale
        if not scale or not any(numbers.cardinal(key) for key in self.keys[edge.start : edge.end]):
            return False
        compares = self.key(edge.end) in (*lexicon.COMPARATIVES, *_MEASURED) and scale.nature == "amount"
        return compares or self.key(edge.start - 1) in ("top", "bottom")

    def _may_name(self, edge: Edge) -> bool:
        if self._is_amount(edge):
            return False
        if self.key(edge.start) == "one" and edge.end == edge.start + 1:
            return not self._is_pronoun(edge.start)
        return not self._is_common(edge) or edge.cost < LOOSE

    def is_firm(self, edge: Edge) -> bool:
        doubtful = self._is_common(edge) and (not edge.start or self.words[edge.start].text.islower())
        return edge.cost < LOOSE and not doubtful

    def _bind(self, edge: Edge, binding: bool = True, cost: int = HINT) -> Edge:
        for at in range(edge.start, edge.end):
            before = self._passes[at]
            self._passes[at] = None if binding or before is None else max(before, cost * (at == edge.start))
        return edge

    def _edges_at(self, at: int) -> Iterator[Edge]:
        yield from self._qualifiers(at)
        if not self.keys[at]:
            return
        for reader in (
            self._phrases,
            self._marks,
            self._numbers,
            self._ordinals,
            self._degrees,
            self._hazards,
        ):
            yield from reader(at)

    def _qualifiers(self, at: int) -> Iterator[Edge]:
        """ "(by Age)" after a comparison, and "(Hair)" after an item, name a category."""
        if self.keys[at] == "(" and ")" in self.keys[at:]:
            end = self.keys.index(")", at)
            for symbol, first in (("OF", at + 1), ("BY", at + 2)):
                if first < end and (symbol == "OF" or self.keys[at + 1] == "by"):
                    name = unquoted(self.words[first]) if self.words[first].quoted else self.quote(first, end)
                    for n, category in enumerate(self._finder.categories):
                        if category.name.casefold() == name.casefold():
                            yield self._bind(Edge(symbol, at, end + 1, n))

    def _phrases(self, at: int) -> Iterator[Edge]:
        for end in range(at + 1, min(len(self.keys), at + lexicon.LONGEST) + 1):
            for entry in lexicon.PHRASES.get(tuple(self.keys[at:end]), ()):
                is_verb = (
                    entry.symbol == "DIFFERENT" and self.keys[at] == "separate" and self._follows_place(at)
                )
                if not is_verb and not self._is_idiom(at, end):
                    edge = Edge(entry.symbol, at, end, entry.value, PLACE * (entry.symbol == "PLACE"))
                    yield self._bind(edge, entry.binding)
                    if entry.symbol == "AND" and not self._opens_clause(end):
                        yield edge._replace(symbol="ALSO" if self._opens_predicate(end) else "PLUS")

    def _follows_place(self, at: int) -> bool:
        return singular(self.key(at - 1)) in numbers.ROW_NOUNS

    def _is_idiom(self, at: int, end: int) -> bool:
        """Whether a keyword has some other sense here."""
        key, before, after = self.keys[at], self.key(at - 1), self.key(end)
        if key == "same":
            return singular(after) in (*numbers.ROW_NOUNS, "person", "one", "as", "man", "woman", "row")
        if key == "no" and end == at + 1:
            return after == "."
        if key == "left":
            return self.keys[end - 1] in ("from", "to") and before not in (
                "the",
                "immediately",
                "directly",
                *COPULAS,
            )
        return (
            key in ("top", "bottom")
            and singular(after) in self._headings
            and singular(after) not in numbers.ROW_NOUNS
        )

    def _opens_clause(self, at: int) -> bool:
        """Whether someone unlisted is the subject from here on: "and Zed has", "and the parrot owner has"."""
        end = min((edge.start for edge in self.mentions if edge.start >= at), default=at)
        run = self.keys[at:end]
        if not run or {"who", "that", "which", "whose"} & set(run):
            return False
        is_subject = run[0] in DETERMINERS or (self.words[at].text.istitle() and run[0] not in lexicon.TITLES)
        return is_subject and any(key in (*COPULAS, "had") or singular(key) != key != "'s" for key in run[1:])

    def _opens_predicate(self, at: int) -> bool:
        return self.key(at) not in DETERMINERS and all(edge.start != at for edge in self.mentions)

    def _marks(self, at: int) -> Iterator[Edge]:
        key, before, after = self.keys[at], self.key(at - 1), self.key(at + 1)
        if key == ",":
            yield Edge("COMMA", at, at + 1)
        elif key == "from" and self._follows_place(at - (before in ("down", "along"))):
            yield Edge("FROM", at, at + 1)
        elif key == "right" and after in (
            "before",
            "after",
            "behind",
            "above",
            "below",
            "between",
            "in",
            "ahead",
        ):
            yield Edge("DIRECTLY", at, at + 1)
        elif key == "same" and self._is_idiom(at, at + 1):
            yield Edge("TOGETHER", at, at + 1)
        elif key == ";" or (key in (".", "!") and after and self.words[at + 1].text[0].isupper()):
            short = key == "." and (len(before) == 1 or before in lexicon.TITLES or before in numbers.MONTHS)
            yield self._bind(Edge("STOP", at, at + 1), not short, 0)

    def _is_pronoun(self, at: int) -> bool:
        """Whether "one" stands for a person or thing, rather than counting."""
        before, after = self.key(at - 1), self.key(at + 1)
        if singular(before) in numbers.ROW_NOUNS or before == "number":
            return after in FUNCTION_WORDS and self.key(at - 2) in DETERMINERS
        if before in (*COPULAS, "lives", "sits") and self._opens_way(at + 1):
            return False
        if (
            before not in DETERMINERS
            and (numbers.unit(after) in (*numbers.UNITS, *numbers.ROW_NOUNS))
            and after != "in"
        ):
            return False
        described = before in (*DETERMINERS, ",", "old", "") or any(self.key(at - n) == "the" for n in (2, 3))
        return described or after in FUNCTION_WORDS or any(edge.end == at for edge in self.mentions)

    def _numbers(self, at: int) -> Iterator[Edge]:
        key, before = self.keys[at], self.key(at - 1)
        if key == "one":
            yield Edge("ONE", at, at + 1)
            if self._is_pronoun(at):
                return
        if key == "half" and (before in ("a", "one") or self.key(at + 1) in ("a", "an")):
            end = at + 1 + (self.key(at + 1) in ("a", "an"))
            if (unit := numbers.unit(self.key(end))) in numbers.UNITS and self.key(at - 2) != "and":
                yield Edge("AMOUNT", at - (before == "one"), end + 1, Amount(Fraction(1, 2), unit))
        elif found := numbers.number(self.keys, at):
            value, end = found
            yield self._bind(Edge("COUNT", at, end, value))
            yield from self._amounts(at, end, value)
            noun = singular(self.key(at - 1 - (before in ("#", "number"))))
            if before in ("top", "bottom") and value.denominator == 1:
                yield Edge("PLACE", at - 1, end, Place("first", int(value), _ENDS[before]), PLACE)
            if before in ("or", "nor") and singular(self.key(at - 3)) in numbers.ROW_NOUNS:
                noun = singular(self.key(at - 3))
            if value.denominator == 1 and (
                noun in numbers.ROW_NOUNS or before in ("#", "number", "in", "at")
            ):
                spatial = before == "#" or (noun in numbers.ROW_NOUNS and noun != "place")
                yield Edge("PLACE", at, end, Place("number", int(value), spatial=spatial), PLACE)
        elif key in ("a", "an", "the") and numbers.unit(self.key(at + 1)) in (
            *numbers.UNITS,
            *numbers.ROW_NOUNS,
        ):
            follower = self.key(at + 2)
            is_next = follower in ("before", "after") and self.key(at + 1) not in numbers.ROW_NOUNS
            compares = follower in KEYWORDS and follower not in ("and", "or", "not", "next", "left", "right")
            if compares and (key != "the" or is_next):
                amount = Amount(Fraction(1), numbers.unit(self.keys[at + 1]))
                yield self._bind(Edge("AMOUNT", at, at + 2, amount))
        elif key[0].isdigit() and not numbers.ordinal(key):
            self._bind(Edge("UNKNOWN", at, at + 1))

    def _amounts(self, at: int, end: int, value: Fraction) -> Iterator[Edge]:
        """A number with its unit, which may follow a comparative: "3 fewer miles"."""
        multiple = numbers.MULTIPLES.get(self.keys[end - 1], 1)
        after = self.key(end + (self.key(end) in ("more", "fewer", "less")))
        is_unit = (
            after not in FUNCTION_WORDS and after not in KEYWORDS and after not in ("short", "ahead", "prior")
        )
        unit = self.key(at - 1) if self.key(at - 1) in numbers.CURRENCIES else after * is_unit
        unit = "mph" if self.keys[end : end + 3] == ["miles", "per", "hour"] else unit
        yield Edge("AMOUNT", at, end, Amount(value, numbers.unit(unit), multiple))
        if numbers.unit(self.key(end)) in numbers.UNITS and self.key(end) != "in":
            yield Edge("AMOUNT", at, end + 1, Amount(value, numbers.unit(unit), multiple))

    def _ordinals(self, at: int) -> Iterator[Edge]:
        key, after = self.keys[at], self.key(at + 1)
        n = numbers.ordinal(key) or {"last": 1, "final": 1, "penultimate": 2, "next": 2}.get(key)
        if not n or after in ("name", "names"):
            return
        is_adverb = (
            key in ("first", "last") and self.key(at - 1) not in DETERMINERS and after.endswith(("ed", "en"))
        )
        if is_adverb or (key == "last" and numbers.unit(after) in ("year", "month", "week", "day")):
            return
        is_owned = self.key(at - 1) in ("'s", "his", "her") and singular(after) not in numbers.ROW_NOUNS
        if is_owned and stems(after) & self._headings and all(edge.start != at for edge in self.mentions):
            return
        if key == "final" and singular(after) not in numbers.ROW_NOUNS:
            return
        spatial = singular(after) in numbers.ROW_NOUNS and singular(after) not in _ABSTRACT
        place = Place(
            "nth", n, lexicon.LATE if key in ("last", "final", "penultimate") else lexicon.EARLY, spatial
        )
        if spatial and place.end == lexicon.EARLY and key != "next" and self._opens_way(at + 2):
            yield self._bind(Edge("AMOUNT", at, at + 2, Amount(Fraction(n), singular(after))))
            return
        if key != "next":
            yield self._bind(Edge("PLACE", at, at + 1, place, PLACE))
        if key in ("first", "last") and (count := numbers.cardinal(after)) and count > 1:
            start = at - 3 if self.keys[max(0, at - 3) : at] == ["one", "of", "the"] else at
            yield Edge("PLACE", start, at + 2, place._replace(how="first", n=int(count)), PLACE)
        end = at + 1 + (singular(after) in (*numbers.ROW_NOUNS, "one", "person"))
        while self.key(end) in ("from", "on", "to", "the") and end < at + 5:
            end += 1
        if (
            (side := _ENDS.get(self.key(end)))
            and self.key(end + 1) != "of"
            and (key != "next" or side.sign > 0)
        ):
            sided = Place("nth", n, side, spatial or side in (lexicon.LEFT, lexicon.RIGHT))
            yield self._bind(Edge("PLACE", at, end + 1, sided, PLACE))
        if self.key(end) in ("left", "right") and self.key(end + 1) == "end":
            yield Edge("PLACE", at, end + 2, Place("nth", n, _ENDS[self.key(end)], True), PLACE)
        if after in lexicon.SUPERLATIVES:
            yield Edge(
                "PLACE", at, at + 2, Place("nth", n, self._degree(lexicon.SUPERLATIVES, at + 1)), PLACE
            )

    def _opens_way(self, at: int) -> bool:
        """As after "the second house" in "the second house to the right of Bob"."""
        rest = [key for key in self.keys[at : at + 4] if key not in ("to", "on", "the")]
        if self.key(at) == "from":
            return not _ENDS.keys() & {*rest[1:], self.key(at + 4)}
        return rest[:2] in (["left", "of"], ["right", "of"]) or self.key(at) in ("before", "after")

    def _degree(self, table: dict[str, Degree], at: int) -> Degree:
        degree = table[self.keys[at]]
        if degree.word in ("more", "less") and (graded := lexicon.GRADED.get(self.key(at + 1))):
            return Degree(f"{degree.word} {self.keys[at + 1]}", graded[0], graded[1] * degree.sign)
        return degree

    def _degrees(self, at: int) -> Iterator[Edge]:
        key = self.keys[at]
        if key in lexicon.COMPARATIVES:
            yield self._bind(Edge("MORE", at, at + 1, self._degree(lexicon.COMPARATIVES, at)))
        elif key in lexicon.SUPERLATIVES:
            place = Place("nth", 1, self._degree(lexicon.SUPERLATIVES, at))
            yield self._bind(Edge("PLACE", at, at + 1, place, PLACE), key != "best")
        elif key.endswith("er") and key not in KEYWORDS and "than" in (self.key(at + 1), self.key(at + 2)):
            yield Edge("MORE", at, at + 1, Degree(key, "unknown", 1), LOOSE)

    def _hazards(self, at: int) -> Iterator[Edge]:
        """Ordinary words that would change the meaning here, and so may not be passed over."""
        key, before, after = self.keys[at], self.key(at - 1), self.key(at + 1)
        foreign = not stems(key) & self._headings
        relative = inflections(key) & lexicon.RELATIVES and (before in ("'s", "his", "her") or after == "of")
        averse = key in lexicon.AVERSIONS and key != "miss"
        bound = key in ("over", "under", "about", "around", "almost", "nearly", "past") and (
            after in numbers.CURRENCIES
            or after[:1].isdigit()
            or bool(after != "one" and numbers.cardinal(after))
        )
        bound |= key in ("over", "under", "something", "plus") and bool(
            before != "one" and numbers.cardinal(before)
        )
        sideways = key == "left" and (before in (*DETERMINERS, "'s", "is", "are") or after == "of")
        covert = key in ("under", "over", "atop", "by") and before in (
            "lives",
            "sits",
            "stands",
            "is",
            "just",
        )
        averse |= key in ("stopped", "stops") and after.endswith("ing")
        averse |= key == "free" and (
            after in ("of", "from") or self.text[: self.words[at].start].endswith("-")
        )
        bound |= key == "both" and bool({"not", "n't", "never"} & set(self.keys[:at]))
        bound |= key == "may" and after in ("be", "have", "live", "own") and at not in self._named
        if (foreign and (relative or averse)) or bound or sideways or (covert and after == "the"):
            yield self._bind(Edge("UNKNOWN", at, at + 1))


def context(sentence: Sentence, edge: Edge) -> frozenset[str]:
    """The descriptive words of the phrase round a mention."""
    start = max(
        (other.end for other in sentence.mentions if other.end <= edge.start and other.cost < LOOSE),
        default=0,
    )
    gap: Sequence[int] = range(start, edge.start)
    if start and not (sentence.key(start) == "'s" and sentence.key(edge.start - 1) in COPULAS):
        gap = gap[next((n for n, at in enumerate(gap) if sentence.keys[at] in (*COPULAS, "and")), 0) :]
    end = edge.end + (sentence.key(edge.end) == "'s")
    while end < len(sentence.keys) and sentence.is_descriptive(end):
        end += 1
    around = (sentence.keys[at] for at in (*gap, *range(edge.end, end)) if sentence.is_descriptive(at))
    return frozenset(around) - {"person", "house", "houses", "lives"}
