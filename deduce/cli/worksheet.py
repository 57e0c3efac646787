"""`deduce worksheet`."""

from typing import Annotated

import typer

import deduce
from deduce.cli import options


def command(
    sources: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files of puzzles, -, or puzzles themselves.")
    ],
    output: Annotated[
        str, typer.Option("-o", "--output", metavar="FILE", help="The worksheet: .pdf, .html, .md or .tex.")
    ],
    key: Annotated[
        str | None,
        typer.Option("--key", metavar="FILE", help="A file for the answers, in place of the last pages."),
    ] = None,
    per_page: Annotated[
        int | None, typer.Option("--per-page", metavar="N", help="By default, as many as stay legible.")
    ] = None,
    kind: options.Kind = None,
    paper: options.Paper = "a4",
    title: options.Title = None,
) -> None:
    """Print several puzzles to a sheet, with the answer key apart."""
    from deduce.api.files import keep_inputs

    outputs = [output, *filter(None, [key])]
    keep_inputs(sources, outputs)
    style = deduce.Style(paper=paper.lower(), title=title)
    deduce.worksheet(*sources, kind=kind, per_page=per_page, style=style).save(output, key)
    print(f"Wrote {' and '.join(outputs)}.")
