"""`python -m tests.reliability`: hunts for an unsound step, and for an invalid proof that the checker accepts."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from deduce import kinds
from tests.reliability import forging, soundness


def trial(name, seed, puzzles, proofs):
    start, kind = time.process_time(), kinds.get(name)
    solvers = soundness.solvers(kind, compiled=True)
    solved = soundness.hunt(kind, puzzles, Random(f"{seed} {name}"), solvers)
    forged = forging.forge(kind, proofs, Random(f"{seed} {name} proofs"), solvers)
    return solved, forged, time.process_time() - start


def figures(solved, forged):
    counts = solved.solutions
    return [
        *(counts.total(), counts[1], counts[2], counts[0]),
        *(solved.fired.total(), solved.assumed, len(solved.fired), solved.rules),
        *(solved.verified, forged.invalid.total(), len(solved.faults + forged.faults)),
    ]


def show(name, cells):
    print(
        "|",
        " | ".join([name, *(cell if isinstance(cell, str) else f"{cell:,}" for cell in cells)]),
        "|",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=[n for n in kinds.names() if kinds.get(n).small_sizes])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--puzzles", type=int, default=100_000, help="in all, shared among the kinds")
    parser.add_argument("--proofs", type=int, default=10_000, help="invalid proofs in all, at least")
    parser.add_argument("--jobs", type=int, default=None)
    asked = parser.parse_args()
    puzzles, proofs = (-(-total // len(asked.kinds)) for total in (asked.puzzles, asked.proofs))
    heads = "Puzzles,One solution,Several,None,Steps,Assuming,Rules fired,Of,Verified,Invalid proofs,Faults"
    show("Kind", heads.split(","))
    rows, groups, faults, seconds = [], Counter(), [], 0
    with ProcessPoolExecutor(asked.jobs) as pool:
        trials = pool.map(partial(trial, seed=asked.seed, puzzles=puzzles, proofs=proofs), asked.kinds)
        for name, (solved, forged, spent) in zip(asked.kinds, trials, strict=True):
            rows.append(figures(solved, forged))
            show(name, rows[-1])
            groups += forged.invalid
            faults += (f"{name}: {fault}" for fault in solved.faults + forged.faults)
            seconds += spent
    show("all", map(sum, zip(*rows, strict=True)))
    print("Invalid proofs:", ", ".join(f"{group} {count:,}" for group, count in groups.most_common()))
    print(f"{seconds:.0f} seconds of processor time, besides compiling.", *faults, sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
