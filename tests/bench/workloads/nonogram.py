"""Line logic on nonograms: real ones, those of Simon Tatham's generator, and one of 100 by 100."""

import csv
from itertools import cycle, islice

import deduce
from tests.bench.harness import DEDUCE, Command, Workload, corpus, study


def listed(folder, name, ids, count):
    path = folder / f"nonograms-{len(ids)}.txt"
    path.write_text("\n".join(islice(cycle(ids), count)) + "\n")
    yield study(f"{count:,} {name}, techniques", "nonogram", path, count, "intermediate")
    yield study(f"{count:,} {name}, line-logic", "nonogram", path, count, "no-fit,line-logic")


def workloads(folder, scale):
    path = folder / "large-nonogram.txt"
    path.write_text(deduce.generate("nonogram", size=100, seed=1).text)
    yield Workload("solve a 100x100 nonogram", Command((*DEDUCE, "solve", path)), "solve nonogram", path)
    generated, real = corpus("tatham/pattern-30x30.txt"), corpus("nonogram/expected.tsv")
    if not generated or not real:
        print("The other nonograms are skipped: set DEDUCE_CORPORA.")
        return
    yield from listed(folder, "of 30x30", generated.read_text().split(), max(2, round(10_000 * scale)))
    rows = csv.DictReader(real.read_text().splitlines(), delimiter="\t")
    ids = [deduce.read(real.parent / row["file"]).text for row in rows]
    yield from listed(folder, "real ones", ids, max(2, round(len(ids) * scale)))
