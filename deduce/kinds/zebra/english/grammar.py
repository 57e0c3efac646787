"""The grammar of clues.

Its terminals are the declared items and the closed classes of `lexicon`. Each takes in the descriptive words before
it, so "the man who smokes Kools" is an ITEM. A rule yields each meaning that its phrase can have, or none.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import Any, NamedTuple

from deduce.kinds.zebra.english import conventions
from deduce.kinds.zebra.english.chart import Edge, Grammar
from deduce.kinds.zebra.english.lexicon import COPULAS, FUNCTION_WORDS, RIGHT
from deduce.kinds.zebra.english.meaning import Meaning, Relation, Statements
from deduce.kinds.zebra.english.mentions import LOOSE
from deduce.kinds.zebra.english.symbols import Amount
from deduce.kinds.zebra.statements import Between, Compare, Different, Either, Match, Pairs

GRAMMAR = Grammar[Meaning]()
rule = GRAMMAR.rule

Things = tuple[int, ...]
Mark = Edge | None
Meanings = Iterator[Statements]


class Predicate(NamedTuple):
    """What is said of a subject: `function(meaning, subject, *arguments)` gives its readings."""

    function: Any
    arguments: tuple[Any, ...]

    def of(self, m: Meaning, subject: int) -> Iterable[Statements]:
        readings: Iterable[Statements] = self.function(m, subject, *self.arguments)
        return readings


def _together(readings: Iterable[Iterable[Statements]]) -> Meanings:
    """Each way to take one reading of every part."""
    return (tuple(dict.fromkeys(chain(*parts))) for parts in product(*map(list, readings)))


# Things


@rule("thing", "ITEM OF?")
def _item(m: Meaning, mention: Edge, qualifier: Mark) -> Iterator[int]:
    if not qualifier or qualifier.value == mention.value[0]:
        yield m.item(mention)


@rule("thing", "PLACE")
def _place(m: Meaning, place: Edge) -> Iterable[int]:
    return (items[0] for items in m.places(place) if len(items) == 1)


@rule("thing", "ITEM ITEM", "ITEM PLACE", "PLACE ITEM", cost=1)
def _named_twice(m: Meaning, first: Edge, second: Edge) -> Iterable[int]:
    """As in "the oldest, who is 60", or two words of one item's name."""
    a, b = ({m.item(edge)} if edge.symbol == "ITEM" else set(_place(m, edge)) for edge in (first, second))
    return a & b


@rule("things", "thing")
def _single(m: Meaning, thing: int) -> Iterator[Things]:
    yield (thing,)


@rule("things", "thing COMMA things")
@rule("list", "thing COMMA list", "thing AND things")
@rule("options", "thing COMMA options", "thing OR options", "thing OR things")
@rule("denials", "thing COMMA denials", "thing NOR denials", "thing NOR things")
def _listed(m: Meaning, thing: int, joint: Edge, rest: Things) -> Iterator[Things]:
    if thing not in rest:
        yield (thing, *rest)


# Relations


def _cues(m: Meaning, first: Edge, last: Edge) -> tuple[str, ...]:
    """The words from the verb before a comparison to its end."""
    return tuple(
        key for key in m.sentence.keys[max(0, first.start - 2) : last.end] if key not in FUNCTION_WORDS
    )


def _adjoins(m: Meaning, amount: Edge, word: Edge) -> bool:
    """Whether a number measures this comparison, rather than describing the subject."""
    gap = m.sentence.keys[amount.end : word.start]
    return len(gap) <= 4 and not any(key in (*COPULAS, ",", "old", "has", "had") for key in gap)


@rule("way", "SIDE", "FURTHER", "PAST")
def _way(m: Meaning, word: Edge) -> Iterator[tuple[Edge, Edge]]:
    yield word, word


@rule("way", "MORE THAN")
def _comparative(m: Meaning, word: Edge, than: Edge) -> Iterator[tuple[Edge, Edge]]:
    yield word, than


