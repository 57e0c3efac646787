"""One chunk, from its texts to what is kept of its results, wherever that is done."""

import time
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from deduce.analysis.study.job import Chunk, Job
from deduce.analysis.study.results import Result

T = TypeVar("T")
Digest = Callable[[list[Result]], T]
"""What becomes of a chunk's results, in the process that found them. It must be picklable."""


class Done(NamedTuple, Generic[T]):
    digest: T
    puzzles: int
    characters: int
    seconds: float


def work(job: Job, digest: Digest[T], chunk: Chunk) -> Done[T]:
    start = time.thread_time()
    digested = digest(job(chunk))
    characters = sum([len(text) for _, text in chunk.pieces])
    return Done(digested, len(chunk.pieces), characters, time.thread_time() - start)
