"""The independent checker. It knows the puzzle's constraints, and nothing about rules."""

from deduce import kinds
from deduce.model.errors import InputError
from deduce.proof.claims import check_claims
from deduce.proof.record import Proof
from deduce.proof.steps import StepChecker
from deduce.proof.verdict import Problem, Verdict


def verify(proof: Proof) -> Verdict:
    """Check each step against the puzzle that the proof holds and, if all pass, what it concludes."""
    try:
        puzzle = kinds.get(proof.kind).read(proof.puzzle)
    except InputError as error:
        return Verdict((Problem(f"its puzzle cannot be read: {str(error).removesuffix('.')}"),))
    steps = StepChecker(puzzle)
    steps.check(proof.steps, {})
    if steps.problems:
        return Verdict(tuple(steps.problems))
    try:
        return Verdict(tuple(map(Problem, check_claims(proof, puzzle, steps.clues_read))))
    except InputError as error:
        return Verdict((Problem(str(error)),))
