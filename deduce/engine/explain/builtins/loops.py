"""A cell is on a loop because the whole loop lies within the set. That a cell is on none is never cited."""

from deduce.engine.builtins.loops import loops
from deduce.engine.explain.needs import Need
from deduce.engine.explain.premises import Premises
from deduce.language.terms import Term
from deduce.model.bits import lowest

WHOLE = True


def why(premises: Premises, term: Term, things: int, inside: bool) -> Need:
    start, within = term.args
    found, need = premises.value(term), Need()
    while inside and things:
        loop = loops(premises.knowledge.m, 1 << lowest(things), found)  # type: ignore[arg-type]
        need += premises.inside(1 << lowest(loop & premises.value(start)), start)
        need += premises.inside(loop, within)
        things &= ~loop
    return need
