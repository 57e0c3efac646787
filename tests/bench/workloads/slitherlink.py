"""Puzzles from Simon Tatham's Loopy, at the level that matches their own, if the corpora are here."""

from itertools import cycle, islice

from tests.bench.harness import corpus, study

FILES = {
    "10x10-easy": ("trivial", 20_000),
    "10x10-hard": ("advanced", 20_000),
    "20x20-hard": ("advanced", 3000),
    "honeycomb-10x10-hard": ("advanced", 5000),
}


def workloads(folder, scale):
    for name, (level, count) in FILES.items():
        source = corpus(f"tatham/loopy-{name}.txt")
        if not source:
            print("Slitherlink is skipped: set DEDUCE_CORPORA.")
            return
        count, path = max(2, round(count * scale)), folder / source.name
        path.write_text("\n".join(islice(cycle(source.read_text().split()), count)) + "\n")
        yield study(f"{count:,} Loopy {name}", "slitherlink", path, count, level)
