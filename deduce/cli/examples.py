"""`deduce examples`."""

from json import dumps

import deduce
from deduce.cli import options

SHOWN = 81
"""How many characters of each puzzle the list shows."""


def command(json: options.Json = False) -> None:
    """List the puzzles that example:NAME gives."""
    puzzles = deduce.examples()
    if json:
        print(dumps([{"name": name, "kind": p.kind, "puzzle": p.text} for name, p in puzzles.items()]))
        return
    width, kinds = max(map(len, puzzles)), max(len(puzzle.kind) for puzzle in puzzles.values())
    for name, puzzle in puzzles.items():
        text = " ".join(puzzle.text.split())
        start = text if len(text) <= SHOWN else text[: SHOWN - 1] + "…"
        print(f"example:{name:{width}}  {puzzle.kind:{kinds}}  {start}")
