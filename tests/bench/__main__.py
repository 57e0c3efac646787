"""Times deduce beside the peers that are installed. Exits with 1 if a limit is passed."""

import argparse
import os
import sys
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from tests.bench import interfaces
from tests.bench.harness import measure

ROW = "{:<34} {:>7} {:>10} {:>5}  {}"
LONG = 10
"""A command that takes this many seconds is run only once."""


def modules(folder, wanted=()):
    names = sorted(path.stem for path in Path(__file__).with_name(folder).glob("*.py"))
    return [import_module(f"tests.bench.{folder}.{name}") for name in names if not wanted or name in wanted]


@cache
def best(command, repeats):
    first = measure(command)
    return min([first, *(measure(command) for _ in range(repeats - 1) if first.seconds < LONG)])


def report(workload, repeats, judged):
    """Prints a row, and gives whether the workload kept its limits."""
    measure(workload.ours)  # fills the kernel cache
    ours = best(workload.ours, repeats)
    kept = not workload.megabytes or ours.megabytes < workload.megabytes
    notes = [] if kept else [f"OVER {workload.megabytes} MB"]
    for rival in filter(None, (peer.rival(workload) for peer in modules("peers"))):
        theirs = best(rival.command, repeats).seconds
        ratio = ours.seconds / theirs
        notes.append(f"{ratio:.2f} of {rival.name} ({theirs:.2f} s)")
        if rival.limit and judged:
            kept &= ratio <= rival.limit
            notes.append(f"{'within' if ratio <= rival.limit else 'OVER'} {rival.limit}")
    rate = f"{workload.puzzles / ours.seconds:,.0f}" if workload.puzzles > 1 else ""
    print(ROW.format(workload.name, f"{ours.seconds:.2f}", rate, f"{ours.megabytes:.0f}", ", ".join(notes)))
    return kept


def main():
    names = [module.__name__.rpartition(".")[2] for module in modules("workloads")] + ["interfaces"]
    parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {', '.join(names)}")
    parser.add_argument(
        "--scale", type=float, default=1, help="of the inputs; below 1, ratios are not judged"
    )
    parser.add_argument("--repeats", type=int, default=3, help="runs of each command; the quickest counts")
    options = parser.parse_args()
    if unknown := set(options.names) - set(names):
        parser.error(f"there is no workload {', '.join(sorted(unknown))}")
    sys.stdout.reconfigure(line_buffering=True)
    print(ROW.format("Workload", "CPU s", "Puzzles/s", "MB", "CPU time, as a share of a peer's"))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DEDUCE_CACHE"] = os.path.join(folder, "cache")
        kept = [
            report(workload, options.repeats, options.scale >= 1)
            for module in modules("workloads", options.names)
            for workload in module.workloads(Path(folder), options.scale)
        ]
        if not options.names or "interfaces" in options.names:
            interfaces.report(Path(folder), options.repeats)
    sys.exit(0 if all(kept) else 1)


if __name__ == "__main__":
    main()