@rule("relation", "LOOSELY? way")
def _vague(m: Meaning, loosely: Mark, way: tuple[Edge, Edge]) -> Iterator[Relation]:
    word, last = way
    definite = m.sentence.key(word.start - 1) in ("one", "house") and word.symbol == "PAST" and m.cast.is_row
    bare = not loosely and (word.symbol == "SIDE" or definite)
    yield Relation(None if bare else "beyond", word.value, cues=_cues(m, word, last))


@rule("relation", "DIRECTLY way", "NEXT way")
def _immediate(m: Meaning, directly: Edge, way: tuple[Edge, Edge]) -> Iterator[Relation]:
    yield Relation("step", way[0].value, cues=_cues(m, *way))


@rule("relation", "ADJOINING")
def _adjoining(m: Meaning, word: Edge) -> Iterator[Relation]:
    yield Relation("step", word.value)


@rule("relation", "BOUND? AMOUNT way")
def _measured(m: Meaning, bound: Mark, amount: Edge, way: tuple[Edge, Edge]) -> Iterator[Relation]:
    if _adjoins(m, amount, way[0]):
        yield Relation(bound.value if bound else "by", way[0].value, amount.value, _cues(m, amount, way[1]))


@rule("relation", "DIRECTLY? NEXT")
@rule("mutual", "DIRECTLY? NEXT MUTUAL?")
def _next(m: Meaning, *_: Mark) -> Iterator[Relation]:
    yield Relation("next")


@rule("relation", "EITHERSIDE")
def _either_side(m: Meaning, word: Edge) -> Iterator[Relation]:
    """Anywhere to the left or right would say next to nothing."""
    yield Relation("next")


@rule("relation", "AMOUNT FROM")
def _doors_from(m: Meaning, amount: Edge, word: Edge) -> Iterator[Relation]:
    if m.cast.is_row and word.start <= amount.end + 2:
        yield from _apart(m, amount, word)


@rule("relation", "AMOUNT APART")
@rule("mutual", "AMOUNT APART MUTUAL?")
def _apart(m: Meaning, amount: Edge, word: Edge, *_: Mark) -> Iterator[Relation]:
    if _adjoins(m, amount, word):
        yield Relation("apart", None, amount.value)


@rule("gap", "AMOUNT BETWEEN")
@rule("mutual", "AMOUNT BETWEEN")
def _gap(m: Meaning, amount: Edge, word: Edge) -> Iterator[Relation]:
    if m.cast.is_row:
        yield Relation("apart", None, Amount(amount.value.value + 1))


@rule("mutual", "SEPARATED AMOUNT")
def _separated(m: Meaning, word: Edge, amount: Edge) -> Iterator[Relation]:
    yield from _gap(m, amount, word)


# Predicates


def _is(m: Meaning, a: int, options: Things, true: bool) -> Meanings:
    return m.among(a, options, true)


def _is_none(m: Meaning, a: int, things: Things) -> Meanings:
    return _together(m.among(a, [thing], False) for thing in things)


def _is_either(m: Meaning, a: int, options: Things, ending: Mark) -> Meanings:
    if len({m.cast.category(option) for option in options}) == 1:
        return m.among(a, options)
    return _alternatives(m, tuple(Match(a, option) for option in options), ending)


def _alternatives(m: Meaning, matches: tuple[Match, ...], ending: Mark) -> Meanings:
    shapes = {(match.a, m.cast.category(match.b), match.true) for match in matches}
    if len(shapes) == 1 and matches[0].true:
        yield from m.among(matches[0].a, [match.b for match in matches])
        return
    exclusive = ending.symbol == "EXCLUSIVE" if ending else bool(m.convention(conventions.EITHER))
    yield (Either(matches, exclusive),)


def _relates(m: Meaning, a: int, relation: Relation, others: Things, true: bool, by: Mark) -> Meanings:
    return _together(((compare,) for compare in m.compare(a, relation, b, true, by)) for b in others)


