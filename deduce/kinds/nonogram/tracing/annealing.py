"""Simulated annealing in which each move is drawn from a batch of candidates, costed together."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deduce.model.tracing import Report

Numbers = NDArray[Any]


def cooling(hottest: float, coldest: float, sweeps: int, report: Report) -> Iterator[float]:
    for sweep, heat in enumerate(np.geomspace(hottest, coldest, sweeps)):
        report(sweep / sweeps)
        yield float(heat)


def drawn(costs: Numbers, heat: float, random: np.random.Generator) -> int:
    """A candidate, with Boltzmann's odds."""
    return int((costs - heat * random.gumbel(size=len(costs))).argmin())


def varied(now: Numbers, spread: Numbers, count: int, random: np.random.Generator) -> Numbers:
    """Some parameters as they are, and then with changes that range from slight to as large as `spread`."""
    boldness = np.concatenate([[0], np.geomspace(0.02, 1, count - 1)])[:, None]
    found: Numbers = now + boldness * spread * random.standard_normal((count, len(now)))
    return found
