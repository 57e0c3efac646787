"""The command as a process: past its limits, cut off, and with a cache that cannot be trusted."""

import json
import os
import signal
import subprocess
import sys
from itertools import combinations

import pytest

import deduce
from deduce import kinds
from deduce.cli import main
from deduce.language.packs import parse_pack
from deduce.model.errors import InputError
from deduce.proof import load

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It uses ulimit, signals and /dev/full")

COMMAND = [sys.executable, "-m", "deduce"]
ENDLESS = """
[endless]
level = "basic"
for = "a: cell, b: cell, c: cell, d: cell, e: cell, f: cell, x: value"
when = "count({a, b, c, d, e, f}) + count(options(a)) > 99"
then = "remove x from a"
say = "Never."
"""


@pytest.mark.parametrize(
    "text",
    [
        "99999x99999n999999:a,a",
        "99999x99999t0:a",
        "99999x99999x5: HH",
        "9999x9999:1/1",
        "https://puzz.link/p?sudoku/99999/99999/a",
        "99999999 houses\nA: a, b\nB: c, d\n1. a is c.",
        "1." * 1_500_000,
    ],
    ids=lambda text: text[:20],
)
def test_an_oversized_board_is_refused(text):
    with pytest.raises(InputError, match=r"limit|may (be|have)|must be|takes 2 to|too long"):
        kinds.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "a = " + "[" * 100_000,
        "[r]\nrank = " + "9" * 10_000,
        "a." * 20_000 + "a = 1",
        ENDLESS.replace("count(options(a))", "(" * 400 + "1" + ")" * 400),
        ENDLESS.replace("count(options(a))", "abs(" * 50 + "1" + ")" * 50),
    ],
    ids=range(5),
)
def test_a_deep_rule_file_is_refused(text):
    with pytest.raises(InputError, match=r"not valid TOML|limit|deep|nest"):
        parse_pack(text, kinds.get("sudoku"))


def test_a_huge_proof_is_refused():
    with pytest.raises(InputError, match="limit"):
        load('{"steps": [' + "{}," * 2_000_000 + "{}]}")


def test_what_if_with_nothing_to_derive_with_stalls():
    assert deduce.solve("example:eppstein", rules="supposing").status == "stalled"


def test_an_endless_rule_is_stopped_under_caps_by_two_processes_that_share_a_cache(tmp_path):
    (tmp_path / "endless.toml").write_text(ENDLESS)
    capped = ["sh", "-c", 'ulimit -v 2000000; ulimit -t 60; exec "$@"', "sh", *COMMAND]
    line = [*capped, "solve", "example:eppstein", "--rules", tmp_path / "endless.toml"]
    for process in [subprocess.Popen(line, stderr=subprocess.PIPE, text=True) for _ in range(2)]:
        assert "rule endless: it takes too long" in process.communicate()[1]
        assert process.returncode == 2


@pytest.mark.parametrize("line", ["examples", "solve example:pocket --json", "study example:pocket --json"])
def test_a_closed_pipe_is_quiet(line):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as closed:
        done = subprocess.run([*COMMAND, *line.split()], stdout=closed, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_full_disk_is_named():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*COMMAND, "examples"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize(("error", "status"), [(KeyboardInterrupt, 130), (MemoryError, 2)])
def test_a_command_that_is_cut_off_while_it_loads(error, status, monkeypatch):
    def application(_):
        raise error

    monkeypatch.setattr("deduce.cli.application", application)
    with pytest.raises(SystemExit) as end:
        main(["examples"])
    assert end.value.code == status


def test_ctrl_c_inside_the_sat_solver():
    """To colour 14 regions that all touch with 13 colours is hopeless, and takes a SAT solver hours to see."""
    clauses = [[2 + 13 * region + colour for colour in range(13)] for region in range(14)]
    clauses += [[-a, -b] for one, other in combinations(clauses, 2) for a, b in zip(one, other, strict=True)]
    script = f"""
import signal, time
from deduce.model.cnf import Formula
signal.signal(signal.SIGINT, signal.default_int_handler)
formula = Formula("Minisat22")
formula.solver.append_formula({json.dumps(clauses)})
for work in (formula.solve, lambda: time.sleep(600)):
    try:
        print(flush=True)
        work()
    except KeyboardInterrupt:
        print(formula.interrupted, flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as process:
        for _ in range(2):
            process.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(1)
            process.send_signal(signal.SIGINT)
            assert process.stdout.readline() == "True\n"
