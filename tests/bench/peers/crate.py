"""The strategy solver of the Rust crate `sudoku`.

DEDUCE_PEER_CRATE is a program that takes a level as its argument, and solves the lines of its standard input.
"""

from tests.bench.harness import Command, Rival, given


def rival(workload):
    if workload.task == "study sudoku" and workload.level in ("basic", "intermediate") and given("crate"):
        return Rival("the Rust crate", Command((given("crate"), workload.level), workload.file), limit=0.5)
    return None
