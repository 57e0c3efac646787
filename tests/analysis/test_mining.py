"""Pictures from what-if steps."""

import pytest

import deduce
from deduce.model.errors import InputError

PUZZLES = ["5x5t0:2a2f3312a3e32a20", "5x5t0:2a22c1a2b22a31b232a3a", "5x5t0:2f1a3c123111a3b21"]


def guesses(rules):
    results = list(deduce.study(PUZZLES, rules=rules, verify=True, jobs=1))
    assert all(result.valid for result in results)
    return sum(result.rules.get("what-if", 0) for result in results)


def test_mined_rules_verify_and_replace_guesses(tmp_path):
    pack = deduce.mine(PUZZLES, rules="trivial", least=1)
    uses = [rule.uses for rule in pack.rules]
    assert uses == sorted(uses, reverse=True)
    assert 1 < uses[0] <= sum(uses) <= pack.suppositions
    pack.save(path := tmp_path / "mined.toml")
    plain = ["trivial", "supposing"]
    assert guesses([*plain, str(path)]) < guesses(plain) / 2


def test_puzzles_that_pictures_cannot_show_are_skipped():
    pack = deduce.mine("example:honeycomb", rules="trivial")
    assert (pack.rules, pack.skipped) == ([], 1)
    with pytest.raises(InputError, match="Give slitherlink puzzles"):
        deduce.mine("example:pocket")
