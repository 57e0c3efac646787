"""Where a study's results go. Rows are written as they come, and a file appears only once it is whole."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from deduce.analysis.needs.verdicts import rule_set_name
from deduce.analysis.study.job import Job
from deduce.analysis.study.results import Result, json_lines
from deduce.analysis.study.summary import Summary
from deduce.api import files
from deduce.model.errors import InputError
from deduce.model.files import atomic_file
from deduce.render import spreadsheet

CSV, JSON_LINES = ".csv", ".jsonl"
PLOTS = (".png", ".svg", ".pdf")
SUFFIXES = (CSV, JSON_LINES, *PLOTS)


class Part(NamedTuple):
    """What is kept of a chunk of results."""

    summary: Summary | None
    rows: dict[str, bytes]
    """By suffix."""


def _part(columns: Sequence[str], suffixes: set[str], counted: bool, results: list[Result]) -> Part:
    writers: dict[str, Callable[[list[Result]], bytes]] = {
        CSV: partial(spreadsheet.rows, columns),
        JSON_LINES: json_lines,
    }
    rows = {suffix: write(results) for suffix, write in writers.items() if suffix in suffixes}
    return Part(Summary.of(results) if counted else None, rows)


class Outputs:
    def __init__(
        self,
        paths: Sequence[files.Source],
        inputs: Sequence[files.Source],
        job: Job,
        on_lines: Callable[[bytes], None] | None,
    ) -> None:
        self._paths = {path: path.suffix.lower() for path in (_checked(name, inputs) for name in paths)}
        self._job, self._on_lines = job, on_lines
        self._columns = spreadsheet.columns(job.needs, job.verify)
        self._streams: dict[Path, BinaryIO] = {}
        suffixes = {*self._paths.values(), *([JSON_LINES] if on_lines else [])}
        self.digest = partial(_part, self._columns, suffixes, bool(paths) or not on_lines)
        self.summary = Summary()

    @contextmanager
    def opened(self) -> Iterator[None]:
        with ExitStack() as stack:
            for path, suffix in self._paths.items():
                if suffix not in PLOTS:
                    with _writing(path):
                        self._streams[path] = stack.enter_context(atomic_file(path))
            self._write({CSV: spreadsheet.header(self._columns)})
            yield
        for path, suffix in self._paths.items():
            if suffix in PLOTS:
                from deduce.render.plots import plots

                files.write(path, plots(self.summary, rule_set_name(self._job.rules), suffix[1:]))

    def add(self, part: Part) -> None:
        if part.summary:
            self.summary.add(part.summary)
        self._write(part.rows)
        if self._on_lines:
            self._on_lines(part.rows[JSON_LINES])

    def _write(self, rows: dict[str, bytes]) -> None:
        for path, stream in self._streams.items():
            with _writing(path):
                stream.write(rows.get(self._paths[path], b""))
                stream.flush()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write '{path}': {error.strerror}.") from None


def _checked(name: files.Source, inputs: Sequence[files.Source]) -> Path:
    path = Path(name).expanduser()
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"Cannot write '{path}': its suffix must be one of {', '.join(SUFFIXES)}.")
    files.check_writable(path)
    sources = map(os.path.expanduser, inputs)
    if path.exists() and any(os.path.exists(source) and path.samefile(source) for source in sources):
        raise InputError(f"Writing '{path}' would overwrite the input. Choose another name for -o.")
    return path
