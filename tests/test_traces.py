"""The committed traces are what the product makes today."""

import subprocess
import sys
import tomllib
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import deduce
from deduce import kinds

TRACES = Path(__file__).parents[1] / "traces"


def words(picture):
    """Positions in a picture depend on the installed fonts; its words do not."""
    return sorted(text.text for text in ElementTree.parse(picture).iterfind(".//{*}text"))


def letters(document):
    """Fonts also decide a PDF's spaces and ligatures, but not its letters or their order."""
    text = "".join(page.extract_text() for page in PdfReader(document).pages)
    return "".join(unicodedata.normalize("NFKC", text).split())


def test_each_kind_has_a_printed_proof():
    traces = tomllib.loads((TRACES / "traces.toml").read_text("utf-8")).values()
    printed = [trace["arguments"].split()[0] for trace in traces if "pdf" in trace["files"]]
    assert {deduce.read(puzzle).kind for puzzle in printed} == set(kinds.names())


def test_traces_are_up_to_date(tmp_path):
    subprocess.run([sys.executable, TRACES / "rebuild.py", tmp_path], check=True)
    made = {path.name for path in tmp_path.iterdir()}
    kept = {path.name for path in TRACES.iterdir() if path.is_file() and path.suffix not in (".py", ".toml")}
    assert made | {"printed.png"} == kept
    for name in made:
        new, old = tmp_path / name, TRACES / name
        if new.suffix == ".svg":
            assert words(new) == words(old), f"{name} is stale: run python traces/rebuild.py"
        elif new.suffix == ".pdf":
            assert letters(new) == letters(old), f"{name} is stale: run python traces/rebuild.py"
        elif new.suffix != ".png":
            assert new.read_text("utf-8") == old.read_text("utf-8"), (
                f"{name} is stale: run python traces/rebuild.py"
            )


@pytest.mark.parametrize("path", sorted(TRACES.glob("*.json")), ids=lambda path: path.stem)
def test_each_proof_is_valid(path):
    assert deduce.verify(path).valid
