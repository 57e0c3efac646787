"""The Python package `dedoku`, if it is installed."""

import sys
from importlib.util import find_spec

from tests.bench.harness import Command, Rival

SCRIPT = "import sys, dedoku\nfor line in sys.stdin: print(len(dedoku.solve(line.strip()).steps))"


def rival(workload):
    if (workload.task, workload.level) == ("study sudoku", "what-if") and find_spec("dedoku"):
        return Rival("dedoku", Command((sys.executable, "-c", SCRIPT), workload.file), limit=0.5)
    return None
