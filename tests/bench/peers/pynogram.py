"""The line solver of pynogram. DEDUCE_PEER_PYNOGRAM is a Python that can import it."""

from tests.bench.harness import Command, Rival, given

MOST = 500
"""More puzzles than this would take it minutes."""
SCRIPT = """
import collections, inspect, sys
Spec = collections.namedtuple("Spec", "args varargs keywords defaults")
inspect.getargspec = lambda function: Spec(*inspect.getfullargspec(function)[:4])  # gone since Python 3.11
from pynogram.core import board, propagation
for line in sys.stdin:
    size, clues = line.strip().split(":")
    width = int(size.split("x")[0])
    clues = [[int(length) for length in clue.split(".") if length] for clue in clues.split("/")]
    print(propagation.solve(board.make_board(clues[:width], clues[width:])))
"""


def rival(workload):
    if workload.task == "study nonogram" and workload.puzzles <= MOST and (python := given("pynogram")):
        return Rival("pynogram", Command((python, "-c", SCRIPT), workload.file))
    return None
