"""Mosaics from Simon Tatham's generator, Minesweeper positions, and `solvable`."""

from itertools import cycle, islice
from random import Random

from tests.bench.harness import DEDUCE, Command, Workload, corpus, study
from tests.kinds.counting.oracle import thinned


def workloads(folder, scale):
    for size, many in (("10x10", 30_000), ("25x25", 10_000)):
        if source := corpus(f"tatham/mosaic-{size}.txt"):
            count, path = max(2, round(many * scale)), folder / f"mosaic-{size}.txt"
            path.write_text("\n".join(islice(cycle(source.read_text().split()), count)))
            yield study(f"{count:,} Mosaics of {size}, trivial", "mosaic", path, count, "trivial")
    for size, many in (("30x16x99", 20), ("50x50x500", 1)):
        count, path = max(1, round(many * scale)), folder / f"mines-{size}.txt"
        path.write_text("\n".join(thinned("minesweeper", size, Random(n), 0.3).text for n in range(count)))
        yield study(f"{count} Minesweeper positions of {size}", "minesweeper", path, count, "what-if")
    yield Workload("solvable 100x100", Command((*DEDUCE, "solvable", "100x100")), "solvable")
