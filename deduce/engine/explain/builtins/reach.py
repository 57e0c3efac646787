"""A walk gets no further because every step off it is barred."""

from deduce.engine.explain.needs import Need
from deduce.engine.explain.premises import Premises
from deduce.language.terms import Term
from deduce.model.bits import mask, members

WHOLE = True


def why(premises: Premises, term: Term, things: int, inside: bool) -> Need:
    start, here, there = term.args
    peers = premises.knowledge.puzzle.board.table("peers")
    reached = premises.value(term)
    near = mask(peer for cell in members(reached) for peer in peers[cell])
    crossed = near & premises.value(there)
    if inside:
        steps = ((cell, peer) for cell in members(reached) for peer in peers[cell] if crossed >> peer & 1)
        need = [part for step in steps for part in premises.backing("peers", *step)]
        sets = ((reached & premises.value(start), start), (reached, here), (crossed, there))
        return need + [part for cells, among in sets for part in premises.inside(cells, among)]
    beyond = mask(peer for cell in members(crossed) for peer in peers[cell]) & ~reached
    unstarted = Term("intersection", term.type, (start, here))
    barred = premises.outside(near & ~crossed, there) + premises.outside(beyond, here)
    return barred + premises.outside(~reached & ~beyond, unstarted)
