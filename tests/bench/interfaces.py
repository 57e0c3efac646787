"""One generated puzzle of each kind, small and large, through each interface and each feature."""

import time
from functools import partial

import deduce
from tests.bench.harness import DEDUCE, Command, measure
from tests.web.serving import Server

LARGE = {
    "futoshiki": "8",
    "map": "40x30n120",
    "minesweeper": "30x16",
    "mosaic": "25x25",
    "nonogram": "30x30",
    "slitherlink": "15x15",
    "sudoku": "12",
    "think-tac-toe": "10x10",
    "zebra": "6x6",
}
FORMS = ("svg", "pdf", "html", "md", "tex")
HEADS = ("command", "Python", "server", "a step", "a move", "verify", "generate", "needs", "monotone", *FORMS)
ROW = "{:<22}" + "{:>9}" * len(HEADS)


def least(act, repeats, clock=time.process_time):
    def once():
        start = clock()
        act()
        return clock() - start

    return min(once() for _ in range(repeats + 1))


def served(server, puzzle, repeats):
    """In wall time, as a page feels it. A worker remembers a puzzle's proof, but not under more blank lines."""
    paddings = iter(range(repeats + 1))

    def ask(name, **more):
        server.task(name, **{"puzzle": puzzle.text, "kind": puzzle.kind} | more).raise_for_status()

    move = deduce.hint(puzzle).move
    acts = [
        lambda: ask("solve", puzzle=puzzle.text + "\n" * next(paddings)),
        partial(ask, "step", step=1),
        lambda: (ask("play", moves=[move]), ask("play")),
    ]
    solve, step, both = (least(act, repeats, time.perf_counter) for act in acts)
    return solve, step, both / 2


def row(kind, size, server, path, repeats):
    make = partial(deduce.generate, kind, size=size, seed=1)
    puzzle = make()
    path.write_text(puzzle.text)
    proof = deduce.solve(puzzle)
    acts = [
        partial(deduce.verify, proof),
        make,
        partial(deduce.needs, puzzle),
        partial(deduce.monotone, puzzle),
        *(partial(proof.render, form) for form in FORMS),
    ]
    rest = [least(act, repeats) for act in acts]
    command = min(measure(Command((*DEDUCE, "solve", path, "--kind", kind))).seconds for _ in range(repeats))
    return command, least(partial(deduce.solve, puzzle), repeats), *served(server, puzzle, repeats), *rest


def report(folder, repeats):
    print("\n" + ROW.format("Milliseconds", *HEADS))
    server = Server(folder)
    try:
        for kind in dict.fromkeys(puzzle.kind for puzzle in deduce.examples().values()):
            for size in dict.fromkeys([None, LARGE.get(kind)]):
                times = row(kind, size, server, folder / "one.txt", repeats)
                print(ROW.format(f"{kind} {size or ''}", *(f"{1000 * each:,.0f}" for each in times)))
    finally:
        server.kill()
