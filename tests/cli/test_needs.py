import csv
import json
from pathlib import Path

import pytest

SEVERAL, NONE = "..34" + "3412" + "..43" + "4321", "11" + "." * 14


@pytest.mark.parametrize(
    ("puzzle", "code", "verdict"),
    [("example:pocket", 0, "needed"), (SEVERAL, 1, "several-solutions"), (NONE, 1, "no-solution")],
)
def test_exit_status_and_json(run, puzzle, code, verdict):
    status, out, _ = run(f"needs {puzzle} --rules trivial --json")
    assert (status, json.loads(out)["verdict"]) == (code, verdict)
    assert run(f"needs {puzzle} --rules trivial")[1].startswith(f"Verdict: {verdict}\n")


def test_the_proof_behind_a_verdict_verifies(run):
    assert run("needs example:pocket --rules trivial --proof p.json")[0] == 0
    assert run("verify p.json")[0] == 0


def test_generated_puzzles_are_studied_to_a_table_and_plots(run):
    assert (
        run("generate map --size 10x8n18 --seed 1 -n 3 --stump trivial --needs anchored -o maps.txt")[0] == 0
    )
    code, out, _ = run("study maps.txt --needs --rules trivial --jobs 1 -o s.csv -o s.svg")
    assert code == 0 and "needed" in out
    rows = list(csv.DictReader(Path("s.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["verdict"], row["assumption"]) for row in rows] == [("needed", "anchored")] * 3
    plots = Path("s.svg").read_text("utf-8")
    assert "Solved by level and assumption" in plots and "Rules that fire" in plots


def test_generate_prints_what_solve_reads(run):
    made = json.loads(run("generate --seed 3 SUDOKU --size 4 --json")[1])
    assert run("generate sudoku --size 4 --seed 3")[1].strip() == made["text"].strip()
    assert run(f"solve '{made['text']}'")[0] == 0


def test_generate_tells_a_bad_request_from_a_fruitless_search(run):
    assert run("generate sudok")[::2] == (2, "deduce: Cannot generate 'sudok'. Did you mean 'sudoku'?\n")
    assert run("generate sudoku --size 4 --stump basic --patience 0.2")[:2] == (1, "")
