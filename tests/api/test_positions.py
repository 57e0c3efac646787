from itertools import islice

import pytest

import deduce
from deduce import kinds
from deduce.analysis.positions import removed_by
from deduce.analysis.rule_examples import open_in
from deduce.language.selection import select

STALLED = "3......58.65..7.932984..67153.1..784.8..7..16.......298217..93574359..62.5...2.47"
EXAMPLES = [f"example:{next(iter(kinds.get(name).examples))}" for name in kinds.names()]


def test_the_anchor_rule_is_open_at_eppsteins_position():
    stalled = deduce.solve("example:eppstein", rules="basic")
    assert not deduce.steps("example:eppstein", stalled, rules="basic")
    found = deduce.steps("example:eppstein", stalled, rules="basic", assume="anchored")
    assert {each for step in found for each in step.removes} >= {("r9c4", "3"), ("r6c5", "3")}
    assert all(step.basis == "anchored" and step.swaps for step in found)


def test_what_was_deduced_is_no_clue():
    """As givens, the deduced digits would anchor the chain that the anchor rule needs."""
    proof = deduce.solve(deduce.position("example:eppstein", STALLED), rules="basic", assume="anchored")
    assert (proof.status, deduce.verify(proof).valid) == ("solved", True)
    assert (proof.cells["r3c1"].basis, proof.cells["r1c1"].basis) == ("forced", "given")
    assert sum(step.rule == "given" for step in proof.steps) == 24
    assert any(step.rule == "stated" for step in proof.steps)


@pytest.mark.parametrize(
    "known",
    [
        ["7 = 0; 4 != 1"],
        ["\ufeffMy position\r\n\r\nRegion 7 is colour 0\r\n4 ≠ 1\r\n"],
        ["7=0", {"4": ["0", 2, 3]}],
        [".......0........", "4 is 0 or 2 or 3"],
    ],
)
def test_facts_can_be_written_in_several_ways(known):
    stated = deduce.position("example:pocket", *known).model.stated
    assert (stated[7], stated[4], stated[5]) == (0b0001, 0b1101, 0b1111)


def test_a_grid_with_pencil_marks_states_them():
    proof = deduce.solve("example:eppstein", rules="basic")
    marks = ["".join(cell.options) for cell in proof.cells.values()]
    grid = "\n".join(" ".join(marks[start : start + 9]) for start in range(0, 81, 9))
    assert str(deduce.position("example:eppstein", grid).board()) == str(proof.board())


@pytest.mark.parametrize(
    ("puzzle", "known", "message"),
    [
        ("example:pocket", "7=3", "In the solution, region 7 is colour 0"),
        ("example:eppstein", "r1c1=4", "In the solution, r1c1 is 3"),
        ("..343412..434321", "r1c1=1", "In one solution, r1c1 is 2"),
        ("example:eppstein", "r0c1=4", "no cell"),
        ("example:eppstein", "1..4.4..2......1", "not this puzzle's"),
        ("example:eppstein", "suppose r1c2=1", "only plain facts"),
        ("example:eppstein", "position.txt", "no file"),
        ("example:eppstein", {"r1c2": "10"}, "no value"),
    ],
)
def test_a_statement_that_is_false_unfounded_or_unreadable_is_refused(puzzle, known, message):
    with pytest.raises(deduce.InputError, match=message):
        deduce.position(puzzle, known)


def test_a_proof_of_another_puzzle_is_refused():
    with pytest.raises(deduce.InputError, match="another puzzle"):
        deduce.position("example:eppstein", deduce.solve("example:pocket", rules="trivial"))


def test_routine_steps_are_taken_first_unless_exact():
    assert "peers" not in {step.rule for step in deduce.steps("example:easy", rules="trivial")}
    assert "peers" in {step.rule for step in deduce.steps("example:easy", rules="trivial", exact=True)}


def test_rules_that_assume_are_barred_with_several_solutions():
    found = deduce.steps("..343412..434321", rules="trivial", assume="unique")
    assert (len(found), found.succeeded) == (0, False)
    assert "several solutions" in str(found)


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_list_covers_all_that_any_rule_can_remove(example):
    found = deduce.steps(example, rules="basic")
    puzzle, kind = found.position.model, kinds.get(found.position.kind)
    firings = (each for rule in select(kind, "basic") for each in open_in(rule, kind, puzzle, puzzle.stated))
    wanted = puzzle.board.named(set().union(*map(removed_by, firings)))
    assert {each for step in found for each in step.removes} == set(wanted)


@pytest.mark.parametrize("example", EXAMPLES)
def test_solving_from_a_position_ends_where_solving_from_the_clues_does(example):
    found = deduce.steps(example, rules="intermediate", exact=True)
    whole = deduce.solve(example, rules="intermediate")
    for step in islice(found, 1):
        proof = deduce.solve(found.after(step), rules="intermediate")
        assert "stated" in {each.rule for each in proof.steps}
        assert (proof.answer, deduce.verify(proof).valid) == (whole.answer, True)


def test_what_if_is_listed_once_its_helpers_have_stalled():
    rules = "basic,+what-if,-expert,+basic"
    assert "what-if" not in {step.rule for step in deduce.steps("example:eppstein", rules=rules)}
    stalled = deduce.solve("example:eppstein", rules="basic")
    found = deduce.steps("example:eppstein", stalled, rules=rules)
    assert len(found) > 0
    assert all(step.rule == "what-if" and step.subproof for step in found)
