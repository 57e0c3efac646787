"""`deduce steps`."""

from typing import Annotated

import typer

import deduce
from deduce.cli import options

Facts = Annotated[
    list[str] | None,
    typer.Argument(metavar="[KNOWN]...", help="What is already deduced, as for --from."),
]
Exact = Annotated[
    bool, typer.Option("--exact", help="List the routine steps too, rather than taking them first.")
]
Most = Annotated[
    int | None,
    typer.Option("--most", min=0, metavar="N", help="Print at most N steps of each rule. --json holds all."),
]


def command(
    puzzle: options.Puzzle,
    facts: Facts = None,
    known: options.Known = None,
    kind: options.Kind = None,
    rules: options.Rules = None,
    assume: options.Assume = None,
    exact: Exact = False,
    most: Most = None,
    json: options.Json = False,
) -> None:
    """List every deduction that is open in a position. A saved proof stands for the position that it leaves.

    Exit status: 0 if a deduction is open or the puzzle is solved, 1 if not, 2 for bad input.
    """
    stated = [*(facts or ()), *([known] if known else ())]
    found = deduce.steps(
        puzzle, *stated, kind=kind, rules=rules, assume=options.assumption(assume), exact=exact
    )
    print(found.json() if json else found.explain(options.width(), most))
    raise typer.Exit(0 if found.succeeded else 1)
