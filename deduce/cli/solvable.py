"""`deduce solvable`."""

from typing import Annotated

import typer

import deduce
from deduce.api.solvable import SECONDS
from deduce.cli import options

Board = Annotated[
    list[str],
    typer.Argument(
        metavar="BOARD", help="ROWSxCOLUMNS, such as 4x7; or a graph or a puzzle, as text or a file."
    ),
]
Torus = Annotated[bool, typer.Option("--torus", help="Join opposite edges.")]
Hex = Annotated[bool, typer.Option("--hex", help="Use rows of hexagons.")]
NoSelf = Annotated[bool, typer.Option("--no-self", help="A cell's number does not count the cell itself.")]
Timeout = Annotated[
    float,
    typer.Option(
        "--timeout", metavar="SECONDS", help="CPU time for the search that a singular matrix needs."
    ),
]


def command(
    board: Board,
    torus: Torus = False,
    hexagons: Hex = False,
    no_self: NoSelf = False,
    timeout: Timeout = SECONDS,
    json: options.Json = False,
) -> None:
    """Say whether every Think-Tac-Toe puzzle on a board has one solution.

    Exit status: 0 if so, 1 if not or if the search runs out of time, 2 for bad input.
    """
    words = {"torus": torus, "hex": hexagons, "no-self": no_self}
    variant = " ".join(word for word, chosen in words.items() if chosen)
    is_size = len(board) == 2 and all(map(str.isdecimal, board))
    found = deduce.solvable(("x" if is_size else " ").join(board), variant=variant, timeout=timeout)
    print(found.json() if json else found.explain(options.width()))
    raise typer.Exit(0 if found else 1)
