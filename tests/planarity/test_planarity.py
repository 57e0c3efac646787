from fractions import Fraction
from itertools import combinations, permutations, product
from math import dist
from random import Random

import pytest

from deduce import InputError, planarity
from deduce.planarity import Drawing, Solution, search
from deduce.planarity.drawing import cross
from deduce.render.figure import svg

SQUARE = "planarity: A(0,0) B(9,0) C(9,9) D(0,9); A-C C-B B-D"


def fewest(drawing):
    """A plain breadth-first search, which shares nothing with the product's."""
    layer, seen, swaps = [drawing], {drawing.points}, 0
    while layer:
        if any(each.solved for each in layer):
            return swaps
        near = {d.points: d for each in layer for d in map(each.swap, range(len(each.edges)))}
        layer = [each for points, each in near.items() if points not in seen]
        seen |= near.keys()
        swaps += 1
    return None


def test_the_cycle_of_eight_has_one_crossing_and_needs_six_swaps():
    octagon = [(2, 0), (4, 0), (6, 2), (6, 4), (4, 6), (2, 6), (0, 4), (0, 2)]
    vertices = " ".join(f"{name}({x},{y})" for name, (x, y) in zip("01237654", octagon, strict=True))
    for cycle in planarity.read(f"{vertices} 0-1-2-3-4-5-6-7-0"), planarity.read("example:planarity"):
        solution = planarity.solve(cycle)
        assert (len(cycle.crossings), len(solution.swaps)) == (1, 6)
        assert cycle.after(solution.edges()).solved and planarity.verify(solution)


def test_crossing_agrees_with_points_sampled_along_both_segments():
    def points(a, b):
        return {tuple(p + Fraction(n, 120) * (q - p) for p, q in zip(a, b, strict=True)) for n in range(121)}

    segments = {ends: points(*ends) for ends in combinations(product(range(3), repeat=2), 2)}
    for one, other in combinations(segments, 2):
        shared = (segments[one] & segments[other]) - ({*one} & {*other})
        assert cross(*one, *other) == bool(shared)


@pytest.mark.parametrize("meet_from", [1, search.MEET_FROM])
@pytest.mark.parametrize("seed", range(25))
def test_solutions_are_shortest_on_any_graph(seed, meet_from, monkeypatch):
    monkeypatch.setattr(search, "MEET_FROM", meet_from)
    random = Random(seed)
    points = random.sample(list(product(range(6), repeat=2)), 6)
    edges = random.sample(list(combinations(range(6), 2)), random.randint(4, 10))
    drawing = Drawing(tuple("ABCDEF"), tuple(points), tuple(edges))
    solution = planarity.solve(drawing)
    assert (len(solution.swaps) if solution.status == "solved" else None) == fewest(drawing)
    assert planarity.verify(solution)


@pytest.mark.parametrize(
    ("swaps", "vertices"), [(1, None), (1, 4), (3, None), (3, 12), (5, 7), (6, None), (9, None)]
)
def test_generated_puzzles_need_just_the_swaps_asked_for_and_are_clear(swaps, vertices):
    puzzle = planarity.generate(swaps, 1, vertices)
    assert planarity.read(puzzle.text) == puzzle
    assert len(planarity.solve(puzzle).swaps) == swaps
    assert swaps > 5 or fewest(puzzle) == swaps
    for a, b, c in permutations(puzzle.points, 3):
        along = ([p + n / 50 * (q - p) for p, q in zip(a, b, strict=True)] for n in range(51))
        assert dist(a, b) >= 18 and min(dist(point, c) for point in along) >= 4.5


def test_a_seed_fixes_the_puzzles():
    puzzles = planarity.generate_many(3, 2, 7)
    assert puzzles == planarity.generate_many(3, 2, 7) != planarity.generate_many(3, 2, 8)
    assert len(set(puzzles)) == 3


@pytest.mark.parametrize(
    ("claim", "problem"),
    [
        ({"swaps": []}, "still crosses"),
        ({"swaps": [("A", "B")]}, "not joined"),
        ({"swaps": [("A", "Z")]}, "no vertex 'Z'"),
        ({"swaps": [("B", "C")] * 3, "shortest": True}, "1 swap would do"),
        ({"swaps": [], "status": "contradiction"}, "there is one"),
    ],
)
def test_false_claims_are_not_valid(claim, problem):
    verdict = planarity.verify(Solution(puzzle=SQUARE, **claim))
    assert not verdict and problem in str(verdict)


def test_a_longer_way_is_valid_unless_it_claims_to_be_shortest():
    assert planarity.verify(Solution(puzzle=SQUARE, swaps=[("C", "B")] * 3))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffSwap Planarity\r\nA 0 0\r\nB 9 0\r\n\r\nC 9 9\r\nD 0 9\r\nedges: A - C, C – B, B--D\r\n",
        "# a square\nA,0,0\nB;9;0\nC: 9, 9\nD = (0, 9)\nA-C-B-D",
        '{"text": "' + SQUARE + '"}',
    ],
)
def test_other_ways_to_write_a_puzzle(text, tmp_path):
    (tmp_path / "puzzle").write_text(text, encoding="utf-8")
    assert planarity.read(text).text == planarity.read(tmp_path / "puzzle").text == SQUARE


def test_decimals_are_exact():
    drawing = planarity.read("A(0,0) B(0.3,0.9) C(0.1,0.3) D(-5,1) A-B C-D")
    assert not drawing.solved and planarity.read(drawing.text) == drawing


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("planarity:", "needs vertices and edges"),
        ("A(0,0) B(0,0) A-B", "same point"),
        ("A(0,0) B(1,0) A-C", "C, which has no point"),
        ("A(0,0) B(1,0) A-A", "to itself"),
        ("A(0,0)\nB(1,x)", "Line 2"),
        (f"{SQUARE}\n{SQUARE}", "one puzzle at a time"),
        (" ".join(f"v{n}({n},{n * n})" for n in range(17)) + " v0-v1", "limit is 16"),
    ],
)
def test_bad_puzzles_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        planarity.read(text)


def test_a_search_that_outgrows_its_limit_says_what_it_knows(monkeypatch):
    monkeypatch.setattr(search, "MAX_PLACEMENTS", 100)
    with pytest.raises(InputError, match="more than 2 swaps"):
        planarity.solve(planarity.read("example:planarity"))


def test_a_page_can_play():
    drawing = planarity.read(SQUARE)
    assert drawing.as_dict()["crossings"] == [[0, 2]]
    assert drawing.after([1]).as_dict()["points"] == [[0, 0], [9, 9], [9, 0], [0, 9]]
    assert ">D</text>" in svg(planarity.figure(drawing))
    with pytest.raises(InputError, match="no edge"):
        drawing.after([3])
