"""The known sums that add up to the one in question. Those that joined classes are independent, so just one set
of them does."""

from collections.abc import Sequence

from deduce.engine.builtins.parity import BY_EDGES, BY_SIDES, NONE, solve, system_of, terms_of
from deduce.engine.explain.builtins.paths import mesh_of
from deduce.engine.explain.needs import Need, fact
from deduce.engine.explain.premises import Premises
from deduce.language.terms import Term
from deduce.model.bits import mask, members
from deduce.model.mesh import ODD


def why(premises: Premises, term: Term, things: int, inside: bool) -> Need:
    if inside == (term.name == "parity"):
        return []
    by, *cells = map(premises.value, term.args)
    if term.name == "parity" and not things & mesh_of(premises).domains[cells[0]]:
        return []
    return premises.remembered(term, lambda: _need(premises, system_of(by), cells))


def _need(premises: Premises, system: int, asked: Sequence[int]) -> Need:
    mesh, options = mesh_of(premises), premises.knowledge.options
    m = premises.knowledge.with_builtin("parity")
    m.solved_in[system] = 0  # afresh, since what is known by now may allow a shorter way
    solve(m, system)
    false, first = m.false_sum[system], system * (mesh.base + 1)
    asked = asked if false == NONE else [false]
    used = _adding_up(m.joins[first : first + m.join_count[system]], asked, terms_of(mesh, system))
    known = used if false == NONE else [*used, false]
    need: Need = []
    for cell in (number for number in known if number < len(options)):
        other_parity = mesh.domains[cell] & (~ODD if options[cell] & ODD else ODD)
        need += (fact(cell, value) for value in members(other_parity))
    edges = 0
    for number in (*used, *asked):
        if number >= len(options):
            need.append(~mesh.degree(number - len(options)))
        elif number < mesh.tally.stop:
            edges ^= mask(terms_of(mesh, BY_EDGES)[number])
            need += [] if (definition := mesh.definition(number)) is None else [~definition]
    return need + [~mesh.crossing(edge) for edge in members(edges if system == BY_SIDES else 0)]


def _adding_up(sums: Sequence[int], asked: Sequence[int], terms: dict[int, list[int]]) -> list[int]:
    """Gaussian elimination, keeping track of which sums went into each row."""
    rows: dict[int, tuple[int, int]] = {}

    def reduced(unknowns: int, parts: int) -> tuple[int, int]:
        while row := rows.get(unknowns.bit_length()):
            unknowns, parts = unknowns ^ row[0], parts ^ row[1]
        return unknowns, parts

    for place, number in enumerate(sums):
        row = reduced(mask(terms[number]), 1 << place)
        rows[row[0].bit_length()] = row
    wanted = 0
    for number in asked:
        wanted ^= mask(terms[number])
    return [sums[place] for place in members(reduced(wanted, 0)[1])]
