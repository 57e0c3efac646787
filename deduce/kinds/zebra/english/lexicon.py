"""The closed classes of English that the grammar is built on. Nothing here is about any puzzle's subject."""

# ruff: noqa: SIM905 (lists of words read best as text)

from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

Dimension = Literal[
    "any", "length", "weight", "money", "age", "time", "speed", "lead", "height", "merit", "unknown"
]


class Degree(NamedTuple):
    """What a comparative says: more (1) or less (-1) of something."""

    word: str
    dimension: Dimension
    sign: int


class Place(NamedTuple):
    """A position by description: the nth from one end of a scale, the first n, or a set such as the odd ones."""

    how: Literal["nth", "first", "number", "middle", "ends", "odd", "even"]
    n: int = 1
    end: Degree | None = None
    spatial: bool = False
    """Whether it can only be a place in a row."""


LEFT, RIGHT = Degree("left", "any", -1), Degree("right", "any", 1)
EARLY, LATE = Degree("first", "time", -1), Degree("last", "time", 1)
TOP, BOTTOM = Degree("top", "height", 1), Degree("bottom", "height", -1)

DETERMINERS = frozenset("the a an this that these those his her its their whose which".split())
COPULAS = frozenset("is are was were be been".split())
FUNCTION_WORDS = DETERMINERS | COPULAS | frozenset(
    """has have had does do did will would shall can may must who whom where what it he she they i we you him them
    of in on at to for from by with as into and or but nor not no one there also 's , . : ; ( ) !""".split()
)  # fmt: skip
TITLES = frozenset("mr mrs ms dr st mt ft prof capt sgt lt col gen jr sr inc co no vs rev".split())
"""A full stop after one of these need not end a sentence."""
RELATIVES = frozenset(
    """mother father parent child son daughter brother sister sibling twin husband wife spouse partner friend cousin
    aunt uncle niece nephew boss roommate colleague rival boyfriend girlfriend""".split()
)
"""In "Ann's sister", these lead to someone else, unless the puzzle has a category for them."""
_AVERSIONS = """hate dislike detest loathe avoid refuse reject lack miss fear allergic afraid fail unlikely unable
    impossible deny denied decline skip quit forbidden banned absent correctly despise abhor shun eschew scorn
    spurn disdain resent dread scared terrified frightened averse intolerant abstain refrain renounce
    abandon forgo forget forgot forgotten ignore omit exclude prohibited barred cease formerly differ
    unrelated incorrect wrong""".split()
AVERSIONS = {
    stem + ending
    for word in _AVERSIONS
    for stem, endings in (
        (word, ("", "s", "es", "ly")),
        (word.removesuffix("e"), ("ed", "ing", "er", "ers")),
        (word + word[-1], ("ed", "ing")),
    )
    for ending in endings
}
"""These may deny a match or state one, so they too need a category of their own."""

_ADJECTIVES: dict[Dimension, tuple[str, str]] = {
    "any": ("great large big hot warm strong loud full", "few small cold cool weak quiet"),
    "length": ("tall long wide deep thick broad", "short narrow shallow thin"),
    "weight": ("heavy fat", "light"),
    "money": ("dear pricy pricey costly rich wealthy", "cheap poor"),
    "age": ("old eld", "young new"),
    "time": ("late", "early soon"),
    "speed": ("fast quick swift", "slow"),
    "height": ("high", "low"),
}
GRADED: dict[str, tuple[Dimension, int]] = {
    **dict.fromkeys(("expensive", "costly", "valuable", "money"), ("money", 1)),
    **dict.fromkeys(("cheap", "cheaply", "affordable", "inexpensive"), ("money", -1)),
    **dict.fromkeys(("recent", "recently"), ("time", 1)),
    **dict.fromkeys(("senior", "ancient", "elderly"), ("age", 1)),
    **dict.fromkeys(("junior", "modern", "youthful"), ("age", -1)),
    **dict.fromkeys(("quickly", "rapidly", "swiftly"), ("speed", 1)),
    **dict.fromkeys(("slow", "slowly"), ("speed", -1)),
}
"""Words that "more" and "most" grade, where that is not simply more of something."""
MEASURES: dict[Dimension, frozenset[str]] = {
    "length": frozenset("length height width depth distance size altitude tall long".split()),
    "weight": frozenset("weight weigh weighed mass".split()),
    "money": frozenset("money price cost fee salary wage pay paid spend spent earn earned budget".split()),
    "age": frozenset("age old born".split()),
    "speed": frozenset("speed pace velocity".split()),
}
"""Words, in a category's name or in a clue, that tell what is measured."""
NOUNS = {
    "longer": "length", "taller": "height", "deeper": "depth", "wider": "width", "narrower": "width",
    "larger": "size", "bigger": "size", "smaller": "size",
}  # fmt: skip
"""What some comparatives are about, if a category has that name."""


