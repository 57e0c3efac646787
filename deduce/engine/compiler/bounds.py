"""Bounds on sets that hold whatever is known."""

from collections.abc import Mapping
from functools import reduce

from deduce.language import terms
from deduce.language.terms import Term


def hull(term: Term, ranges: Mapping[Term, Term]) -> Term:
    """A set that reads no knowledge, and holds all that the term can be or hold.

    The variables in `ranges` may be anything in their sets; the others keep their values.
    """
    whole = terms.everything(term.type.sort)
    args = term.args
    match term.op:
        case "variable" | "constant" | "all":
            return ranges.get(term) or terms.as_set(term)
        case "table" | "inverse":
            inner = tuple(hull(arg, ranges) for arg in args)
            if any(arg.op == "all" for arg in inner):
                return whole
            return terms.as_set(terms.lifted(Term(term.op, term.type, inner, term.name)))
        case "options" | "clue" if not args[0].free & ranges.keys():
            return Term("domain", term.type, args)
        case "places" | "difference":
            return hull(args[0], ranges)
        case "filter":
            return hull(args[1], ranges)
        case "set" | "union":
            return reduce(terms.union, (hull(arg, ranges) for arg in args))
        case "if":
            return terms.union(hull(args[1], ranges), hull(args[2], ranges))
        case "intersection":
            return terms.intersection(hull(args[0], ranges), hull(args[1], ranges))
        case "join":
            return hull(args[2], {**ranges, args[0]: hull(args[1], ranges)})
    return whole
