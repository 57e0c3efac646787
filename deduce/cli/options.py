"""The arguments and options that several commands take."""

from enum import StrEnum
from typing import Annotated

import typer

from deduce.model.knowledge import Assumption


class Assumed(StrEnum):
    ANCHORED = "anchored"
    UNIQUE = "unique"


def assumption(chosen: Assumed | None) -> Assumption | None:
    return None if chosen is None else "anchored" if chosen is Assumed.ANCHORED else "unique"


Puzzle = Annotated[
    str,
    typer.Argument(metavar="PUZZLE", help="A file, -, the puzzle's text, ID or link, or example:NAME."),
]
Kind = Annotated[
    str | None, typer.Option("--kind", metavar="KIND", help="The kind of puzzle, if it is not recognised.")
]
Rules = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="LIST",
        help="Levels, packs, rule ids, -id and .toml files, with commas between. "
        "A list that starts with + or - changes the default, which is every plain rule.",
    ),
]
Assume = Annotated[
    Assumed | None,
    typer.Option("--assume", case_sensitive=False, help="Also allow the rules that rest on this assumption."),
]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
