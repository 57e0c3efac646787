"""Workers on a Dask cluster. The scheduler runs a chunk again if its worker dies."""

import logging
import tempfile
import threading
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from deduce.analysis.study.job import Chunk, Job
from deduce.analysis.study.work import Digest, Done, work
from deduce.language.selection import listed
from deduce.model.errors import InputError

T = TypeVar("T")
CONNECT_SECONDS = 10
_one_at_a_time = threading.Lock()
"""The threads of a Dask worker would share a machine."""


class Cluster:
    def __init__(self, address: str, job: Job) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError('--scheduler needs Dask. In a clone, run: pip install ".[cluster]"') from None
        try:
            self._client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot reach a Dask scheduler at '{address}': {error}") from None
        self.faults = (distributed.KilledWorker, CancelledError, OSError)
        self._job, self._texts = job, tuple(job.rule_files().items())
        self.count = max(1, len(self._client.nthreads()))
        if not self._client.nthreads():
            logging.getLogger("deduce").warning("The cluster has no worker yet. Waiting for one.")

    def submit(self, digest: Digest[T], chunk: Chunk) -> Any:
        return self._client.submit(_work, self._job, self._texts, digest, chunk, pure=False)

    def close(self) -> None:
        self._client.close()


def _work(job: Job, texts: tuple[tuple[str, str], ...], digest: Digest[T], chunk: Chunk) -> Done[T]:
    with _one_at_a_time:
        job = _here(job, texts)[0]
        if len(chunk.pieces) > 1:
            job.compile_for(chunk)
        return work(job, digest, chunk)


@lru_cache(maxsize=16)
def _here(job: Job, texts: tuple[tuple[str, str], ...]) -> tuple[Job, object]:
    """The job with this machine's copies of the user's rule files, and the folder that they last with."""
    if not texts:
        return job, None
    folder = tempfile.TemporaryDirectory()
    items = listed(job.rules)
    for number, (item, text) in enumerate(texts):
        path = Path(folder.name, f"{number}-{Path(item.lstrip('+-')).name}")
        path.write_text(text, encoding="utf-8")
        items[items.index(item)] = f"{item[0] * (item[0] in '+-')}{path}"
    return replace(job, rules=tuple(items)), folder
