"""Object code on disk, named by everything that went into it. A file that is missing or damaged is made again."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from deduce.model.files import write_atomically

_DIGEST = hashlib.sha256().digest_size


def folder() -> Path:
    return Path(os.environ.get("DEDUCE_CACHE") or user_cache_path("deduce", appauthor=False))


def _seal(symbol: str, code: bytes) -> bytes:
    return hashlib.sha256(symbol.encode() + code).digest()


def read(symbol: str) -> bytes | None:
    try:
        stored = (folder() / symbol).read_bytes()
    except OSError:
        return None
    return stored[_DIGEST:] if stored[:_DIGEST] == _seal(symbol, stored[_DIGEST:]) else None


def write(symbol: str, code: bytes) -> None:
    """A cache that cannot be written costs only time."""
    with suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(folder() / symbol, _seal(symbol, code) + code)
