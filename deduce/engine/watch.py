"""For each cell of a board, the seeds of a rule that a removal there must wake."""

from functools import cache

from deduce.engine import tables
from deduce.engine.compiler.wakeup import Wakeup
from deduce.engine.knowledge import Knowledge
from deduce.engine.runtime.memory import ALWAYS, ITSELF, NEVER
from deduce.language import terms
from deduce.language.terms import Term
from deduce.model.bits import members
from deduce.model.puzzle import Puzzle
from deduce.model.vocabulary import Vocabulary


def watchers(wakeup: Wakeup, vocabulary: Vocabulary, puzzle: Puzzle) -> int | list[list[int]]:
    """The lists, or one of the runtime's codes where none are needed."""
    seed, reads, _ = wakeup
    if reads is None:
        return NEVER
    if seed is None or reads.op == "all":
        return ALWAYS
    if reads == terms.as_set(seed):
        return ITSELF
    known = tables.kept_with(puzzle.board)
    if (seed, reads) not in known:
        knowledge = Knowledge(vocabulary, puzzle)
        term, name = _for_any_clues(reads, vocabulary), knowledge.name(seed)
        seeds = range(len(puzzle.board.names(seed.type.sort)))
        cells = [list(members(knowledge.value(term, {name: thing}))) for thing in seeds]
        known[seed, reads] = tables.inverse(cells, len(puzzle.board.cells))
    lists: list[list[int]] = known[seed, reads]
    return lists


@cache
def _for_any_clues(term: Term, vocabulary: Vocabulary) -> Term:
    """Widens a bound so that it holds for every puzzle on the board."""
    if term.op in ("union", "intersection", "join"):
        return term.map(lambda arg: _for_any_clues(arg, vocabulary) if arg.type.many else arg)
    used = (vocabulary.tables[part.name] for part in term.walk() if part.op in ("table", "inverse"))
    return terms.everything(term.type.sort) if any(table.per_puzzle for table in used) else term