def _lies_between(m: Meaning, a: int, b: int, c: int, how: Mark, ordered: bool, true: bool) -> Meanings:
    cast = m.cast
    if not cast.is_row and sum(category.scale is not None for category in cast.categories) != 1:
        m.complaint = "'Between' needs a row, or exactly one ordered category. Write it as two comparisons."
    elif len({a, b, c}) == 3:
        directly = how.symbol == "DIRECTLY" if how else bool(m.convention(conventions.BETWEEN))
        if not ordered:
            yield (Between(a, b, c, directly, true),)
        elif true:
            yield tuple(
                Compare(*two, cast.axis, "step" if directly else "beyond", -RIGHT.sign)
                for two in ((b, a), (a, c))
            )


def _all_of(m: Meaning, a: int, *predicates: Predicate) -> Meanings:
    return _together(predicate.of(m, a) for predicate in predicates)


@rule("predicate", "NOT? thing")
def _plain(m: Meaning, negation: Mark, thing: int) -> Iterator[Predicate]:
    yield Predicate(_is, ((thing,), not negation))


@rule("predicate", "NOT? PLACE")
def _in_places(m: Meaning, negation: Mark, place: Edge) -> Iterable[Predicate]:
    return (Predicate(_is, (items, not negation)) for items in m.places(place) if len(items) > 1)


@rule("ending", "INCLUSIVE", "EXCLUSIVE")
@rule("how", "DIRECTLY", "LOOSELY")
@rule("order", "INORDER", "ANYORDER")
@rule("joint", "AND", "COMMA", "STOP")
@rule("predicates", "predicate")
@rule("clue", "clause")
def _itself(m: Meaning, value: object) -> Iterator[object]:
    yield value


@rule("predicate", "EITHER? options ending?")
def _either(m: Meaning, either: Mark, options: Things, ending: Mark) -> Iterator[Predicate]:
    yield Predicate(_is_either, (options, ending))


@rule("predicate", "NEITHER EITHER? denials", "NOT EITHER? denials", "NOT EITHER? options")
def _neither(m: Meaning, word: Edge, either: Mark, things: Things) -> Iterator[Predicate]:
    yield Predicate(_is_none, (things,))


@rule("predicate", "NOT? relation thing BY?")
def _related(m: Meaning, negation: Mark, relation: Relation, thing: int, by: Mark) -> Iterator[Predicate]:
    yield Predicate(_relates, (relation, (thing,), not negation, by))


@rule("predicate", "way thing AMOUNT")
def _related_by(m: Meaning, way: tuple[Edge, Edge], thing: int, amount: Edge) -> Iterator[Predicate]:
    """As in "older than Bob by 5 years"."""
    if "by" in m.sentence.keys[amount.start - 2 : amount.start]:
        relation = Relation("by", way[0].value, amount.value, _cues(m, *way))
        yield Predicate(_relates, (relation, (thing,), True, None))


@rule("predicate", "relation thing PLUS thing")
def _related_to_both(m: Meaning, relation: Relation, a: int, joint: Edge, b: int) -> Iterator[Predicate]:
    yield Predicate(_relates, (relation, (a, b), True, None))


@rule(
    "predicate",
    "NOT relation EITHER? options",
    "NOT relation EITHER? denials",
    "NEITHER relation EITHER? denials",
)
def _related_to_none(
    m: Meaning, word: Edge, relation: Relation, either: Mark, things: Things
) -> Iterator[Predicate]:
    yield Predicate(_relates, (relation, things, False, None))


@rule("predicate", "NOT? how? BETWEEN thing AND thing order?")
def _between(
    m: Meaning, negation: Mark, how: Mark, word: Edge, b: int, joint: Edge, c: int, order: Mark
) -> Iterator[Predicate]:
    yield Predicate(_lies_between, (b, c, how, bool(order and order.symbol == "INORDER"), not negation))


