"""Finds the declared items in a sentence, however they are inflected."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from deduce.kinds.zebra.cast import UNNAMED, Category
from deduce.kinds.zebra.english import numbers
from deduce.kinds.zebra.english.chart import Edge
from deduce.kinds.zebra.english.lexicon import FUNCTION_WORDS, KEYWORDS, TITLES
from deduce.kinds.zebra.english.words import Word, inflections, stems, words

Item = tuple[int, int]
"""A declared category, and a place in its list."""

EXACT, BENT, BARE, LOOSE = 0, 1, 2, 10
"""What a mention costs: as declared; inflected or capitalised; a number without its unit; or only akin."""
MAX_WORDS = 12


def unquoted(word: Word) -> str:
    try:
        return str(json.loads(word.text))
    except ValueError:
        return word.text[1:-1]


@lru_cache(maxsize=1 << 12)
def _standard(key: str) -> str:
    """One spelling for each number, month, day and unit."""
    if (value := numbers.cardinal(key)) is not None:
        return f"<{value}>"
    if rank := numbers.ordinal(key):
        return f"<{rank}th>"
    for name, table in (("month", numbers.MONTHS), ("day", numbers.WEEKDAYS)):
        if key in table:
            return f"<{name} {table[key]}>"
    return "and" if key == "&" else numbers.unit(key) if numbers.unit(key) in numbers.UNITS else key


def _joined(keys: Iterable[str]) -> str:
    """So that "hip-hop", "hip hop" and "hiphop" are one."""
    return "".join(key for key in keys if key != ".")


def _aliases(keys: list[str]) -> Iterator[list[str]]:
    """Other ways to write an item: without its article, or a date in another order."""
    if len(keys) > 1 and keys[0] in ("the", "a", "an"):
        yield keys[1:]
    months = [key for key in keys if key in numbers.MONTHS]
    days = [int(figure) for key in keys if (figure := numbers.ordinal(key) or numbers.cardinal(key))]
    if len(months) == len(days) == 1 and len(keys) <= 3:
        for day in (str(days[0]), f"{days[0]}th"):
            yield from ([months[0], day], [day, months[0]], [day, "of", months[0]], [months[0], "the", day])
        yield [f"{days[0]}th"]


class Finder:
    def __init__(self, categories: Sequence[Category]) -> None:
        self.categories = categories
        self._spelt: dict[str, list[Item]] = defaultdict(list)
        self._exact: dict[str, list[Item]] = defaultdict(list)
        self._bent: dict[str, list[Item]] = defaultdict(list)
        self._akin: dict[str, set[Item]] = defaultdict(set)
        self._pieces: dict[str, set[Item]] = defaultdict(set)
        self._numbered: dict[object, list[tuple[Item, str]]] = defaultdict(list)
        self._words: dict[Item, list[Word]] = {}
        for c, category in enumerate(categories):
            for n, name in enumerate(category.items):
                if name != UNNAMED:
                    self._index((c, n), name)
        self._openings = {
            form[:cut] for form in (*self._exact, *self._bent) for cut in range(1, len(form) + 1)
        }
        self._headings = {
            stem for each in categories for word in words(each.name) for stem in inflections(word.key)
        }

    def _index(self, item: Item, name: str) -> None:
        self._spelt[name].append(item)
        self._words[item] = spelt = words(name.replace('"', " ").replace("`", " "))
        keys = [word.key for word in spelt if word.key != "."]
        if not keys:
            return
        self._exact[_joined(keys)].append(item)
        for alias in (keys, *_aliases(keys)):
            for form in self._forms(alias):
                self._bent[form].append(item)
        for stem in stems(keys[-1]):
            self._akin[_joined([*keys[:-1], stem])].add(item)
        for key in keys if len(keys) > 1 else ():
            for stem in inflections(key) if key not in FUNCTION_WORDS and key not in KEYWORDS else ():
                self._pieces[stem].add(item)
        if self.categories[item[0]].scale and (quantity := numbers.quantity(keys)):
            self._numbered[quantity.value].append((item, quantity.unit))

    @staticmethod
    def _forms(keys: Sequence[str]) -> set[str]:
        ends = [inflections(key) if n in (0, len(keys) - 1) else (key,) for n, key in enumerate(keys)]
        return {_joined(map(_standard, choice)) for choice in product(*ends)}

    def find(self, sentence: Sequence[Word]) -> list[Edge]:
        """For each stretch of words, the items that it fits best."""
        found: dict[tuple[int, int], dict[Item, int]] = defaultdict(dict)
        for start, end, item, cost in self._candidates(sentence):
            found[start, end][item] = min(cost, found[start, end].get(item, cost))
        return [
            Edge("ITEM", start, end, item, cost)
            for (start, end), items in found.items()
            for item, cost in items.items()
            if cost < LOOSE or min(items.values()) >= LOOSE
        ]

    def _candidates(self, sentence: Sequence[Word]) -> Iterator[tuple[int, int, Item, int]]:
        keys = [word.key for word in sentence]
        for start, word in enumerate(sentence):
            if word.quoted:
                yield from ((start, start + 1, item, cost) for item, cost in self._quoted(word))
            elif word.key != ".":
                for end in range(start + 1, min(len(keys), start + MAX_WORDS) + 1):
                    for item, cost in self._whole(keys[start:end]):
                        case = self._case(item, sentence, start, end)
                        if min(cost, case) < LOOSE:
                            yield start, end, item, max(cost, case)
                    if self._openings.isdisjoint({_joined(keys[start:end]), *self._forms(keys[start:end])}):
                        break
                yield from self._by_number(keys, start)
                for item in self._by_piece(word):
                    if not self._is_another(item, sentence[: start + 1]):
                        yield start, start + 1, item, LOOSE + 1

    def _quoted(self, word: Word) -> Iterable[tuple[Item, int]]:
        name = unquoted(word)
        if name in self._spelt:
            return ((item, EXACT) for item in self._spelt[name])
        keys = [each.key for each in words(name) if each.key not in (".", ",")]
        return self._whole(keys) if keys else ()

    def _whole(self, keys: Sequence[str]) -> Iterator[tuple[Item, int]]:
        if keys[-1] == "." or (len(keys) > 1 and keys[-1] == "'s" and _joined(keys) not in self._exact):
            return
        yield from ((item, EXACT) for item in self._exact.get(_joined(keys), ()))
        if len(keys) > 1 or keys[0] not in FUNCTION_WORDS or keys[0] in ("one", "may"):
            for form in self._forms(keys):
                yield from ((item, BENT) for item in self._bent.get(form, ()))
        if keys[-1] not in FUNCTION_WORDS and keys[-1] not in KEYWORDS:
            for stem in stems(keys[-1]):
                yield from ((item, LOOSE) for item in self._akin.get(_joined([*keys[:-1], stem]), ()))

    def _case(self, item: Item, sentence: Sequence[Word], start: int, end: int) -> int:
        """A name in lower case may be an ordinary word: "Rose" and "rose"."""
        declared, written = self._words[item][0].text[0], sentence[start].text[0]
        if declared.isupper() and written.islower() and end == start + 1:
            return LOOSE
        return BENT if declared.islower() and written.isupper() and start else EXACT

    def _by_number(self, keys: Sequence[str], start: int) -> Iterator[tuple[int, int, Item, int]]:
        rank = numbers.ordinal(keys[start])
        found = (rank, start + 1) if rank else numbers.number(keys, start)
        if not found:
            return
        value, end = found
        beside = (
            keys[start - 1]
            if start and keys[start - 1] in numbers.CURRENCIES
            else "".join(keys[end : end + 1])
        )
        stated = numbers.unit(beside) if beside != "in" else ""
        for item, unit in self._numbered.get(value, ()):
            if stated == unit or stated not in numbers.UNITS or unit not in numbers.UNITS:
                yield start, end, item, BARE * 2 if rank else BENT if stated == unit else BARE

    def _is_another(self, item: Item, so_far: Sequence[Word]) -> bool:
        """Whether the last word of an item has some other first word here: "apple juice" is no "orange juice"."""
        own = [word.key for word in self._words[item]]
        if len(so_far) < 3 or own[-1] != so_far[-1].key:
            return False
        verb, key = so_far[-3].key, so_far[-2].key
        is_plain = key.isalpha() and key not in (*own, *FUNCTION_WORDS, *KEYWORDS, *TITLES)
        return is_plain and verb.endswith(("s", "ed")) and not key.endswith(("s", "ed", "ing"))

    def _by_piece(self, word: Word) -> set[Item]:
        """The one item of several words that has this one, as "Gould" stands for "Tanya Gould"."""
        items = set().union(*(self._pieces.get(form, ()) for form in inflections(word.key)))
        if (
            len(items) != 1
            or inflections(word.key) & self._headings
            or numbers.unit(word.key) in numbers.UNITS
        ):
            return set()
        (item,) = items
        proper = all(
            each.text[0].isupper() for each in self._words[item] if each.key in inflections(word.key)
        )
        return set() if proper and word.text[0].islower() else items
