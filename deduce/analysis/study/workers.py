"""A pool of processes that are quiet on Ctrl-C and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Workers:
    def __init__(self, count: int) -> None:
        """Where forking is safe, workers start with the rules and machine code that the parent has loaded."""
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self._pool = ProcessPoolExecutor(count, context, _start)

    def submit(self, task: Callable[[], T]) -> Future[T]:
        return self._pool.submit(_interruptible, task)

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


def _interruptible(task: Callable[[], T]) -> T:
    """Ctrl-C ends a task, but never cuts short a message to the parent."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return task()
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
