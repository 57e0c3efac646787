"""A limit on all the work inside a block. Machine code and SAT solvers heed no signal, so their callers look here."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_end: ContextVar[float | None] = ContextVar("end", default=None)


class Overdue(Exception):
    pass


@contextmanager
def limit(seconds: float) -> Iterator[None]:
    """Seconds of this thread's processor time, so that a busy machine gives the same results; 0 for no limit."""
    token = _end.set(time.thread_time() + seconds if seconds else None)
    try:
        yield
    finally:
        _end.reset(token)


def is_set() -> bool:
    return _end.get() is not None


def check() -> None:
    if (end := _end.get()) is not None and time.thread_time() > end:
        raise Overdue
