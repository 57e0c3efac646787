"""Sudoku and Map on published collections, if DEDUCE_CORPORA names a folder of them."""

import csv

import pytest

import deduce
from tests.bench.harness import corpus

pytestmark = pytest.mark.skipif(not corpus("sudoku/expected-1000.tsv"), reason="DEDUCE_CORPORA is not set")


def solved_and_marked(level):
    with corpus("sudoku/expected-1000.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    results = list(deduce.study([row["puzzle"] for row in rows], rules=level, jobs=1))
    solved = {n for n, result in enumerate(results) if result.answer == rows[n]["solution"]}
    return solved, {n for n, row in enumerate(rows) if row.get(level) == "1"}


@pytest.mark.parametrize("level", ["basic", "intermediate"])
def test_the_easy_levels_solve_exactly_what_hodoku_does(level):
    solved, marked = solved_and_marked(level)
    assert solved == marked


def test_the_hard_levels_solve_more():
    solved, marked = solved_and_marked("advanced")
    assert solved >= marked
    assert len(solved_and_marked("expert")[0]) >= 990


@pytest.mark.parametrize(
    "name", ["sudoku/top95.txt", "tatham/solo-9j-advanced.txt", "tatham/map-20x15n30-unreasonable.txt"]
)
def test_hard_collections_are_solved_and_verified(name):
    results = deduce.study(corpus(name), verify=True, jobs=1)
    assert {(result.status, result.valid) for result in results} == {("solved", True)}
