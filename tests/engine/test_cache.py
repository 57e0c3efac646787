"""The cache of machine code is never trusted, and never needed."""

import subprocess

from deduce import kinds
from deduce.engine.native import cache, code
from deduce.engine.solver import Solver
from deduce.language.selection import select


def test_what_is_written_is_read(tmp_path, monkeypatch):
    monkeypatch.setenv("DEDUCE_CACHE", str(tmp_path / "new"))
    assert cache.read("unit") is None
    cache.write("unit", b"code")
    assert cache.read("unit") == b"code"


def test_a_damaged_or_misplaced_file_is_ignored(tmp_path, monkeypatch):
    monkeypatch.setenv("DEDUCE_CACHE", str(tmp_path))
    cache.write("unit", b"code")
    (tmp_path / "other").write_bytes((tmp_path / "unit").read_bytes())
    (tmp_path / "unit").write_bytes((tmp_path / "unit").read_bytes()[:-1])
    assert (cache.read("unit"), cache.read("other")) == (None, None)


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("DEDUCE_CACHE", str(tmp_path / "file" / "cache"))
    cache.write("unit", b"code")
    assert cache.read("unit") is None


def test_cpython_does_the_work_where_the_compiler_cannot_run(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("DEDUCE_CACHE", str(tmp_path))
    monkeypatch.setattr(code, "_addresses", {})
    monkeypatch.setattr(subprocess, "run", lambda line, **_: subprocess.CompletedProcess(line, -9, "", ""))
    kind, puzzle = kinds.get("sudoku"), kinds.read("example:easy")
    solver = Solver(kind, select(kind, "basic"))
    solver.host.compile_for(puzzle.board)
    assert solver.run(puzzle, lambda: 1).status == "solved"
    assert "The compiler failed" in caplog.text