def _graded(adjective: str) -> tuple[str, str]:
    stem = adjective.removesuffix("y").removesuffix("e") + "i" * adjective.endswith("y")
    stem += stem[-1] * (adjective in ("big", "hot", "thin", "fat"))
    return stem + "er", stem + "est"


def _degrees() -> Iterator[tuple[str, str, Degree]]:
    for dimension, poles in _ADJECTIVES.items():
        for sign, adjectives in zip((1, -1), poles, strict=True):
            for comparative, superlative in map(_graded, adjectives.split()):
                yield comparative, superlative, Degree(comparative, dimension, sign)
    irregular: list[tuple[str, str, Dimension, int]] = [
        ("more", "most", "any", 1), ("less", "least", "any", -1), ("better", "best", "merit", 1),
        ("worse", "worst", "merit", -1), ("farther", "farthest", "length", 1), ("further", "furthest", "length", 1),
    ]  # fmt: skip
    for comparative, superlative, dimension, sign in irregular:
        yield comparative, superlative, Degree(comparative, dimension, sign)


COMPARATIVES = {comparative: degree for comparative, _, degree in _degrees()}
SUPERLATIVES = {superlative: degree for _, superlative, degree in _degrees()}


class Entry(NamedTuple):
    symbol: str
    value: object = None
    binding: bool = True
    """Whether a sentence cannot be read without it."""


