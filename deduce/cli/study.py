"""`deduce study`."""

import sys
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

import deduce
from deduce.cli import options

if TYPE_CHECKING:
    from deduce.analysis.study.running import Digest

T = TypeVar("T")

Files = Annotated[
    list[str], typer.Argument(metavar="FILE...", help="Files of puzzles, or - for standard input.")
]
Verify = Annotated[bool, typer.Option("--verify", help="Build every proof, and check it.")]
Jobs = Annotated[
    int | None, typer.Option("--jobs", "-j", metavar="N", help="How many processes. By default, one a core.")
]


def command(
    files: Files,
    kind: options.Kind = None,
    rules: options.Rules = None,
    assume: options.Assume = None,
    verify: Verify = False,
    jobs: Jobs = None,
    json: options.Json = False,
) -> None:
    """Solve many puzzles, and print a summary or, with --json, a line for each.

    Exit status: 0 if it ran, even past bad lines; 2 for a missing file, a bad option or an unsound rule.
    """
    from deduce.analysis.study.results import json_lines
    from deduce.render.summary import tables

    study = deduce.study(
        *files, kind=kind, rules=rules, assume=options.assumption(assume), verify=verify, jobs=jobs
    )
    if json:
        for lines in _watched(study, json_lines, quiet=sys.stdout.isatty()):
            sys.stdout.buffer.write(lines)
            sys.stdout.buffer.flush()
    else:
        summary = deduce.Summary()
        for part in _watched(study, deduce.Summary.of):
            summary.add(part)
        print(tables(summary))


def _watched(study: "deduce.Study", digest: "Digest[T]", quiet: bool = False) -> Iterator[T]:
    """The digests, with a progress bar if there is a terminal for it."""
    with closing(study.digests(digest)) as chunks:
        if quiet or not sys.stderr.isatty():
            yield from (done.digest for done in chunks)
            return
        from deduce.cli.progress import progress

        with progress(study.total()) as advance:
            for done in chunks:
                advance(done.puzzles)
                yield done.digest
