import re
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest

import deduce


@pytest.fixture(scope="module")
def pocket():
    return deduce.solve("example:pocket", rules="trivial", assume="anchored")


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["proof.json", "proof.svg"]


def test_every_public_name_resolves():
    assert [getattr(deduce, name).__name__ for name in deduce.__all__] == deduce.__all__
    assert not hasattr(deduce, "nothing")


def test_why_keeps_part_of_the_graph(pocket):
    part = pocket.why("region 7")
    assert deduce.verify(pocket) and deduce.verify(part) and part.succeeded
    assert set(part.graph()) < set(pocket.graph())
    assert nx.is_directed_acyclic_graph(pocket.graph())
    with pytest.raises(deduce.InputError, match="only the steps for 7"):
        part.why("8")


def test_things_show_themselves_in_a_notebook(pocket):
    for thing in (pocket.puzzle, pocket.board()):
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
    assert "<svg" in pocket._repr_html_()
    assert "Solved" in repr(pocket)


def test_a_file_reads_like_its_text(tmp_path):
    text = deduce.read("example:eppstein").text
    (tmp_path / "p.txt").write_bytes(b"\xef\xbb\xbf" + text.encode() + b"\r\n")
    assert deduce.read(tmp_path / "p.txt").text == text


def test_a_failed_save_loses_nothing(pocket, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    target = tmp_path / "proof.json"
    target.write_text("old")
    monkeypatch.setattr(Path, "replace", full)
    with pytest.raises(deduce.InputError, match="No space left"):
        pocket.save(target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_why_accounts_for_every_option_and_shows_what_its_steps_place():
    whole = deduce.solve("example:eppstein", rules="basic", assume="anchored")
    assert "In all, r4c8 loses 1, 2, 3, 4, 5, 6, 7 and 9 to the clues." in str(whole.why("r4c8"))
    for name in whole.cells:
        part = whole.why(name)
        rows = [line[2:] for line in str(part.board()).splitlines() if "│" in line]
        drawn = "".join(rows).replace("│", "").split()
        assert all(mark in (".", digit) for mark, digit in zip(drawn, whole.answer, strict=True))
        assert drawn[list(whole.cells).index(name)] != "."
