from hypothesis import given, settings
from hypothesis import strategies as st

from deduce.model.scene import keypad, outlines


def area(ring):
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(ring, [*ring[1:], ring[0]], strict=True)) / 2


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.lists(st.integers(0, 2), min_size=5, max_size=5), min_size=1, max_size=5))
def test_rings_enclose_exactly_their_squares(grid):
    for region, rings in outlines(grid).items():
        assert sum(map(area, rings)) == sum(row.count(region) for row in grid)


def test_a_hole_runs_the_other_way():
    assert sorted(map(area, outlines([[0, 0, 0], [0, 1, 0], [0, 0, 0]])[0])) == [-1, 9]


def test_a_keypad_reads_in_rows():
    spots, room = keypad((0, 0), 9, 3)
    assert (spots[0], spots[4], spots[5], room) == ((-1, -1), (0, 0), (1, 0), 1)
