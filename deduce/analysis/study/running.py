"""Deals puzzles out in chunks, here at first and to other processes once that pays, and keeps their order."""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from deduce.analysis.study.job import Chunk, Job
from deduce.analysis.study.reading import Input, pieces
from deduce.analysis.study.results import Result
from deduce.model.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Future

    from deduce.analysis.study.workers import Workers

T = TypeVar("T")
Digest = Callable[[list[Result]], T]
"""What becomes of a chunk's results, in the process that found them. It must be picklable."""

MANY = 1000
"""An input with this many puzzles is worth compiling for at once."""
MAX_CHUNK, MAX_CHARACTERS = 1000, 1 << 22
CHUNK_SECONDS = 0.1
ALONE_SECONDS = 0.25
"""How long the work goes on in machine code before workers are started."""
UNCOMPILED_SECONDS = 5.0
"""The same, in CPython. The rules are then compiled first, so that workers need not each do it."""
IN_FLIGHT = 4
"""Chunks for each worker."""


class Done(NamedTuple, Generic[T]):
    digest: T
    puzzles: int
    characters: int
    seconds: float


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    job: Job, inputs: Sequence[Input], kind: str | None, jobs: int, digest: Digest[T]
) -> Generator[Done[T], None, None]:
    """Each chunk's digest, in input order. An input that cannot be read is one `error`, unless it is alone."""
    runner = _Runner(job, jobs, digest)
    try:
        for source in inputs:
            try:
                found = pieces(source, kind)
            except InputError as error:
                if len(inputs) == 1:
                    raise InputError(f"{source.name}: {error}") from None
                yield from runner.collect()
                yield Done(digest([Result.refused(source.name, 1, error)]), 1, 0, 0)
                continue
            if found:
                yield from runner.deal(source.name, found[0].name, found[1])
        yield from runner.collect()
    finally:
        runner.close()


def _work(job: Job, digest: Digest[T], chunk: Chunk) -> Done[T]:
    start = time.process_time()
    digested = digest(job(chunk))
    characters = sum([len(text) for _, text in chunk.pieces])
    return Done(digested, len(chunk.pieces), characters, time.process_time() - start)


class _Runner(Generic[T]):
    def __init__(self, job: Job, jobs: int, digest: Digest[T]) -> None:
        self._job, self._jobs, self._digest = job, jobs, digest
        self._workers: Workers | None = None
        self._pending: deque[Future[Done[T]]] = deque()
        self._size = 1
        self._spent = 0.0
        self._shared: set[str] = set()
        """The kinds whose rules are ready for workers."""

    def deal(self, file: str, kind: str, found: Iterator[tuple[int, str]]) -> Iterator[Done[T]]:
        self._job.solver(kind)
        ahead = list(_ahead(found))
        if len(ahead) == MANY:
            self._compile(Chunk(file, kind, ahead))
        found, self._size = chain(ahead, found), 1
        while some := list(islice(found, self._size)):
            chunk = Chunk(file, kind, some)
            task = partial(_work, self._job, self._digest, chunk)
            if workers := self._workers_for(chunk):
                self._pending.append(workers.submit(task))
                yield from self.collect(IN_FLIGHT * self._jobs)
            else:
                yield self._paced(task())

    def collect(self, leaving: int = 0) -> Iterator[Done[T]]:
        while len(self._pending) > leaving or (self._pending and self._pending[0].done()):
            yield self._paced(self._pending.popleft().result())

    def close(self) -> None:
        if self._workers:
            self._workers.close()

    def _paced(self, done: Done[T]) -> Done[T]:
        """Sizes the next chunk by this one."""
        self._spent += done.seconds
        growth = min(4, CHUNK_SECONDS / (done.seconds + 1e-6), MAX_CHARACTERS / (done.characters + 1))
        self._size = max(1, min(MAX_CHUNK, int(done.puzzles * growth)))
        return done

    def _workers_for(self, chunk: Chunk) -> Workers | None:
        patience = ALONE_SECONDS if self._job.solver(chunk.kind).host.is_compiled else UNCOMPILED_SECONDS
        if self._jobs == 1 or (not self._workers and self._spent < patience):
            return None
        if chunk.kind not in self._shared:
            self._shared.add(chunk.kind)
            self._compile(chunk)
        if not self._workers:
            from deduce.analysis.study.workers import Workers

            self._workers = Workers(self._jobs)
        return self._workers

    def _compile(self, chunk: Chunk) -> None:
        solver = self._job.solver(chunk.kind)
        for _, text in chunk.pieces:
            with suppress(InputError):
                return self._job.compile_for(chunk.kind, solver.kind.read(text).board)
        return None


def _ahead(found: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The first `MANY` pieces, or fewer if they are very long."""
    characters = 0
    for piece in islice(found, MANY):
        yield piece
        characters += len(piece[1])
        if characters > MAX_CHARACTERS:
            return
