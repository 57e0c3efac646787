"""A limit on the time that one puzzle may take."""

import math
import time
from collections.abc import Callable

from deduce.model.errors import InputError


class OutOfTime(Exception):
    pass


def checked_budget(seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise InputError(f"The budget must be a positive number of seconds, not {seconds}.")
    return seconds


class Clock:
    """It counts processor time, so that a busy machine gives the same puzzles as an idle one."""

    def __init__(self, seconds: float, on_tick: Callable[[], None] | None = None) -> None:
        self.seconds = seconds
        self._end = time.process_time() + seconds
        self._on_tick = on_tick

    def tick(self) -> None:
        if self._on_tick:
            self._on_tick()
        if time.process_time() > self._end:
            raise OutOfTime
