"""Zebra puzzles: explaining one, making one, and reading and solving published collections."""

import json

from tests.bench.harness import DEDUCE, Command, Workload, corpus, study


def workloads(folder, scale):
    yield Workload(
        "generate a 5x5 zebra puzzle",
        Command((*DEDUCE, "generate", "zebra", "--seed", "1")),
        "generate zebra",
    )
    if not (classics := corpus("zebra/classics.jsonl")):
        print("Published zebra puzzles are skipped: set DEDUCE_CORPORA.")
        return
    record, path = json.loads(classics.read_text().splitlines()[0]), folder / "zebra.txt"
    header = "".join(f"Set {n}: {', '.join(sorted(items))}\n" for n, items in enumerate(record["answer"], 1))
    path.write_text(f"{header}\n{record['text']}")
    yield Workload("explain the zebra puzzle of 1962", Command((*DEDUCE, "solve", path)), "solve zebra", path)
    for name in ("zebralogic", "gridpuzzle"):
        lines = corpus(f"zebra/{name}.jsonl").read_text().splitlines()[:: max(1, round(1 / scale))]
        path = folder / f"{name}.jsonl"
        path.write_text("\n".join(lines))
        yield study(f"{len(lines)} puzzles of {name}, from English", "zebra", path, len(lines), "what-if")
