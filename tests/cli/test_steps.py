import json
import shlex
from pathlib import Path

RULES = Path(__file__).parents[2] / "traces" / "rules"


def test_a_saved_proof_is_a_position_and_its_open_steps_can_be_replayed(run):
    run("solve example:pocket --rules trivial -o stalled.json")
    assert run("steps stalled.json --rules trivial")[0] == 1
    code, out, _ = run("steps stalled.json --rules trivial --assume anchored --json")
    Path("first.json").write_text(json.dumps(json.loads(out)["steps"][-1:]))
    assert code == 0
    solve = "solve example:pocket --rules trivial --assume anchored --from stalled.json"
    assert run(f"{solve} --order first.json -o p.json")[0] == 0
    assert run("verify p.json")[0] == 0


def test_facts_are_arguments_or_a_file(run):
    Path("known.txt").write_text("7 = 0\n8 = 3\n")
    assert run("steps example:pocket 7=0 8=3") == run("steps example:pocket --from known.txt")


def test_most_shortens_the_text_only(run):
    line = "steps example:easy --rules trivial --most 1"
    assert "  2. " not in run(line)[1]
    assert len(json.loads(run(f"{line} --json")[1])["steps"]) > 2


def test_a_solved_position_is_a_yes(run):
    code, out, _ = run("steps example:pocket 0203211032001231")
    assert (code, out.splitlines()[-1].strip()) == (0, "The puzzle is solved.")


def test_an_unsound_step_is_never_listed(run):
    code, out, err = run(f"steps example:eppstein --rules {shlex.quote(str(RULES / 'loose-pair.toml'))}")
    assert (code, out) == (2, "")
    assert "loose-pair is not sound" in err


def test_solve_does_not_write_over_its_position(run):
    run("solve example:pocket --rules trivial -o p.json")
    assert "overwrite" in run("solve example:pocket --from p.json -o p.json")[2]
