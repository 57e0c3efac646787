"""Every format reads as the same puzzle, and each mistake gets its own message."""

import pytest

import deduce
from tests.kinds.nonogram.samples import NONOGRAM, sample

ID = "5x4:1/1/1.2/2/1/1//1.3/3"
XML = """<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "no-such-file.dtd">
<puzzleset><puzzle{}><title>&copy; Boat</title>{}</puzzle></puzzleset>
"""
FILES = {
    "non": 'title "Boat"\nwidth 5\nheight 4\n\nrows\n1\n0\n1,3\n3\n\ncolumns\n1\n1\n1,2\n2\n1\n',
    "nin": "5 4\n1\n0\n1 3\n3\n1\n1\n1 2\n2\n1\n",
    "cwd": "4\n5\n1\n0\n1 3\n3\n\n1\n1\n1 2\n2\n1\n",
    "mk": "4 5\n1\n0\n1 3\n3\n#\n1\n1\n1 2\n2\n1\n",
    "typed": "rows: 1 / 0 / 1 3 / 3\ncolumns: 1 / 1 / 1 2 / 2 / 1\n",
    "id": ID + "\n",
}
OTHERS = [
    "width 5\nheight 4\ncolumns\n1\n1\n1,2\n2\n1\nrows\n1\n\n1,3\n3\n",
    'width 5\nheight 4\ngoal "00100000001011101110"\n',
    ": rows\n1\n\n1 3\n3\n: columns\n1\n1\n1 2\n2\n1\n: end\n",
    "Rows: <1> <0> <1 3> <3>\nColumns: <1> <1> <1 2> <2> <1>",
    "rows: ⟨1⟩, ⟨0⟩, ⟨1 3⟩, ⟨3⟩; columns: ⟨1⟩, ⟨1⟩, ⟨1 2⟩, ⟨2⟩, ⟨1⟩",
    '{"rows": [[1], [], [1, 3], [3]], "columns": [[1], [1], [1, 2], [2], [1]]}',
    "rows = [(1,), (), (1, 3), (3,)]\ncols = [(1,), (1,), (1, 2), (2,), (1,)]",
    "rows: 1; 0; 1,3; 3\ncols: 1; 1; 1,2; 2; 1",
    "Row 1: 1\nRow 2: 0\nRow 3: 1 3\nRow 4: 3\nCol 1: 1\nCol 2: 1\nCol 3: 1 2\nCol 4: 2\nCol 5: 1",
    "rows: 1 / 0 / 1 3 / 3 /\ncolumns: | 1 | 1 | 1-2 | 2 | 1 |",
    "Rows (top to bottom):\n1 / 0 / 1 3 / 3\nColumns (left to right):\n1; 1; 1 2; 2; 1",
    "Rows:\n1. 1\n2. 0\n3. 1 3\n4. 3\n\nColumns:\nA) 1\nB) 1\nC) 1 2\nD) 2\nE) 1",
    "Rows:\n- 1\n- 0\n- 1 3\n- 3\nColumns:\n1: 1\n2: 1\n3: 1 2\n4: 2\n5: 1",
    "https://puzz.link/p?nonogram/5/4/1g1g212g1g1k31g3h",
    "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/pattern.html#" + ID,
    XML.format("", "<solution><image>|..X..|\n|.....|\n|X.XXX|\n|.XXX.|</image></solution>"),
]
HABITS = {
    "as it is": str,
    "title": lambda text: "My boat\n" + text,
    "capitals": str.upper,
    "tabs": lambda text: text.replace(" ", "\t"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", FILES)
def test_files_read_alike_however_they_were_saved(name, habit, tmp_path):
    path = tmp_path / "puzzle"
    path.write_bytes(HABITS[habit](FILES[name]).encode())
    assert deduce.read(path).text == ID


@pytest.mark.parametrize("text", OTHERS)
def test_other_ways_to_write_it(text):
    assert deduce.read(text).text == ID


def test_blocks_of_different_colours_may_touch():
    clues = """<color name="red" char="r">f00</color>
    <clues type="rows"><line><count>1</count><count color="red">1</count></line><line></line></clues>
    <clues type="columns"><line><count>1</count></line><line><count color="red">1</count></line></clues>"""
    assert deduce.solve(XML.format("", clues)).answer in ("1200", "2100")


@pytest.mark.parametrize("colours", [1, 3])
def test_a_puzzles_own_text_reads_back(colours):
    for seed in range(20):
        puzzle, picture = sample(seed, (8, 11), colours)
        puzzle.clues = [1 << value if cell % 29 == seed else -1 for cell, value in enumerate(picture)]
        puzzle.clues = [clue & puzzle.board.domains[0] for clue in puzzle.clues]
        again = NONOGRAM.read(puzzle.text)
        assert (again.constraints, list(again.clues)) == (puzzle.constraints, puzzle.clues)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (XML.format(' type="triddler"', ""), "triddler"),
        ("#t\n:\n1\n:\n1\n:\n", "triddler"),
        (XML.format("", "<clues>"), "Line 3: this XML is damaged"),
        ("rows: 2 / 1; columns: 1 / 1", "rows have 3 filled squares in all, but the columns have 2"),
        ("rows: 1 1 / 0; columns: 1 / 1", "row 1 needs 3 squares, but there are only 2"),
        ("2x1:300/1/1", "column 1 needs 300 squares"),
        ("2x2:1/1/1", "has 4 clues"),
        ("2x2:1/1/1/x", "'x' where a block's length should be"),
        ("300x300:1/1", "from 1 to 250"),
        ("rows: -1; columns: 1", "'-1' is not a block"),
        ("width 2\nheight 2\nrows\n1\n1\n1\ncolumns\n1\n1\n", "There should be 2 rows"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(deduce.InputError, match=message):
        deduce.read(text, kind="nonogram")


def test_a_collection_is_cut_into_puzzles():
    lines = f"{FILES['non']}====\n{FILES['non']}".splitlines(keepends=True)
    assert [NONOGRAM.read(text).text for _, text in NONOGRAM.split(lines)] == [ID, ID]


def test_a_first_clue_is_not_taken_for_the_size():
    with pytest.raises(deduce.InputError, match="two lists of clues"):
        deduce.read("1 2\n1\n1\n2\n\n1 1\n2\n2\n1")
