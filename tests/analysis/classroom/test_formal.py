import pytest

import deduce
from deduce import kinds
from deduce.analysis.classroom.facts import follows
from deduce.analysis.classroom.lesson import Lesson
from deduce.analysis.classroom.moves import facts_of

FIRST_EXAMPLES = [next(iter(kinds.get(name).examples)) for name in kinds.names()]


def read_back(proof, **options):
    assert deduce.verify(proof).valid
    review = deduce.review(proof.puzzle, **options)
    review.play(proof.formal())
    assert [mark for mark in review.marks if mark.verdict != "justified"] == []
    return review


@pytest.mark.parametrize("name", [*FIRST_EXAMPLES, "jigsaw"])
def test_a_formal_proof_reads_back_complete(name):
    assert read_back(deduce.solve(f"example:{name}")).complete


@pytest.mark.parametrize("name", ["eppstein", "pocket"])
def test_what_if_is_written_out_so_that_it_reads_back_without_what_if(name):
    proof = deduce.solve(f"example:{name}", rules="trivial,supposing")
    assert "Suppose" in proof.formal() and "→ ⊥" in proof.formal()
    assert read_back(proof, rules="trivial").complete


@pytest.mark.parametrize(("name", "rules"), [("eppstein", "basic"), ("pocket", "trivial")])
def test_an_assumption_reads_back_only_where_it_is_allowed(name, rules):
    proof = deduce.solve(f"example:{name}", rules=rules, assume="anchored")
    assert "[anchored] ∧" in proof.formal()
    assert read_back(proof, rules=rules, assume="anchored").complete
    assert not deduce.review(proof.puzzle, proof.formal(), rules=rules).complete


def test_one_cells_steps_prove_that_cell():
    assert "r3c8" not in read_back(deduce.solve("example:eppstein").why("r3c8")).unproved


@pytest.mark.parametrize("name", FIRST_EXAMPLES)
def test_each_implication_is_valid_with_no_help_from_the_clues(name):
    proof = deduce.solve(f"example:{name}")
    puzzle = proof.puzzle.model
    reader = Lesson(puzzle).reader
    moves = [move for line in proof.formal().splitlines() if "→" in line for move in reader.read(line)]
    assert moves
    for move in moves:
        claims = facts_of(move.clauses, puzzle.board.domains)
        assert follows(puzzle, move.reason.premises, move.reason.constraints, claims), move.text


def test_awkward_names_read_back():
    text = "so: not, New York, A; not: New York, A; New York: A; A: a, so; a: so, not; so = 0; not = 1; New York = 2"
    assert read_back(deduce.solve(text, kind="map")).complete


@pytest.mark.parametrize("name", FIRST_EXAMPLES)
def test_following_the_hints_gives_a_complete_proof(name):
    review = deduce.review(f"example:{name}", rules="what-if")
    while (hint := review.hint()).status == "step":
        assert hint.stages[0].startswith("Look at ") and hint.rule in hint.stages[1]
        assert {mark.verdict for mark in review.play(hint.move)} == {"justified"}, hint
    assert hint.status == "done" and review.complete
