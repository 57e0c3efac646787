"""What the game IDs of Simon Tatham's puzzles share: `PARAMS:DESCRIPTION`, gap letters and walls."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from deduce.model.errors import InputError

_GAPS = {letter: "." * length for length, letter in enumerate(ascii_lowercase, 1)}


def bare(line: str) -> str:
    """A game ID without the link to the web version that may surround it."""
    if "#" in line and (link := re.fullmatch(r"\S+/\w+\.html#(\S+)", line)):
        return re.sub("%([2-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), link[1])
    return line


def refuse_seed(separator: str) -> None:
    """`PARAMS#SEED` asks the game's generator for a puzzle, and holds none."""
    if separator == "#":
        raise InputError("This is a random seed, not a puzzle. Copy the game's 'Specific' ID, with a colon.")


def spread_after(start: str, games: Iterable[str]) -> list[str]:
    """The clues of each ID that has this start and nothing else; for any other text, none."""
    clues = (game[len(start) :] if game.startswith(start) else "" for game in games)
    return [spread(each) if each.isalnum() else "" for each in clues]


def spread(description: str) -> str:
    """The description with each gap letter (`a` to `z`: 1 to 26 blanks) written out as dots."""
    for letter, gap in _GAPS.items():  # several times as fast as `translate`
        if letter in description:
            description = description.replace(letter, gap)
    return description


def regions(width: int, right: Sequence[str], below: Sequence[str]) -> list[int]:
    """Each square's region, numbered by first square in reading order.

    `right[y][x]` is `1` for a wall to the right of a square and `0` for none; `below[y][x]` likewise.
    """
    parent: list[int] = []
    labels: list[int] = []
    row = [0] * width
    label = 0
    for lefts, tops in zip(right, ["1" * width, *below], strict=True):
        above, row = row, []
        for left, top, upper in zip("1" + lefts, tops, above, strict=True):
            if left == "1":
                if top == "1":
                    label = len(parent)
                    parent.append(label)
                else:
                    label = upper
            elif top == "0" and upper != label:
                _join(parent, label, upper)
                label = upper
            row.append(label)
        labels += row
    numbers: list[int] = []
    count = 0
    for label, earlier in enumerate(parent):
        numbers.append(count if earlier == label else numbers[earlier])
        count += earlier == label
    return [numbers[label] for label in labels]


def _join(parent: list[int], a: int, b: int) -> None:
    """Merge two sets under the lesser root, so that a parent never comes after its child."""
    while parent[a] != a:
        parent[a] = a = parent[parent[a]]
    while parent[b] != b:
        parent[b] = b = parent[parent[b]]
    parent[max(a, b)] = min(a, b)
