"""Maps from Simon Tatham's generator, if the corpora are here."""

from itertools import cycle, islice

from tests.bench.harness import corpus, study


def workloads(folder, scale):
    source = corpus("tatham/map-20x15n30-hard.txt")
    if not source:
        print("Map is skipped: set DEDUCE_CORPORA.")
        return
    count, path = max(2, round(2000 * scale)), folder / "maps.txt"
    ids = [line for line in source.read_text().splitlines() if line[:1].isdigit()]
    path.write_text("\n".join(islice(cycle(ids), count)))
    yield study(f"{count:,} maps, intermediate", "map", path, count, "intermediate")
