"""A file of each format, named after its kind, is read alike however it was saved."""

import json

import pytest

import deduce
from deduce import kinds
from tests.reliability.fuzzing import SAMPLES

EASY = kinds.read("example:easy").text
ROWS = [[int(digit) for digit in EASY[at : at + 9].replace(".", "0")] for at in range(0, 81, 9)]
SAVED = [
    lambda text: text,
    lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    lambda text: text.rstrip("\n"),
    lambda text: "\n" + text + "\n\n",
]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_each_format_is_recognised(path, tmp_path):
    found = set()
    for saved in SAVED:
        (tmp_path / "puzzle").write_bytes(saved(path.read_text("utf-8")).encode())
        puzzle = deduce.read(tmp_path / "puzzle")
        found.add((puzzle.kind, " ".join(puzzle.text.split())))
    assert [kind for kind, _ in found] == [path.name.partition(".")[0]]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS, indent=2),
        json.dumps([[digit or None for digit in row] for row in ROWS]),
        json.dumps([[float(digit) for digit in row] for row in ROWS]),
        json.dumps([[str(digit or "") for digit in row] for row in ROWS], indent=1),
        EASY.translate({ord(digit): 0xFF10 + int(digit) for digit in "123456789"}),
    ],
)
def test_other_spellings_of_a_sudoku(text):
    assert deduce.read(text).text == EASY


@pytest.mark.parametrize("header", ["puzzle,rating", "puzzle,rating,", "sudoku;answer;id", "PUZZLE\tLEVEL"])
def test_a_header_is_no_puzzle(header):
    results = deduce.study([header, f"{EASY},1.5"], rules="basic", jobs=1)
    assert [result.status for result in results] == ["solved"]


def test_a_list_of_hodoku_lines_is_no_nonogram():
    assert kinds.recognise(f":0000:x:{EASY}:::\n" * 3).name == "sudoku"


@pytest.mark.parametrize(("indent", "lines"), [(None, [1, 1]), (1, [2, 23])])
def test_a_json_array_of_logic_puzzles(indent, lines):
    record = json.loads(SAMPLES[0].with_name("zebra.record.json").read_text("utf-8"))
    results = list(deduce.study(json.dumps([record] * 2, indent=indent).splitlines(), jobs=1))
    assert [(result.line, result.status) for result in results] == [(line, "solved") for line in lines]
