"""Reasons to distrust a parse. The grammar passes over the words that it does not know; these are the signs that
such a word mattered. Each gives a complaint, and the clue is refused."""

# ruff: noqa: SIM905 (lists of words read best as text)

from collections.abc import Iterator
from itertools import pairwise

from deduce.kinds.zebra.cast import Cast
from deduce.kinds.zebra.english import numbers
from deduce.kinds.zebra.english.chart import Edge
from deduce.kinds.zebra.english.lexicon import COPULAS, DETERMINERS, FUNCTION_WORDS, SUPERLATIVES, TITLES
from deduce.kinds.zebra.english.symbols import Sentence
from deduce.kinds.zebra.english.words import inflections, singular, stems

_MARKS = frozenset(',.:;()[]?"“”`…%#°=&❤♥') | {"==", "'s", "'re", "'ll", "'d", "'ve"}
_PEOPLE = frozenset(
    """person man woman boy girl lady gentleman guy owner drinker smoker eater lover keeper wearer fan enthusiast
    resident guest customer client runner contestant competitor student""".split()
)
_NAMING = frozenset("name person nationality nation".split())
"""The categories whose items stand for people."""
_HOMES = frozenset({"house", "home"})
_IDENTIFYING = COPULAS | {
    "also",
    "named",
    "called",
    "name",
    "as",
    "'s",
    ",",
    ":",
    "(",
    "=",
    "==",
    "go",
    "goes",
}
_PREPOSITIONS = frozenset("to with of from by for at on".split())
_DWELLING = frozenset("lives resides sits".split())
_LOGICAL = """not never neither either next left right before after ahead behind above below between beside
    adjacent neighbor neighbour neighbors neighbours immediately directly exactly different""".split()
_CHOOSING = {"to": {"prefe"}, "over": {"prefe", "chose", "picke"}, "for": {"swapp", "swaps", "trade"}}
"""The first letters of the verbs with which each of these words brings in what was turned down."""
_SIDES = {"to": ("next",), "of": ("left", "right")}
_SHORTEST = {"swapped": 4, "doubled": 4, "lost": 6, "stray": 7}


def doubt(sentence: Sentence, cast: Cast, familiar: frozenset[str]) -> str:
    """`familiar` has the stems of the words in the puzzle's story and headings."""
    passed = [at for at in range(len(sentence.keys)) if sentence.is_passed(at)]
    strange = [at for at in passed if sentence.is_descriptive(at) and not stems(sentence.keys[at]) & familiar]
    for complaints in (
        _signs(sentence, passed),
        _slips(sentence, strange),
        _whereabouts(sentence, strange),
        _two_parties(sentence, cast, strange),
        _ranges(sentence),
        _preferences(sentence),
        _off_the_row(sentence, cast),
    ):
        for complaint in complaints:
            return complaint
    return ""


def _signs(sentence: Sentence, passed: list[int]) -> Iterator[str]:
    """An unlisted emoji may be an item, and a sign may be anything: ❌, →, /."""
    for at in passed:
        key = sentence.keys[at]
        is_stop = key == "!" and sentence.text[sentence.words[at].end :][:1] in ' "”)!'
        if key and not key[0].isalnum() and key not in _MARKS and key not in numbers.CURRENCIES:
            is_inside = key == "/" and all(sentence.is_descriptive(n) for n in (at - 1, at + 1))
            if not is_stop and not is_inside and not numbers.cardinal(key):
                yield f"'{sentence.words[at].text}' is not a listed item. List it, or say it in words."


def _slip(typed: str, meant: str) -> str:
    """Which one slip of the hand turns the word that was meant into the one typed, if any does."""
    if abs(len(typed) - len(meant)) > 1 or meant in inflections(typed) or typed in inflections(meant):
        return ""
    at = next((n for n, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), len(typed))
    if typed == meant[:at] + meant[at : at + 2][::-1] + meant[at + 2 :]:
        return "swapped"
    if any(typed == meant[: n + 1] + meant[n:] for n in range(len(meant))):
        return "doubled"
    if at and typed == meant[:at] + meant[at + 1 :]:
        return "lost"
    return "stray" * bool(at and typed[at + 1 :] in (meant[at:], meant[at + 1 :]))


def _is_likely(typed: str, meant: str) -> bool:
    """Most changes to a short word give another word, so each slip counts only from some length."""
    slip = _slip(typed, meant)
    return bool(slip) and len(meant) + (meant in _LOGICAL) >= _SHORTEST[slip]


def _slips(sentence: Sentence, strange: list[int]) -> Iterator[str]:
    for at in strange:
        key, before, after = sentence.keys[at], sentence.key(at - 1), sentence.key(at + 1)
        meant = [word for word in (*_LOGICAL, *sentence.unmentioned) if _is_likely(key, word)]
        if before in (*COPULAS, "does", "did", "do", "will") and _slip(key, "not"):
            meant.append("not")
        if (key[:-2], key[-2:]) in (("next", "to"), ("left", "of"), ("right", "of")):
            meant.append(f"{key[:-2]} {key[-2:]}")
        if before in (*COPULAS, "the"):
            meant += [word for word in _SIDES.get(after, ()) if _slip(key, word)]
        if meant:
            yield f"Is '{sentence.words[at].text}' a slip for '{meant[0]}'? Mend it, or reword the clue."


def _whereabouts(sentence: Sentence, strange: list[int]) -> Iterator[str]:
    """After "lives" comes a place or a relation, so a strange word there is one that the grammar lacks."""
    for at in strange:
        start = at - 1 - (sentence.key(at - 1) == "a")
        is_verb = sentence.key(start) in _DWELLING or (sentence.key(start - 1), sentence.key(start)) == (
            "not",
            "live",
        )
        is_manner = sentence.keys[at].endswith(("ly", "alone")) and sentence.key(at + 1) in ("in", "with")
        if is_verb and not is_manner and any(edge.start > at for edge in sentence.mentions):
            yield f"'{sentence.quote(start, at + 1)}' is no position that can be read. Reword it."


