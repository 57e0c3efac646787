"""The names of Sudoku variants, so that none is mistaken for plain Sudoku."""

import re

X = "x"
JIGSAW = "jigsaw"
_ALIASES = dict.fromkeys(("diagonal", "diagonals", "sudoku-x", "x-sudoku", "sudokux"), X)
_ALIASES |= dict.fromkeys(("irregular", "squiggly", "nonomino"), JIGSAW)
_PLAIN = {"plain", "classic", "standard", "normal", "none", "sudoku"}
_IN_PROSE = re.compile(
    r"\b(?:(?P<x>sudoku[ -]?x(?![-\w])|x[ -]sudoku|diagonal sudoku)|(?:jigsaw|irregular|squiggly|nonomino"
    r"|killer|cages?|thermo(?:meter)?s?|arrows?|sandwich|kropki|windoku|hyper(?:sudoku)?|samurai|renban"
    r"|whispers?|palindromes?|disjoint|xv|(?:non-?)?consecutive|anti[ -]?(?:knight|king)"
    r"|(?:knight|king)['’]?s move)\b)",
    re.IGNORECASE,
)


def listed(value: str) -> list[str]:
    """The variants after `variant:`."""
    return [_ALIASES.get(word, word) for word in re.findall(r"[\w-]+", value.lower()) if word not in _PLAIN]


def mentioned(prose: str) -> list[str]:
    """The variants that a title or a statement of the rules names."""
    found = (X if name["x"] else re.sub(r"\W+", "-", name[0].lower()) for name in _IN_PROSE.finditer(prose))
    return list(dict.fromkeys(_ALIASES.get(name, name) for name in found))
