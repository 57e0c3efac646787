"""Every reading of a puzzle's clues, or the reason why a clue has none."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deduce.kinds.zebra.cast import Cast
from deduce.kinds.zebra.english.chart import Chart, TooAmbiguous
from deduce.kinds.zebra.english.conventions import Topic
from deduce.kinds.zebra.english.grammar import GRAMMAR
from deduce.kinds.zebra.english.meaning import Meaning, Statements
from deduce.kinds.zebra.english.symbols import Sentence
from deduce.model.words import listing


class Readings(NamedTuple):
    meanings: Sequence[Statements]
    """With the first choice on every open topic. More than one means that the sentence itself is ambiguous."""
    otherwise: Mapping[Topic, Sequence[Statements]]
    """With the other choice on one topic, where that matters."""
    complaint: str = ""
    has_namesakes: bool = False
    """Whether some of its words fit two items equally well."""


def readings(sentence: Sentence, cast: Cast, settled: Mapping[str, str], open_row: bool) -> Readings:
    def parse(choices: Mapping[str, str]) -> tuple[Meaning, list[Statements]]:
        meaning = Meaning(cast, sentence, choices, open_row)
        found = Chart(GRAMMAR, sentence.lattice, meaning).cheapest("clue")
        return meaning, list({frozenset(statements): statements for statements in found}.values())

    try:
        meaning, first = parse(settled)
        others = {
            topic: parse({**settled, topic.name: topic.choices[1]})[1] for topic in meaning.asked if first
        }
    except TooAmbiguous:
        return Readings([], {}, "It can be taken in too many ways. Split it into shorter clues.")
    differing = {topic: found for topic, found in others.items() if found != first}
    fits = [(edge.start, edge.end, edge.cost) for edge in sentence.mentions]
    return Readings(
        first, differing, "" if first else _complaint(sentence, meaning), len(set(fits)) < len(fits)
    )


def _complaint(sentence: Sentence, meaning: Meaning) -> str:
    keywords = sentence.plain_keywords
    for edge in keywords:
        covered = any(e.symbol != "UNKNOWN" and e.start <= edge.start < edge.end <= e.end for e in keywords)
        if edge.symbol == "UNKNOWN" and not covered:
            return (
                f"No form of clue that can be read has '{sentence.quote(edge.start, edge.end)}'. Reword it."
            )
    if meaning.complaint:
        return meaning.complaint
    names = list(dict.fromkeys(meaning.cast.names[meaning.item(edge)] for edge in sentence.mentions))
    found = f"Of the listed items it names {'only ' * (len(names) == 1)}{listing(names) or 'none'}."
    strangers = listing([f"'{words}'" for words in sentence.descriptions], "or")
    missing = f"If {strangers} has an item in it, add that to its category; if not, r" if strangers else "R"
    return f"{found} {missing}eword it as one plain statement."
