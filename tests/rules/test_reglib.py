"""Each technique on its cases in HoDoKu's regression library: all that is expected, and nothing false."""

import pytest

from deduce import kinds
from deduce.analysis.positions import firings_of, removed_by
from deduce.engine.solver import Solver
from deduce.language.selection import select
from deduce.model.search import solutions
from tests.rules.reglib import cases

SUDOKU = kinds.get("sudoku")
SOLVER = Solver(SUDOKU, select(SUDOKU, "expert"), compiled=True)
CODES = {
    "naked-single": "0003",
    "hidden-single": "0000 0002",
    "locked-candidates": "0100 0101",
    "naked-pair": "0110 0200",
    "naked-triple": "0111 0201",
    "naked-quad": "0202",
    "hidden-pair": "0210",
    "hidden-triple": "0211",
    "hidden-quad": "0212",
    "x-wing": "0300",
    "swordfish": "0301",
    "jellyfish": "0302",
    "finned-x-wing": "0310 0320",
    "finned-swordfish": "0311 0321",
    "finned-jellyfish": "0312 0322",
    "franken-x-wing": "0340",
    "franken-swordfish": "0331 0341",
    "franken-jellyfish": "0332 0342",
    "skyscraper": "0400",
    "kite": "0401 0404",
    "empty-rectangle": "0402 0405",
    "turbot-fish": "0403",
    "colouring": "0500",
    "x-chain": "0501 0502 0503 0701",
    "xy-chain": "0702",
    "remote-pair": "0703",
    "alternating-chain": "0706 0707 0708",
    "grouped-chain,als-chain,forcing-chain": "0709 0710 0711",
    "xy-wing": "0800",
    "xyz-wing": "0801",
    "w-wing": "0803",
    "als-xz,als-xy-wing": "0901",
    "als-xy-wing": "0902",
    "als-chain": "0903",
    "death-blossom": "0904",
    "sue-de-coq": "1101",
}
ASSUMING = Solver(SUDOKU, select(SUDOKU, "anchoring,uniqueness"))
UNIQUENESS_CODES = {
    **{f"unique-rectangle-{n + 1}": f"060{n}" for n in range(6)},
    "hidden-rectangle": "0606",
    "avoidable-rectangle-1": "0607",
    "avoidable-rectangle-2": "0608",
    "bug-plus-one": "0610",
}

pytestmark = pytest.mark.skipif(not cases(), reason="DEDUCE_CORPORA is not set")


def removals(rule, solver, puzzle):
    order = solver.program.order([rule], guarded=False)
    return set().union(*map(removed_by, firings_of(rule, solver, puzzle, puzzle.stated, order)))


@pytest.mark.parametrize("ids", CODES)
def test_a_technique_finds_what_its_cases_expect(ids):
    found = cases(*CODES[ids].split())
    assert found
    for case in found:
        puzzle, removed = case.puzzle, set()
        for rule in select(SUDOKU, ids):
            removed |= removals(rule, SOLVER, puzzle)
            if case.expected <= removed:
                break
        if ids == "naked-single":
            ((cell, value),) = case.placements
            assert any(lost == value and other in puzzle.board.peers[cell] for other, lost in removed), (
                case.name
            )
        assert case.expected <= removed, case.name
        assert not any(removed & set(enumerate(answer)) for answer in solutions(puzzle, 2, puzzle.stated)), (
            case.name
        )


@pytest.mark.parametrize("name", UNIQUENESS_CODES)
def test_a_uniqueness_pattern_finds_what_its_cases_expect_and_rejects_their_near_misses(name):
    (rule,) = select(SUDOKU, name)
    found = cases(UNIQUENESS_CODES[name])
    assert found
    for case in found:
        puzzle = case.puzzle
        removed = removals(rule, ASSUMING, puzzle)
        (answer,) = solutions(puzzle, 2)
        assert not removed if case.variant == "x" else case.expected <= removed, case.name
        assert not removed & set(enumerate(answer)), case.name
