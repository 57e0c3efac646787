"""A guard only skips work: it never changes what Sudoku's rules reach together."""

from functools import cache

import pytest

from deduce import kinds
from deduce.engine.solver import Solver
from deduce.language.selection import select
from tests.engine.samples import sudoku, thinned

SUDOKU = kinds.get("sudoku")
SOLVER = Solver(SUDOKU, select(SUDOKU, "expert"), compiled=True)
EASIER = select(SUDOKU, "intermediate,locked-set")


@cache
def position(seed, shape, share):
    puzzle, answer = sudoku(seed, shape, 0.1)
    return puzzle, thinned(puzzle, answer, seed, share), answer


def closure(puzzle, options, rules, guarded=None):
    def job(machine):
        machine.load(puzzle, options)
        machine.run(SOLVER.program.order(rules, guarded))
        return machine.options()

    return SOLVER.host.work(puzzle, job)


@pytest.mark.parametrize("shape", ["2x3", "2x3x", "2x4", "3x3"])
@pytest.mark.parametrize("level", ["basic", "intermediate"])
def test_guards_and_order_never_change_the_closure(shape, level):
    rules = select(SUDOKU, level)
    for seed in range(15):
        puzzle, options, _ = position(seed, shape, 0.45)
        guarded = closure(puzzle, options, rules)
        assert guarded == closure(puzzle, options, rules, guarded=False)
        assert guarded == closure(puzzle, options, rules[::-1])


@pytest.mark.parametrize(
    "rule", [rule for rule in SOLVER.rules if rule not in EASIER], ids=lambda rule: rule.id
)
def test_a_hard_rule_is_sound_and_reaches_the_same_without_its_guards(rule):
    earlier = (
        other for other in SOLVER.rules if other.pack == rule.pack and other.difficulty <= rule.difficulty
    )
    rules = sorted({*EASIER, *earlier}, key=SOLVER.order.rules.index)
    for seed in range(60):
        puzzle, options, answer = position(seed, *(("2x3", 0.55) if seed % 3 else ("2x3x", 0.7)))
        guarded = closure(puzzle, options, rules)
        assert guarded == closure(puzzle, options, rules, guarded=False)
        assert all(left >> value & 1 for left, value in zip(guarded, answer, strict=True))
