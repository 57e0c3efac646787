"""`deduce clues`."""

import typer

import deduce
from deduce.cli import options


def command(puzzle: options.Puzzle, kind: options.Kind = None, json: options.Json = False) -> None:
    """Show how each worded clue was read, and which clues are spare or clash.

    Exit status: 0 if the puzzle has one solution, 1 if it has several or none, 2 for bad input.
    """
    found = deduce.clues(puzzle, kind=kind)
    print(found.json() if json else found.explain(options.width()))
    raise typer.Exit(0 if found.solutions == 1 else 1)
