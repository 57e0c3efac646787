"""Rules that are pictures, as a user writes them."""

import pytest

import deduce
from deduce import kinds
from deduce.language.packs import parse_pack, shipped
from deduce.language.pictures import drawn, parse
from deduce.model.errors import InputError

KIND = kinds.get("slitherlink")
LEGEND = KIND.vocabulary.legend
ZERO = """
+   +        + x +
  0     ->   x 0 x
+   +        + x +
"""


def pack(picture, more=""):
    return f"[mine]\nlevel = 'trivial'\nsay = '{{story}}.'\n{more}\npicture = '''{picture}'''"


def removed(tmp_path, picture, puzzle):
    path = tmp_path / "mine.toml"
    path.write_text(pack(picture))
    return {
        cell
        for step in deduce.solve(puzzle, rules=str(path)).steps
        if step.rule == "mine"
        for cell, _ in step.removes
    }


def test_every_shipped_picture_reads_back():
    for rule in shipped(KIND).values():
        if (picture := rule.pattern.picture) and not picture.flipped:
            assert parse(drawn(picture, LEGEND), None, LEGEND) == picture


def test_a_picture_turns_and_meets_the_border(tmp_path):
    picture = shipped(KIND)["three-in-a-corner"].entry.picture
    found = removed(tmp_path, "\n" + picture, "4x4t0:3b3h3b3")
    assert found == {
        f"r{r}c{c}-{side}"
        for r, across in ((1, "top"), (4, "bottom"))
        for c, down in ((1, "left"), (4, "right"))
        for side in (across, down)
    }


@pytest.mark.parametrize(("puzzle", "fires"), [("3x1t0:0b", True), ("3x1t0:01a", True), ("3x1t0:101", False)])
def test_a_picture_can_ask_for_no_clue(tmp_path, puzzle, fires):
    picture = "\n+   +   +        +   + x +\n  _   0     ->     _   0\n+   +   +        +   +   +\n"
    assert bool(removed(tmp_path, picture, puzzle) & {"r1c1-top", "r1c2-top"}) == fires


def test_a_wrong_picture_is_caught(tmp_path):
    with pytest.raises(InputError, match="rule mine is not sound"):
        removed(tmp_path, ZERO.replace("0", "1"), "3x3t0:d1d")
    assert not deduce.check_rules(
        "mine.toml", text=pack(ZERO.replace("0", "1")), kind="slitherlink", budget=1
    ).valid


@pytest.mark.parametrize(
    ("picture", "complaint"),
    [
        (ZERO.replace("->", "  "), "one `->`"),
        (ZERO.replace("x 0 x", "x 1 x"), "changes a clue"),
        (ZERO.replace("x", " "), "adds nothing"),
        (ZERO.replace("0", "7"), "Row 2, column 3 of the before is '7'"),
        (ZERO.replace("  0   ", " 0    "), "between two places"),
        (ZERO.replace("  0", "\t0"), "tabs"),
        (ZERO.replace("0", "_"), "needs a clue"),
    ],
)
def test_faults_are_named(picture, complaint):
    with pytest.raises(InputError, match=complaint):
        parse_pack(pack(picture), KIND)


def test_other_kinds_refuse_pictures():
    with pytest.raises(InputError, match="no picture rules"):
        parse_pack(pack(ZERO), kinds.get("map"))
