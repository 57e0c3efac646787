"""Explains a sequence of firings, with the sub-proofs of what-if steps cut down to what they need."""

from collections.abc import Sequence

from deduce.engine.explain.cases import explain_cases
from deduce.engine.explain.chains import explain_chain
from deduce.engine.explain.combinations import explain_combination
from deduce.engine.explain.deduction import Deduction
from deduce.engine.explain.matches import explain_match, sentence
from deduce.engine.explain.needs import Atom, Need, fact, settle
from deduce.engine.explain.pictures import explain_picture
from deduce.engine.explain.premises import Premises
from deduce.engine.explain.sentences import outcome
from deduce.engine.explain.trimming import full_need, trimmed
from deduce.engine.firing import Firing
from deduce.engine.knowledge import Knowledge
from deduce.model.bits import lowest, members
from deduce.model.knowledge import Options, decided
from deduce.model.puzzle import Puzzle


def explain(firing: Firing, knowledge: Knowledge) -> Deduction:
    """`knowledge` is the state just before the firing, and is left so."""
    entry = firing.rule.entry
    if entry.cases or entry.picture:
        return (explain_cases if entry.cases else explain_picture)(firing, knowledge)
    if entry.combine:
        return explain_combination(firing, knowledge)
    return (_what_if if entry.suppose else explain_chain if entry.path else explain_match)(firing, knowledge)


def explain_all(firings: Sequence[Firing], knowledge: Knowledge, contradiction: bool) -> list[Deduction]:
    """Takes `knowledge` through the firings. If they end in a contradiction, so does the result."""
    steps = []
    for firing in firings:
        steps.append(explain(firing, knowledge))
        knowledge.remove(firing.removed)
    if contradiction and (not steps or steps[-1].rules_out):
        steps.append(_clash(knowledge.puzzle, knowledge.options))
    return steps


def broken(puzzle: Puzzle, options: Options) -> int | None:
    """The number of a constraint that the decided cells break."""
    values = [-1 if (value := decided(left)) is None else value for left in options]
    for number, constraint in enumerate(puzzle.constraints):
        if all(values[cell] >= 0 for cell in constraint.cells) and not constraint.holds(values):
            return number
    return None


def _clash(puzzle: Puzzle, options: Options) -> Deduction:
    board = puzzle.board
    need: Need = []
    if 0 in options:
        cells: Sequence[int] = [options.index(0)]
        text = f"Nothing is left for {board.names('cell')[cells[0]]}."
    else:
        number = broken(puzzle, options)
        assert number is not None
        cells, text = puzzle.constraints[number].cells, f"This breaks {puzzle.constraints[number].name}."
        need.append(~number)
    need += (fact(cell, value) for cell in cells for value in members(board.domains[cell] & ~options[cell]))
    return Deduction(None, need, {}, lambda _: text, focus=cells)


def _what_if(firing: Firing, knowledge: Knowledge) -> Deduction:
    board = knowledge.puzzle.board
    ((cell, supposed),) = firing.removed
    claim = board.claim([cell], [lowest(supposed)], "is")
    supposition = Deduction(
        None, [], {cell: board.domains[cell] & ~supposed}, lambda _: f"Suppose that {claim}."
    )
    before, mark = list(knowledge.options), knowledge.mark()
    knowledge.remove([(cell, ~supposed)])
    steps = [supposition, *explain_all(firing.inner, knowledge, contradiction=True)]
    knowledge.rewind(mark)
    before[cell] = board.domains[cell]
    inner = [
        (supposition, supposition.rules_out),
        *(step for step in trimmed(steps, before, None) if step[0] != supposition),
    ]
    atoms: set[Atom] = set().union(*(settle(full_need(*step)) for step in inner))
    need: Need = [atom for atom in sorted(atoms) if atom < 0 or not before[atom >> 6] >> (atom & 63) & 1]
    reason = sentence(firing.rule.pattern.say, Premises(knowledge, {}), claim)
    return Deduction(
        firing.rule,
        need,
        {cell: supposed},
        lambda gone: f"{reason} So {outcome(board, gone)}.",
        focus=[cell],
        inner=inner,
    )