def _may_describe_object(m: Meaning, joint: Edge) -> bool:
    """As in "next to the Dane, who has a dog" and "next to the man who drinks tea and has a dog"."""
    sentence, relatives = m.sentence, {"who", "whose", "which", "that"}
    if joint.symbol == "COMMA":
        return sentence.key(joint.end) in relatives
    ends = sorted({edge.end for edge in sentence.mentions if edge.end <= joint.start})
    is_open = sentence.key(joint.start) == "and" and sentence.key(joint.start - 1) != ","
    return is_open and len(ends) > 1 and bool(relatives & set(sentence.keys[ends[-2] : joint.start]))


@rule("predicates", "predicate ALSO predicates")
@rule("predicates", "predicate COMMA predicates", cost=LOOSE)
def _conjoined(m: Meaning, first: Predicate, joint: Edge, rest: Predicate) -> Iterator[Predicate]:
    denies = first.function is _is_none or False in first.arguments[1:3]
    opens_anew = (
        m.sentence.key(joint.end) in (*COPULAS, "not", "does", "did", "has")
        or m.sentence.key(joint.start) == "but"
    )
    if (denies or first.function is not _is) and rest.function is _is and _may_describe_object(m, joint):
        m.complaint = "Its last part may be about either of two people. Make that part a clue of its own."
    elif not denies or opens_anew:
        yield Predicate(_all_of, (first, rest))


@rule("predicates", "thing PLUS thing")
def _both(m: Meaning, a: int, joint: Edge, b: int) -> Iterator[Predicate]:
    yield Predicate(_all_of, (Predicate(_is, ((a,), True)), Predicate(_is, ((b,), True))))


# Clauses


@rule("clause", "thing predicates")
def _sentence(m: Meaning, subject: int, predicate: Predicate) -> Iterable[Statements]:
    return predicate.of(m, subject)


@rule("clause", "thing thing predicates", cost=LOOSE)
def _described_subject(m: Meaning, subject: int, also: int, predicate: Predicate) -> Meanings:
    """As in "the Dane in the red house keeps no dog"."""
    return _together([m.among(subject, [also]), predicate.of(m, subject)])


@rule("clause", "PLACE NOT? thing")
def _fronted_places(m: Meaning, place: Edge, negation: Mark, subject: int) -> Iterable[Statements]:
    """As in "at one of the ends is the Dane"."""
    if not negation:
        for predicate in _in_places(m, None, place):
            yield from predicate.of(m, subject)


@rule("clause", "relation thing thing")
def _fronted_relation(m: Meaning, relation: Relation, other: int, subject: int) -> Meanings:
    """As in "next to the Dane lives the Swede"."""
    return _relates(m, subject, relation, (other,), True, None)


@rule("clause", "thing AND thing NOT? mutual BY?")
def _mutual(
    m: Meaning, a: int, joint: Edge, b: int, negation: Mark, relation: Relation, by: Mark
) -> Meanings:
    return _relates(m, a, relation, (b,), not negation, by)


@rule("clause", "gap thing AND thing")
def _there_is_a_gap(m: Meaning, relation: Relation, a: int, joint: Edge, b: int) -> Meanings:
    return _relates(m, a, relation, (b,), True, None)


@rule("clause", "thing AND thing PARITY BY?")
def _parity(m: Meaning, a: int, joint: Edge, b: int, parity: Edge, by: Mark) -> Meanings:
    return _relates(m, a, Relation("parity"), (b,), parity.value, by)


@rule("clause", "thing AND thing NOT? TOGETHER")
def _one_row(m: Meaning, a: int, joint: Edge, b: int, negation: Mark, word: Edge) -> Meanings:
    return m.among(a, [b], not negation)


@rule("clause", "list COUNT? DIFFERENT")
def _different(m: Meaning, things: Things, count: Mark, word: Edge) -> Meanings:
    if not count or count.value == len(things):
        yield (Different(things),)


@rule("clause", "COUNT DIFFERENT? list ANYORDER?")
def _roll_call(m: Meaning, count: Edge, word: Mark, things: Things, order: Mark) -> Meanings:
    """As in "the four guests are Ann, the Dane, ..."."""
    if count.value == len(things):
        yield (Different(things),)


