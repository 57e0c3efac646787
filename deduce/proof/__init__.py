"""The proof file, its DAG and the independent checker."""

from deduce.proof.checker import verify
from deduce.proof.inference import check_step
from deduce.proof.loading import load
from deduce.proof.record import Proof, Step
from deduce.proof.verdict import Problem, Verdict

__all__ = ["Problem", "Proof", "Step", "Verdict", "check_step", "load", "verify"]
