"""What `generate`, `solve` and `verify` do with Swap Planarity."""

import sys
from collections.abc import Mapping, Sequence
from json import dumps
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from deduce.cli import options
from deduce.model.errors import InputError
from deduce.render.documents.style import Style


def solve(
    text: str, paths: Sequence[Path], style: Style, json: bool, unused: Mapping[str, object]
) -> NoReturn:
    """`unused` holds the options that only a puzzle of deductions takes."""
    from deduce import planarity

    if given := [name for name, value in unused.items() if value]:
        raise InputError(f"Swap Planarity is a puzzle of moves, not of rules. Leave out --{given[0]}.")
    drawing = planarity.read(text)
    for path in paths:
        planarity.output(path)
    solution = planarity.solve(drawing)
    for path in paths:
        planarity.save(solution, path, style)
    print(solution.model_dump_json() if json else solution)
    if paths and not json:
        print(f"\nWrote {', '.join(map(str, paths))}.")
    raise typer.Exit(0 if solution.status == "solved" else 1)


def generate(
    swaps: Annotated[
        int, typer.Option("--swaps", metavar="N", help="How many swaps the shortest solution has, 1 to 12.")
    ] = 3,
    size: Annotated[
        int | None,
        typer.Option(
            "--size", "--vertices", metavar="N", help="4 to 12 vertices. By default, more for more swaps."
        ),
    ] = None,
    seed: options.Seed = None,
    count: options.Count = 1,
    outputs: Annotated[
        list[str] | None,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE",
            help="Write the puzzles, unsolved, as .svg, .png or .pdf, or else as text. May be repeated.",
        ),
    ] = None,
    json: options.Json = False,
) -> None:
    """Make Swap Planarity puzzles that need an exact number of swaps."""
    from deduce import planarity
    from deduce.api import files

    paths = [Path(name).expanduser() for name in outputs or [] if name != "-"]
    for path in paths:
        files.check_writable(path)
    puzzles = planarity.generate_many(count, swaps, seed, size)
    as_json = [dumps(puzzle.as_dict() | {"swaps": swaps}) + "\n" for puzzle in puzzles]
    lines = as_json if json else [puzzle.text + "\n" for puzzle in puzzles]
    for path in paths:
        if (suffix := path.suffix.lower()) in planarity.PICTURES:
            files.write(path, planarity.sheet(puzzles, swaps, suffix))
        else:
            files.write(path, "".join(as_json if suffix in (".json", ".jsonl") else lines).encode())
        print(f"Wrote {path}.", file=sys.stderr)
    if all(path.suffix.lower() in planarity.PICTURES for path in paths):
        print(*lines, sep="", end="")