_ROW = "row|street|line|road|block|queue"
_PHRASES: dict[str, Entry] = {
    "not|n't|never|no|cannot|without|non|!=|≠": Entry("NOT"),
    "other|different than|from": Entry("NOT"),
    "a different house|position|place|seat than|from|to": Entry("NOT"),
    "and|&|but|while|whereas": Entry("AND"),
    "or": Entry("OR"),
    "nor": Entry("NOR"),
    "either": Entry("EITHER"),
    "neither": Entry("NEITHER"),
    "or|and possibly? both|several": Entry("INCLUSIVE"),
    "but|and not|never both": Entry("EXCLUSIVE"),
    "but only one": Entry("EXCLUSIVE"),
    "if": Entry("IF"),
    "then": Entry("THEN"),
    "the other one?": Entry("OTHER"),
    "respectively": Entry("RESPECTIVELY"),
    "in some|either|any order": Entry("ANYORDER"),
    "not necessarily in that|this order": Entry("ANYORDER"),
    "in that|this order": Entry("INORDER"),
    "different|distinct|separate": Entry("DIFFERENT"),
    "the same parity": Entry("PARITY", True),
    "different|opposite parity|parities": Entry("PARITY", False),
    "together": Entry("TOGETHER", binding=False),
    "immediately|directly|immediate": Entry("DIRECTLY"),
    "exactly|just|precisely|direct": Entry("DIRECTLY", binding=False),
    "somewhere|anywhere|sometime|somewhat|someplace": Entry("LOOSELY", binding=False),
    "at least": Entry("BOUND", "at least"),
    "at most": Entry("BOUND", "at most"),
    "no more than": Entry("BOUND", "at most"),
    "left hand? side? of|from|to": Entry("SIDE", LEFT),
    "right hand? side? of|from|to": Entry("SIDE", RIGHT),
    "further|farther to? the? left than": Entry("FURTHER", LEFT),
    "further|farther to? the? right than": Entry("FURTHER", RIGHT),
    "left hand? neighbor|neighbour of": Entry("ADJOINING", LEFT),
    "right hand? neighbor|neighbour of": Entry("ADJOINING", RIGHT),
    "right? next to|door": Entry("NEXT"),
    "right? beside|adjacent|alongside|adjoins|adjoining|consecutive": Entry("NEXT"),
    "neighbor|neighbour|neighbors|neighbours|neighboring|neighbouring": Entry("NEXT"),
    "next door neighbor|neighbour|neighbors|neighbours": Entry("NEXT"),
    "side by side": Entry("NEXT"),
    "either|one side of": Entry("NEXT"),
    "immediately|directly to|on? the? left or to|on? the? right of": Entry("NEXT"),
    "left or to|on? the? right of": Entry("EITHERSIDE"),
    "each other": Entry("MUTUAL"),
    "one another": Entry("MUTUAL"),
    "apart|away": Entry("APART"),
    "between": Entry("BETWEEN"),
    "separate|separates": Entry("BETWEEN"),
    "separated by": Entry("SEPARATED"),
    "than": Entry("THAN"),
    "before|precedes|preceded|preceding": Entry("PAST", Degree("before", "time", -1)),
    "prior to": Entry("PAST", Degree("before", "time", -1)),
    "after|follows|followed|following": Entry("PAST", Degree("after", "time", 1)),
    "followed by": Entry("PAST", Degree("before", "time", -1)),
    "preceded by": Entry("PAST", Degree("after", "time", 1)),
    "ahead of": Entry("PAST", Degree("ahead", "lead", 1)),
    "in front of": Entry("PAST", Degree("ahead", "lead", 1)),
    "behind": Entry("PAST", Degree("behind", "lead", -1)),
    "above": Entry("PAST", Degree("above", "height", 1)),
    "below|beneath|underneath": Entry("PAST", Degree("below", "height", -1)),
    "short|shy of": Entry("PAST", Degree("short of", "any", -1)),
    "beyond": Entry("PAST", Degree("beyond", "any", 1)),
    "leftmost": Entry("PLACE", Place("nth", 1, LEFT, True)),
    "rightmost": Entry("PLACE", Place("nth", 1, RIGHT, True)),
    "far|extreme|very|furthest|farthest to|on? the? left": Entry("PLACE", Place("nth", 1, LEFT, True)),
    "far|extreme|very|furthest|farthest to|on? the? right": Entry("PLACE", Place("nth", 1, RIGHT, True)),
    "far? left hand? end|most": Entry("PLACE", Place("nth", 1, LEFT, True)),
    "far? right hand? end|most": Entry("PLACE", Place("nth", 1, RIGHT, True)),
    "top|topmost": Entry("PLACE", Place("nth", 1, TOP), False),
    "bottom": Entry("PLACE", Place("nth", 1, BOTTOM), False),
    "middle|center|centre|central": Entry("PLACE", Place("middle")),
    "one|either of the two? ends|extremes|edges|end": Entry("PLACE", Place("ends", spatial=True)),
    "either|an|one end": Entry("PLACE", Place("ends", spatial=True)),
    "at|on the two? ends": Entry("PLACE", Place("ends", spatial=True)),
    "odd": Entry("PLACE", Place("odd")),
    "even": Entry("PLACE", Place("even")),
    f"at|on the end of the {_ROW}": Entry("UNKNOWN"),
    "at|on the end|front|back|edge|corner|start": Entry("UNKNOWN"),
    "north|south|east|west|clockwise|anticlockwise|counterclockwise|upstairs|downstairs of|from": Entry(
        "UNKNOWN"
    ),
    "lost|married|senior|junior|superior|inferior|compared|relative|used to": Entry("UNKNOWN"),
    "compared|contrasted with": Entry("UNKNOWN"),
    "gave|gives|given up": Entry("UNKNOWN"),
    "steers|steer|stays|keeps clear": Entry("UNKNOWN"),
    "got|gets rid": Entry("UNKNOWN"),
    "not|n't only|mind|resist": Entry("UNKNOWN"),
    "cannot resist": Entry("UNKNOWN"),
    "several|many|few|couple|some of? houses|doors|places|positions|seats": Entry("UNKNOWN"),
    "outside|past the": Entry("UNKNOWN"),
    "close|closer|closest|far to|from": Entry("UNKNOWN"),
    "up to": Entry("UNKNOWN"),
    "as much|many|old|tall|long|far|high|fast|big|heavy": Entry("UNKNOWN"),
    "unless|except|excluding|besides|instead|rather|although|though|because|until|since|whether|when|whenever|"
    "otherwise|else|other|another|same|twice|thrice|half|double|triple|sum|combined|opposite|across|facing|faces|"
    "near|nearer|nearest|nearby|within|next|previous|right|nobody|none|nothing|nowhere|hardly|rarely|seldom|"
    "might|maybe|perhaps|possibly|probably|false|untrue|lying|lied|every|everyone|everybody|beat|beats|beaten|"
    "defeated|defeats|trails|trailed|outranks|outranked|outscored|outweighs|exceeds|exceeded|overtook|xor|iff|"
    "outran|outbid|outspent|outlasted|outlived|outsold|outweighed|surpassed|surpasses|predates|predated|"
    "succeeded|succeeds|borders|abuts|flanks|leftward|rightward|could|halfway|midway|barely|scarcely|ex|"
    "<|>|<=|>=|≤|≥|¬": Entry("UNKNOWN"),
}
"""A phrase is words with `|` between alternatives and `?` after those that may be absent. No rule of the grammar
takes UNKNOWN: those words change a sentence's logic in ways that it cannot express, so they stop the reading."""


def _spellings(phrase: str) -> Iterator[tuple[str, ...]]:
    slots = [[*slot.rstrip("?").split("|"), *[""] * slot.endswith("?")] for slot in phrase.split()]
    return (tuple(filter(None, choice)) for choice in product(*slots))


PHRASES: dict[tuple[str, ...], list[Entry]] = {}
for _phrase, _entry in _PHRASES.items():
    for _spelling in _spellings(_phrase):
        PHRASES.setdefault(_spelling, []).append(_entry)
LONGEST = max(map(len, PHRASES))
KEYWORDS = frozenset(
    {spelling[0] for spelling in PHRASES if len(spelling) == 1}
    | {"left", "last", *COMPARATIVES, *SUPERLATIVES}
)
"""The words that mean something to the grammar on their own."""
