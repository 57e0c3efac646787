"""`deduce needs`."""

import shutil
from typing import Annotated

import typer

import deduce
from deduce.cli import options

Rules = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="LIST",
        help="The rules that the verdict is about, listed as for solve. The default is expert: all but what-if.",
    ),
]
Proofs = Annotated[
    list[str] | None,
    typer.Option(
        "--proof",
        metavar="FILE",
        help="Write the proof that the verdict rests on, in any format of solve -o. May be repeated.",
    ),
]


def command(
    puzzle: options.Puzzle,
    kind: options.Kind = None,
    rules: Rules = None,
    proofs: Proofs = None,
    json: options.Json = False,
) -> None:
    """Say whether a puzzle needs the assumption that it has one solution.

    Exit status: 0 if it has one solution, whatever the verdict; 1 if it has several or none; 2 for bad input.
    """
    from deduce.api.files import keep_inputs
    from deduce.api.proof import output

    paths = [output(name) for name in proofs or []]
    keep_inputs([puzzle], paths)
    found = deduce.needs(puzzle, kind=kind, rules=rules)
    for path in paths:
        found.proof.save(path)
    if json:
        print(found.json())
    else:
        print(found.explain(max(40, min(shutil.get_terminal_size((100, 24)).columns, 120))))
        if paths:
            print(f"\nWrote {', '.join(map(str, paths))}.")
    raise typer.Exit(0 if found.record.solutions == 1 else 1)
