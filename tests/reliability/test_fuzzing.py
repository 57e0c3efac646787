"""Damaged input of every sort raises nothing but `InputError`."""

import pytest

from tests.reliability import fuzzing


@pytest.mark.parametrize(
    ("target", "count"), [("puzzles", 500), ("rules", 60), ("proofs", 100), ("moves", 20), ("planarity", 100)]
)
def test_only_input_errors(target, count):
    ends, faults = fuzzing.fuzz(target, count, seed=0)
    assert faults == []
    assert ends["accepted"] and ends["refused"]
