import json
from pathlib import Path

import pytest

import deduce
from deduce import kinds

ROOT = Path(__file__).parents[2]
LOOSE_PAIR = (ROOT / "traces/rules/loose-pair.toml").read_text("utf-8")


def rule(variables, when, then, **more):
    keys = {"level": "basic", "for": variables, "when": when, "then": then, "say": "It is so.", **more}
    return "[mine]\n" + "\n".join(f"{key} = {json.dumps(value)}" for key, value in keys.items())


def checked(text, kind="sudoku"):
    (found,) = deduce.check_rules(text=text, kind=kind, budget=30).rules
    return found


def test_a_sound_rule_passes_though_it_is_not_monotone():
    found = deduce.check_rules(ROOT / "traces/rules/exact-pair.toml")
    (pair,) = found.rules
    assert (bool(found), pair.soundness, pair.proved, pair.position()) == (True, "passed", False, None)
    assert "count(options(a)) == 2" in str(found)


def test_a_slip_that_the_examples_miss_is_shown_in_a_small_position():
    found = checked(LOOSE_PAIR)
    shown = found.record["counterexample"]
    assert (found.valid, found.soundness, found.failures) == (False, "unsound", [])
    assert (len(shown["solution"]), len(shown["options"])) == (16, 2)
    assert deduce.solve(shown["solution"]).status == "solved"
    cell, value = shown["lost"][0]
    assert deduce.solve(shown["solution"]).cells[cell].options == [value]
    assert "<svg" in found.position().svg()
    assert checked(f"{LOOSE_PAIR}quiet = [{shown['example']}]").failures[0].startswith("quiet 1: it removes")


@pytest.mark.parametrize("kind", kinds.names())
def test_a_guess_is_caught_in_every_kind_and_its_example_can_be_kept(kind):
    guess = rule("c: cell, v: value", ["count(options(c)) == 2", "v in options(c)"], "remove v from c")
    found = checked(guess, kind)
    assert found.soundness == "unsound"
    assert "A solution:" in found.explain()
    assert checked(f"{guess}\nquiet = [{found.record['counterexample']['example']}]", kind).failures


def test_a_false_clash_is_unsound():
    found = checked(rule("c: cell", ["count(options(c)) <= 1"], "clash"))
    assert (found.soundness, found.record["counterexample"]["removes"]) == ("unsound", [])


def test_a_rule_that_assumes_is_held_to_puzzles_with_one_solution():
    swap = {"assumes": "unique", "swap": ["a to b in c"]}
    found = checked(rule("c: cell, a: value, b: value", ["options(c) == {a, b}"], "remove a from c", **swap))
    assert found.soundness == "unsound"
    assert deduce.solve(found.record["counterexample"]["puzzle"]).solutions == 1


def test_a_true_step_that_cites_too_little_is_not_called_unsound():
    when = ["c in g", "places(g, v) <= {c}"]
    found = checked(rule("g: group, v: value, c: cell", when, "place v in c", cites=[]))
    assert (found.valid, found.soundness) == (False, "unverified")
    assert found.record["counterexample"]["reason"]


def test_a_rule_that_never_fires_is_untested():
    text = rule("c: cell, v: value", ["count(options(c)) > 70"], "remove v from c")
    found = deduce.check_rules(text=text, kind="map", budget=0.2)
    assert found.rules[0].soundness == "untested"
    assert "Never seen to fire" in found.headline


def test_an_unchanged_copy_of_a_shipped_pack_is_proved():
    assert all(each.proved and each.valid for each in deduce.check_rules(ROOT / "rules/map/plain.toml").rules)


def test_text_is_never_taken_for_a_path():
    with pytest.raises(deduce.InputError, match="not valid TOML"):
        deduce.check_rules(text=str(ROOT / "rules/map/plain.toml"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no rules"),
        (rule("g: group, c: cell", ["option(c) == g"], "clash"), r"^rules.toml.*Did you mean .options.\?$"),
        (rule("c: cell", ["colour(c) == 1"], "clash"), "colour"),
        (LOOSE_PAIR.replace('"sudoku"', '"map"'), "group"),
        (f'kind = "sudoko"\n{rule("c: cell", [], "clash")}', "Did you mean 'sudoku'"),
    ],
)
def test_a_file_that_cannot_be_read_is_bad_input(text, message):
    with pytest.raises(deduce.InputError, match=message):
        deduce.check_rules(text=text)
