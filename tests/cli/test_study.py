import json
import os
import signal
import subprocess
import sys

import pytest

from deduce import kinds

EASY, EPPSTEIN = (kinds.get("sudoku").examples[name] for name in ("easy", "eppstein"))
STUDY = [sys.executable, "-m", "deduce", "study", "--rules", "basic"]
UNSOUND = """
[hopeful]
level = "basic"
for = "c: cell, v: value"
when = ["count(options(c)) <= 2", "count(options(c)) > 1", "v in options(c)"]
then = "remove v from {c}"
say = "Surely not."
why = "No reason."
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def study(*arguments, stdin=""):
    return subprocess.run([*STUDY, *arguments], input=stdin, capture_output=True, text=True, timeout=120)


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    path = tmp_path_factory.mktemp("study") / "many.txt"
    path.write_text(f"{EPPSTEIN}\n" * 200_000)
    return path


def test_json_lines_from_standard_input():
    done = study("-", "--json", "--verify", stdin=f"{EASY}\n{EASY[:60]}\n{EPPSTEIN}\n")
    solved, bad, stalled = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, "")
    assert list(solved) == ["file", "line", "status", "answer", "level", "basis", "rules", "valid"]
    assert (solved["status"], solved["basis"], solved["valid"]) == ("solved", "forced", True)
    assert (bad["status"], bad["line"], bad["file"]) == ("error", 2, "-") and "60" in bad["error"]
    assert (stalled["status"], stalled["level"]) == ("stalled", None)


def test_the_summary():
    done = study("-", "--assume", "anchored", stdin=f"{EASY}\n{EASY[:60]}\n{EPPSTEIN}\n{EASY}")
    rows = [line.split() for line in done.stdout.splitlines()]
    assert done.returncode == 0 and "-, line 2: " in done.stdout
    for row in (["solved", "3", "75.0%"], ["error", "1", "25.0%"], ["anchored", "1", "33.3%"]):
        assert row in rows


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["example:easy", "absent.txt"], "no file 'absent.txt'"),
        (["."], "is a folder"),
        (["-"], "does not look like a puzzle"),
        (["example:easy", "--jobs", "0"], "--jobs"),
        (["example:easy", "--kind", "chess"], "no kind of puzzle"),
        (["example:easy", "--rules", "basci"], "Did you mean 'basic'"),
    ],
)
def test_what_cannot_run_exits_with_2(arguments, message):
    done = study(*arguments, "--json", stdin="Dear diary")
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr


def test_an_unsound_rule_is_named(tmp_path):
    (tmp_path / "mine.toml").write_text(UNSOUND)
    done = study("-", "--rules", f"basic,{tmp_path / 'mine.toml'}", stdin=f"{EASY}\n{EPPSTEIN}")
    assert done.returncode == 2 and "line 2" in done.stderr and "rule hopeful is not sound" in done.stderr


@posix
@pytest.mark.parametrize("ending", ["interrupt", "close", "kill"])
def test_an_early_end_is_quiet_and_leaves_no_worker(many, ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([*STUDY, many, "--json", "--jobs", "2"], **pipes) as process:
        for _ in range(50_000):
            process.stdout.readline()
        if ending == "interrupt":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "close":
            process.stdout.close()
        else:
            process.kill()
        _, errors = process.communicate(timeout=60)  # workers hold the pipes open for as long as they live
    assert process.returncode == {"interrupt": 130, "close": 1, "kill": -signal.SIGKILL}[ending]
    assert [line for line in errors.splitlines() if not line.startswith(b"Compiling")] == []


@posix
def test_a_terminal_gets_a_progress_bar():
    screen, terminal = os.openpty()
    command, env = [*STUDY, "-", "--json"], os.environ | {"TERM": "xterm"}
    done = subprocess.run(command, input=EASY.encode(), stdout=subprocess.PIPE, stderr=terminal, env=env)
    os.close(terminal)
    assert json.loads(done.stdout)["status"] == "solved" and b"1 puzzles" in os.read(screen, 4096)
    os.close(screen)