@rule("clause", "list predicate", cost=1)
def _each(m: Meaning, subjects: Things, predicate: Predicate) -> Meanings:
    """Several subjects can share a denial or a relation. To share one item they would have to be one person."""
    if predicate.function is not _is or not predicate.arguments[1] or len(predicate.arguments[0]) > 1:
        yield from _together(
            predicate.of(m, subject) for subject in subjects if predicate.function is not _is_either
        )


@rule("clause", "NEITHER denials thing")
def _neither_is(m: Meaning, word: Edge, subjects: Things, thing: int) -> Meanings:
    return _neither_does(m, subjects, Predicate(_is, ((thing,), False)))


@rule("clause", "NEITHER denials EITHER? options")
def _neither_is_any(m: Meaning, word: Edge, subjects: Things, either: Mark, things: Things) -> Meanings:
    return _neither_does(m, subjects, Predicate(_is_none, (things,)))


@rule("clause", "NEITHER denials PLACE")
def _neither_is_in(m: Meaning, word: Edge, subjects: Things, place: Edge) -> Meanings:
    for predicate in _in_places(m, word, place):
        yield from _neither_does(m, subjects, predicate)


@rule("clause", "NEITHER denials relation thing")
def _neither_relates(m: Meaning, word: Edge, subjects: Things, relation: Relation, thing: int) -> Meanings:
    return _neither_does(m, subjects, Predicate(_relates, (relation, (thing,), False, None)))


def _neither_does(m: Meaning, subjects: Things, denial: Predicate) -> Meanings:
    mixed = len(set(map(m.cast.category, subjects))) > 1
    distinct = [(Different(subjects),) if mixed and m.convention(conventions.NEITHER) else ()]
    return _together([*(denial.of(m, subject) for subject in subjects), distinct])


@rule("clause", "EITHER? options thing ending?")
def _either_is(m: Meaning, either: Mark, subjects: Things, thing: int, ending: Mark) -> Meanings:
    return _is_either(m, thing, subjects, ending)


@rule("match", "thing NOT? thing")
def _match(m: Meaning, a: int, negation: Mark, b: int) -> Iterator[Match]:
    return m.match(a, b, not negation)


@rule("matches", "match OR match")
def _two_matches(m: Meaning, first: Match, joint: Edge, second: Match) -> Iterator[tuple[Match, ...]]:
    yield first, second


@rule("matches", "match OR matches")
def _more_matches(
    m: Meaning, first: Match, joint: Edge, rest: tuple[Match, ...]
) -> Iterator[tuple[Match, ...]]:
    yield first, *rest


@rule("clause", "EITHER? matches ending?")
def _disjunction(m: Meaning, either: Mark, matches: tuple[Match, ...], ending: Mark) -> Meanings:
    return _alternatives(m, matches, ending)


@rule("clause", "IF match THEN? match")
def _conditional(m: Meaning, word: Edge, condition: Match, then: Mark, result: Match) -> Meanings:
    yield (Either((Match(condition.a, condition.b, not condition.true), result), False),)


@rule("clause", "BETWEEN? thing AND thing ONE thing joint OTHER thing")
def _one_and_the_other(m: Meaning, *parts: Any) -> Meanings:
    _, a, _, b, _, c, _, _, d = parts
    if a != b and c != d:
        yield (Pairs(a, b, c, d),)


@rule("clause", "thing AND thing thing AND thing ANYORDER")
def _in_some_order(
    m: Meaning, a: int, joint: Edge, b: int, c: int, again: Edge, d: int, order: Edge
) -> Meanings:
    yield from _one_and_the_other(m, None, a, joint, b, None, c, again, None, d)


@rule("clause", "list list RESPECTIVELY")
def _respectively(m: Meaning, subjects: Things, things: Things, word: Edge) -> Meanings:
    if len(subjects) == len(things):
        yield from _together(m.among(a, [b]) for a, b in zip(subjects, things, strict=True))


@rule("clue", "clause STOP clue", "clause AND clue")
def _sentences(m: Meaning, first: Statements, joint: Edge, rest: Statements) -> Meanings:
    yield first + rest
