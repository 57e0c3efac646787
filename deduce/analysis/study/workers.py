"""A pool of processes that are quiet on Ctrl-C and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

from deduce.analysis.study.job import Chunk, Job
from deduce.analysis.study.work import Digest, Done, work

T = TypeVar("T")


class Workers:
    def __init__(self, count: int, job: Job) -> None:
        """Where forking is safe, workers start with the rules and machine code that the parent has loaded."""
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self.count, self._job, self.faults = count, job, (BrokenExecutor,)
        self._pool = ProcessPoolExecutor(count, context, _start)

    def submit(self, digest: Digest[T], chunk: Chunk) -> Future[Done[T]]:
        return self._pool.submit(_interruptible, self._job, digest, chunk)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _interruptible(job: Job, digest: Digest[T], chunk: Chunk) -> Done[T]:
    """Ctrl-C ends a task, but never cuts short a message to the parent."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return work(job, digest, chunk)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
