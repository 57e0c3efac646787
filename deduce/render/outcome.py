"""What a run came to: solved, stalled, no solution, or several."""

from itertools import zip_longest

from deduce.analysis.solving import assumptions
from deduce.proof.dag import ancestors, walk
from deduce.proof.record import STATED, Proof
from deduce.render.board import MEANINGS
from deduce.render.story import Story, counted, listed

GAP = 4
CONDITIONAL = "The puzzle has several solutions, so the assumption is false and its steps prove nothing."


def headline(story: Story) -> str:
    """The result, in a sentence or two."""
    proof = story.proof
    if proof.solutions == 0:
        return "No solution."
    if proof.why is not None:
        return _cell_headline(story, story.cell_numbers[proof.why])
    if proof.status == "conditional":
        return f"Conditional, not solved. {CONDITIONAL}"
    if proof.status == "solved":
        level = _level(proof)
        assumed = sum(bool(step.swaps) for step in walk(proof.steps))
        if not assumed:
            return f"Solved: every cell is given or forced.{level}"
        return f"Solved, with an assumption in {counted(assumed, 'step')}.{level}"
    cells = proof.cells[: story.puzzle.board.base]
    stalled = f"Stalled with {counted(sum(len(cell.options) > 1 for cell in cells), 'cell')} open."
    if proof.solutions == 1:
        return f"{stalled} The puzzle has one solution, but it needs stronger rules."
    return f"{stalled} The puzzle has several solutions."


def _level(proof: Proof) -> str:
    if proof.level is None:
        return ""
    start = " from this position" * any(step.rule == STATED for step in proof.steps)
    helped = " with the assumption" * bool(assumptions(proof))
    return f" The lowest level that suffices{start}{helped} is {proof.level}."


def _cell_headline(story: Story, number: int) -> str:
    cell, name = story.proof.cells[number], story.names[number]
    if len(cell.options) > 1:
        return f"These rules do not decide {name}: it can still be {' or '.join(cell.options)}."
    basis = cell.basis or "given"
    result = f"So {name} = {cell.options[0]}. This is {basis}: {MEANINGS[basis]}."
    conditional = story.proof.status == "conditional"
    return f"{result} {CONDITIONAL}" if conditional and basis in ("anchored", "unique") else result


def no_solution(story: Story) -> str:
    """The clash."""
    if clash := story.proof.clash:
        clues = story.facts([story.cell_numbers[name] for name in clash.clues], story.puzzle.clues)
        if not clues:
            return f"Nothing satisfies all of these: {listed(clash.constraints)}."
        return f"The clash: {listed(clues)} cannot all hold, because of {listed(clash.constraints)}."
    ends = [entry for entry in story.entries if not entry.step.removes]
    if not ends:
        return ""
    clues = story.facts(story.clues_of(ancestors(story.proof.steps, [ends[-1].step.id])), story.puzzle.clues)
    grounds = f" It rests on {counted(len(clues), 'clue')}: {listed(clues)}." if clues else ""
    return f"The clash is step {ends[-1].number}. {ends[-1].step.text}{grounds}"


def several_solutions(story: Story, width: int) -> tuple[str, str]:
    """Two solutions with their differences starred, and those differences in words."""
    puzzle = story.puzzle
    boards = [
        [*puzzle.read_answer(answer), *puzzle.clues[puzzle.board.base :]]
        for answer in story.proof.alternatives
    ]
    if len(boards) != 2:
        return "", ""
    first, second = (puzzle.sketch(options).splitlines() for options in boards)
    left = ["One solution:", *map(_starred, first, second)]
    right = ["Another:", *map(_starred, second, first)]
    names = [story.names[cell] for cell in range(puzzle.board.base) if boards[0][cell] != boards[1][cell]]
    return side_by_side(left, right, width), f"They differ (*) at {listed(names, 24)}."


def side_by_side(left: list[str], right: list[str], width: int) -> str:
    """Two blocks of lines; one above the other, if they are too wide."""
    across = max(map(len, left)) + GAP
    if across + max(map(len, right)) > width:
        return "\n".join([*left, "", *right])
    return "\n".join(f"{a:{across}}{b}".rstrip() for a, b in zip_longest(left, right, fillvalue=""))


def _starred(line: str, other: str) -> str:
    """With a star in the blank, or on the wall, after each character that differs."""
    marked = ""
    differed = False
    for char, rival in zip_longest(line + " ", other, fillvalue=" "):
        marked += "*" if differed and not char.isalnum() else char
        differed = char != rival and char.isalnum()
    return marked.rstrip()
