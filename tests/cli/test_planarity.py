import io
import json
from pathlib import Path

import pytest
from pypdf import PdfReader


def test_generate_then_solve_then_verify(run):
    assert run("generate planarity --swaps 4 --seed 1 -o p.txt -o p.svg")[0] == 0
    assert "Untangle it in 4 swaps" in Path("p.svg").read_text("utf-8")
    code, out, _ = run("solve p.txt -o s.json -o s.svg -o s.png -o s.pdf --title Tangle")
    assert code == 0 and "Solved in 4 swaps" in out
    assert Path("s.svg").read_text("utf-8").count(". Swap ") == 4
    assert Path("s.png").read_bytes().startswith(b"\x89PNG")
    assert {"Tangle", "Solved"} <= {*PdfReader("s.pdf").pages[0].extract_text().split()}
    assert run("verify s.json") == (0, "The proof is valid.\n", "")
    saved = json.loads(Path("s.json").read_text("utf-8"))
    Path("s.json").write_text(json.dumps(saved | {"swaps": saved["swaps"][:-1]}), "utf-8")
    code, out, _ = run("verify s.json --json")
    assert (code, json.loads(out)["valid"]) == (1, False)


def test_json_from_generate_can_be_piped_to_solve(run, monkeypatch):
    made = run("generate planarity --swaps 2 --json")[1]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(made.encode())))
    assert len(json.loads(run("solve - --json")[1])["swaps"]) == 2


def test_a_drawing_that_cannot_be_untangled(run):
    code, out, _ = run("solve 'A(0,0) B(9,0) C(9,9) D(0,9) A-B-C-D-A-C B-D' -o s.json")
    assert code == 1 and "No solution" in out and run("verify s.json")[0] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("generate planarity --swaps 0", "from 1 to 12"),
        ("generate planarity --swaps 9 --size 4", "Allow more vertices"),
        ("solve example:planarity --rules basic", "Leave out --rules"),
        ("solve example:planarity -o s.dot", "suffix"),
        ("solve 'A 0 0' --kind planarity", "needs vertices and edges"),
        ("needs example:planarity", "puzzle of moves"),
        ("verify example:planarity", "not a solution file"),
    ],
)
def test_bad_requests(run, line, message):
    code, out, err = run(line)
    assert (code, out) == (2, "") and message in err
