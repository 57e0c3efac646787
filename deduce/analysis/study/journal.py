"""A study's results so far, kept on disk so that it can go on after any interruption."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from deduce.model.errors import InputError


class Journal:
    """Each chunk of JSON Lines is one transaction, so it is there whole or not at all."""

    def __init__(self, base: sqlite3.Connection) -> None:
        self._base = base

    @property
    def puzzles(self) -> int:
        return int(self._base.execute("SELECT total(puzzles) FROM chunks").fetchone()[0])

    def add(self, puzzles: int, lines: bytes) -> None:
        self._base.execute("INSERT INTO chunks VALUES (?, ?)", (puzzles, lines))

    def __iter__(self) -> Iterator[bytes]:
        return (lines for (lines,) in self._base.execute("SELECT lines FROM chunks ORDER BY rowid"))


@contextmanager
def journal(path: Path | None, study: str) -> Iterator[Journal]:
    """The journal of the study with this fingerprint. It is deleted if the block ends well, or nothing is done.

    Without a path, it lasts only as long as the block.
    """
    try:
        with closing(sqlite3.connect(path or "", timeout=2, isolation_level=None)) as base:
            kept, spare = _opened(base, study), True
            if kept is None:
                raise InputError(
                    f"'{path}' holds an unfinished study of other puzzles, rules or options. "
                    "Delete it to start afresh, or choose another name for -o."
                )
            try:
                yield kept
            except BaseException:
                spare = not kept.puzzles
                raise
            finally:
                base.close()
                if spare and path:
                    path.unlink(missing_ok=True)
    except sqlite3.Error as error:
        busy = " Another study is writing it." * (error.sqlite_errorname == "SQLITE_BUSY")
        raise InputError(
            f"Cannot keep the results so far in '{path or 'a temporary file'}': {error}.{busy}"
        ) from None


def _opened(base: sqlite3.Connection, study: str) -> Journal | None:
    base.executescript("""
        PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
        CREATE TABLE IF NOT EXISTS study (fingerprint TEXT);
        CREATE TABLE IF NOT EXISTS chunks (puzzles INTEGER, lines BLOB);
    """)
    kept = Journal(base)
    if not kept.puzzles:
        base.execute("REPLACE INTO study (rowid, fingerprint) VALUES (1, ?)", (study,))
    return kept if base.execute("SELECT fingerprint FROM study").fetchone() == (study,) else None
