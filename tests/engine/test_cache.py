"""The cache of machine code is never trusted, and never needed."""

from deduce.engine.native import cache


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
