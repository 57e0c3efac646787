"""The set is a choice, like the value of a variable, so nothing is cited for it."""

from deduce.engine.explain.needs import Need
from deduce.engine.explain.premises import Premises
from deduce.language.terms import Term

WHOLE = True


def why(premises: Premises, term: Term, things: int, inside: bool) -> Need:
    return []