def _two_parties(sentence: Sentence, cast: Cast, strange: list[int]) -> Iterator[str]:
    """A verb between a person and a thing puts them together. One between two people, or two houses, does not."""
    spans = sorted({edge.start: edge for edge in sentence.mentions}.values(), key=lambda edge: edge.start)
    for first, second in pairwise(spans):
        gap = range(first.end, second.start)
        keywords = (edge for edge in sentence.plain_keywords if edge.start in gap)
        if any(edge.symbol not in ("NOT", "ONE", "COMMA") for edge in keywords):
            continue
        start = next((at for at in gap if sentence.keys[at] in ("the", "a", "an", *TITLES)), second.start)
        starts = [at for at in gap if sentence.keys[at] == "the" and at > start]
        subject = _party(sentence, cast, first, 0 if first is spans[0] else first.start)
        is_joined = start == first.end + 1 and sentence.keys[first.end] in ("to", "with", "from")
        parties = {_party(sentence, cast, spans[0], 0), _party(sentence, cast, second, start)}
        if is_joined and first is not spans[0] and parties == {"people"}:
            yield f"'{sentence.quote(first.end, second.end)}' seems to bring in a second person. Reword it."
        for opening in (start, *starts):
            link = opening - 1 - (sentence.key(opening - 1) in _PREPOSITIONS)
            is_link = link >= first.end and link in strange and sentence.keys[link] not in _IDENTIFYING
            is_head = link == first.end and singular(sentence.keys[link]) in _PEOPLE | _HOMES
            is_taste = sentence.keys[link - 1 : link + 1] == ["who", "loves"]
            if (
                is_link
                and not is_head
                and not is_taste
                and subject
                and subject == _party(sentence, cast, second, opening)
            ):
                a, b = (sentence.quote(edge.start, edge.end) for edge in (first, second))
                yield (
                    f"'{sentence.quote(link, opening)}' seems to relate two {subject}. Say how they stand to each "
                    f"other or, if they are one, write `{a} goes with {b}`."
                )


def _party(sentence: Sentence, cast: Cast, mention: Edge, start: int) -> str:
    """Whether the phrase round a mention is one of the "people" or "houses", if that shows."""
    before = sentence.keys[start : mention.start]
    after = singular(sentence.key(mention.end))
    if sentence.key(mention.end) == "'s":
        return "houses" * (sentence.key(mention.end + 1) in _HOMES)
    head = next((key for key in before if key not in FUNCTION_WORDS), "")
    if head in _PEOPLE or after in _PEOPLE or "who" in before[:3]:
        return "people"
    if head in _HOMES or after in _HOMES:
        return "houses"
    heading = singular(cast.categories[cast.declared[mention.value[0]]].name.lower())
    is_name = heading in _NAMING or heading in _PEOPLE
    return "people" * (is_name and not head and (cast.is_row or start == 0))


def _ranges(sentence: Sentence) -> Iterator[str]:
    """Words that make one value stand for several: "in her 30s", "by 1995", "among the oldest"."""
    keys, words = sentence.keys, sentence.words
    whole = {(edge.start, edge.end) for edge in sentence.mentions if not edge.cost}
    for at, key in enumerate(keys):
        after = sentence.key(at + 1)
        if key.endswith("0") and after == "s" and words[at].end == words[at + 1].start:
            found = (at, at + 2) not in whole and sentence.key(at - 1) in ("the", "his", "her", "their")
        elif key == "among" or (key, after) == ("one", "of"):
            graded = sentence.key(at + 2 + (key == "one"))
            found = (graded in SUPERLATIVES or graded == "middle") and sentence.is_passed(at)
        else:
            found = key == "by" and after.isdigit() and len(after) == 4 and sentence.is_passed(at)
        if found:
            yield f"'{sentence.quote(at, min(at + 4, len(keys)))}' may cover several items. Name them, with 'or'."


def _preferences(sentence: Sentence) -> Iterator[str]:
    """In "prefers tea to milk", the second item is what is not had."""
    for first, second in pairwise(sentence.mentions):
        verbs = {key[:5] for key in sentence.keys[max(0, first.start - 2) : first.start]}
        joint = [key for key in sentence.keys[first.end : second.start] if key not in DETERMINERS]
        if any(joint == [word] and verbs & openings for word, openings in _CHOOSING.items()):
            yield f"It sets '{sentence.quote(first.start, second.end)}' against each other. Say which is had."


def _off_the_row(sentence: Sentence, cast: Cast) -> Iterator[str]:
    """In a row, "between" and "next to" are about places, but "aged between 25 and 35" is not."""
    symbols = {edge.symbol: edge for edge in sentence.plain_keywords}
    if not cast.is_row or "BY" in symbols or not (word := symbols.get("BETWEEN") or symbols.get("NEXT")):
        return
    if any(singular(key) in (*numbers.ROW_NOUNS, "live", "sit") for key in sentence.keys[: word.start]):
        return
    for declared, number in enumerate(cast.declared):
        category = cast.categories[number]
        if category.scale and number != cast.axis:
            is_subject = sentence.key(word.start - 2) == category.name.lower()
            is_figure = not {"LOOSELY", "DIRECTLY"} & symbols.keys() and any(
                edge.start == word.end and edge.value[0] == declared for edge in sentence.mentions
            )
            if is_subject or (is_figure and word.symbol == "BETWEEN"):
                yield f"It may be about {category.name}, not about places. Write it as comparisons."
