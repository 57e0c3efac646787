"""Which category a comparison is about, and which way it runs there."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations

from deduce.kinds.zebra.cast import Cast, Category
from deduce.kinds.zebra.english import numbers
from deduce.kinds.zebra.english.homonyms import stems_of
from deduce.kinds.zebra.english.lexicon import LEFT, MEASURES, NOUNS, RIGHT, Degree, Dimension
from deduce.kinds.zebra.english.symbols import Amount
from deduce.kinds.zebra.english.words import singular, stems, words
from deduce.kinds.zebra.scales import Scale

ORDERS: tuple[Dimension, ...] = ("time", "lead", "height")
"""These can speak of any sequence, without a quantity."""
_STOREYS = frozenset({"floor", "storey", "story", "level", "grade", "deck"})


def _scale(category: Category) -> Scale:
    assert category.scale
    return category.scale


def _heading(category: Category) -> set[str]:
    return {singular(word.key) for word in words(category.name)} | set(_scale(category).unit.split())


def is_row(category: Category) -> bool:
    """Whether its items are places side by side, as houses, seats and lanes are."""
    return category.scale is not None and (category.implicit or bool(_heading(category) & numbers.ROW_NOUNS))


def measure(category: Category) -> str:
    """What its items measure, if their unit or its name says."""
    scale, heading = _scale(category), _heading(category)
    if scale.nature != "amount":
        return "time" if scale.unit == numbers.SIXTIETH else scale.nature
    if heading & MEASURES["age"]:
        return "age"
    if scale.unit in numbers.UNITS:
        return numbers.UNITS[scale.unit].measure.replace("calendar", "time")
    return next((dimension for dimension, cues in MEASURES.items() if heading & cues), "")


_SUITS: dict[Dimension, tuple[str, ...]] = {
    "length": ("length", "time"),
    "weight": ("weight", "money"),
    "money": ("money", "weight"),
    "age": ("age", "moment", "time"),
    "time": ("moment", "rank", "row", "time", "age"),
    "speed": ("speed", "time", "rank"),
    "lead": ("rank", "row", "time", "score", "moment", "length", "share", "money"),
    "merit": ("rank", "score", "time", "share"),
}
"""The measures that a dimension can be about, the likeliest first."""


def _suitability(dimension: Dimension, category: Category) -> int:
    """0 if the comparison cannot be about this category, 2 if it is a natural choice, and otherwise 1."""
    quantity = measure(category)
    if dimension not in _SUITS:
        return (
            2
            if quantity not in ("moment", "row", "rank") or (dimension, quantity) == ("height", "rank")
            else 1
        )
    natural = _SUITS[dimension][: 3 if dimension in ("time", "lead") else 1]
    return 2 if quantity in natural else int(quantity in _SUITS[dimension] or not quantity)


def direction(degree: Degree, category: Category) -> int | None:
    """1 if the word means a greater value in this category, -1 if a smaller, and None if it could be either."""
    quantity, heading = measure(category), _heading(category)
    early = quantity in ("rank", "row", "moment", "time")
    ways: dict[Dimension, int | None] = {
        "age": -1 if quantity in ("moment", "row") else 1,
        "time": None if quantity == "age" else 1,
        "speed": -1 if early else 1 if quantity == "speed" else None,
        "lead": -1 if early else None if heading & {"stroke", "age"} else 1,
        "merit": -1 if quantity in ("rank", "row") else None,
        "unknown": None,
    }
    if quantity in ("rank", "row") and not heading & _STOREYS:
        ways["height"] = -1 if heading & {*numbers.RANKINGS, "position"} else None
    if "depth" in heading:
        ways["height"] = -1 if degree.word in ("above", "below") else None
    way = ways.get(degree.dimension, 1)
    return way and way * degree.sign


def amounts(amount: Amount, category: Category) -> list[Fraction]:
    """What an amount can be on a category's scale: those that some two items differ by, if any do."""
    scale = _scale(category)
    known = amount.unit in numbers.UNITS
    if amount.unit in numbers.ROW_NOUNS and scale.nature not in ("row", "rank") and not is_row(category):
        return []
    if known and (not scale.measured or scale.nature == "row"):
        return []
    values = [amount.value, amount.value / amount.multiple]
    own = scale.unit or _implied_unit(category, amount.unit)
    if known and own in (*numbers.UNITS, numbers.SIXTIETH):
        values = [each for value in values for each in numbers.converted(value, amount.unit, own)]
    is_plain = (
        known or not amount.unit or scale.nature == "row" or amount.unit in _heading(category) - {"size"}
    )
    return list(dict.fromkeys(value for value in values if _occurs(value, scale))) or values[:is_plain]


def _implied_unit(category: Category, unit: str) -> str:
    """What bare figures count, if the category's name says. Nobody lists decades or centuries as bare figures."""
    named = (word for word in sorted(_heading(category)) if numbers.converted(Fraction(1), unit, word))
    return next(named, "year" if unit in ("decade", "century") else "")


def _occurs(amount: Fraction, scale: Scale) -> bool:
    return any(abs(a - b) == amount for a, b in combinations(scale.values, 2))


def candidates(
    cast: Cast, degree: Degree | None, amount: Amount | None, cues: Sequence[str], open_row: bool
) -> list[int]:
    """The categories that a comparison may be about. `cues` are its other words; an `open_row` has no meaning
    yet, and takes that of any comparative."""
    found = [n for n, category in enumerate(cast.categories) if category.scale]
    if amount:
        found = [n for n in found if amounts(amount, cast.categories[n])]
    if degree in (LEFT, RIGHT, None):
        rows = [n for n in found if is_row(cast.categories[n])]
        return [cast.axis] if cast.is_row and cast.axis in found else rows if rows or degree else found
    assert degree
    if not open_row:
        found = [n for n in found if _suitability(degree.dimension, cast.categories[n])]
        found = [n for n in found if degree.dimension in ORDERS or not cast.categories[n].implicit]
    if "born" in cues and not open_row:
        found = [n for n in found if not cast.categories[n].implicit]
    said = {stem for cue in (*cues, NOUNS.get(degree.word, "")) for stem in stems(cue)}
    measured = {dimension for dimension, names in MEASURES.items() if names & said}
    tests: list[Callable[[Category], bool]] = [
        lambda each: any(_occurs(value, _scale(each)) for value in amounts(amount, each)) if amount else True,
        lambda each: bool(amount and amount.unit and _counts(amount.unit, degree, each)),
        lambda each: bool(said & stems_of(f"{each.name} {_scale(each).unit}")),
        lambda each: measure(each) in measured and degree.dimension != "time",
        lambda each: _suitability(degree.dimension, each) == 2,
    ]
    for test in tests:
        found = _preferred(found, cast.categories, test)
    return found


def _counts(unit: str, degree: Degree, category: Category) -> bool:
    """Whether a unit is the category's. Years are those of an age, too."""
    own = _scale(category).unit
    if unit == "year" and measure(category) == "age":
        return degree.dimension == "age"
    return unit in _heading(category) or bool(numbers.converted(Fraction(1), unit, own))


def _preferred(
    found: list[int], categories: Sequence[Category], test: Callable[[Category], bool]
) -> list[int]:
    return [n for n in found if test(categories[n])] or found
