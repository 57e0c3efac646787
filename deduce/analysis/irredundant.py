"""Lists from which nothing can be dropped."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def shrunk(items: Sequence[T], enough: Callable[[Sequence[T]], bool]) -> list[T]:
    """What is left after each item in turn is dropped, if the rest are `enough`.

    While drops succeed, ever longer runs are tried at once, so a large pool costs little more than a small one.
    """
    kept: list[T] = []
    at, successes = 0, 0
    while at < len(items):
        run = 1 << max(0, successes - 1)
        if enough([*kept, *items[at + run :]]):
            at, successes = at + run, successes + 1
        elif run > 1:
            successes = min(successes, (len(items) - at).bit_length()) // 2
        else:
            kept.append(items[at])
            at, successes = at + 1, 0
    return kept
